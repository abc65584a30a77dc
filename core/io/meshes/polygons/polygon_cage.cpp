#include "core/io/meshes/polygons/polygon_cage.h"

#include "core/base/error.h"
#include "core/groom/animation/moment.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/polygons/polygon_rig.h"
#include "core/io/meshes/textures/texture_loader.h"

#include <QFileInfo>

#include <algorithm>
#include <numeric>

namespace coif {
namespace {

using formats::MeshAttribute;
using formats::PolygonMaterial;
using formats::PolygonObject;
using formats::PolygonScene;

Error cannotRead(const QString& path, const QString& cause) {
    return Error(Text::tr("Cannot read the mesh %1: %2").arg(path, cause));
}

Error changesTopology(const QString& path, const std::string& object, double frame) {
    return cannotRead(path, Text::tr("the topology of \"%1\" changes at frame %2, so hair cannot stay on it.")
                                .arg(QString::fromStdString(object))
                                .arg(std::round(frame * 1000) / 1000));
}

template <class T>
bool isIndexOf(int index, const std::vector<T>& list) {
    return index >= 0 && std::size_t(index) < list.size();
}

/// A corner of a face, by its place in the object's lists.
struct Corner {
    int face = 0;
    int point = 0;
    int index = 0;
};

template <class T>
T valueAt(const MeshAttribute<T>& attribute, Corner corner, T fallback) {
    int index = std::array{0, corner.face, corner.point, corner.index}[std::size_t(attribute.per)];
    if (!attribute.indices.empty())
        index = isIndexOf(index, attribute.indices) ? attribute.indices[std::size_t(index)] : -1;
    return isIndexOf(index, attribute.values) ? attribute.values[std::size_t(index)] : fallback;
}

const MeshAttribute<vec2>& uvSetNamed(const PolygonObject& object, const std::string& name) {
    static const MeshAttribute<vec2> none;
    const auto named = std::ranges::find(object.uvSets, name, &MeshAttribute<vec2>::name);
    return named != object.uvSets.end() ? *named : object.uvSets.empty() ? none : object.uvSets.front();
}

class CageBuilder {
public:
    CageBuilder(const PolygonScene& scene, const MeshFile& file, const mat4& toMesh, FilesRead& files,
                FileMesh& result)
        : m_file(file), m_toMesh(toMesh), m_result(result), m_cage(result.cage),
          m_textures(file.path, file.placeTextures, files, result.warnings,
                     [&scene](const QString& name) -> std::optional<QImage> {
                         const auto packed = scene.packedTextures.find(name.toStdString());
                         if (packed == scene.packedTextures.end())
                             return std::nullopt;
                         return QImage::fromData(packed->second);
                     }),
          m_hasColors(std::ranges::any_of(
              scene.objects, [](const PolygonObject& object) { return !object.colors.values.empty(); })) {}

    void add(const PolygonObject& object) {
        std::vector<int> starts{0};
        for (const int size : object.faceSizes) {
            if (size < 0 || std::size_t(size) + std::size_t(starts.back()) > object.corners.size())
                throw cannotRead(m_file.path, Text::tr("a face names a vertex that is not there."));
            starts.push_back(starts.back() + size);
        }
        if (!std::ranges::all_of(object.corners, [&](int point) { return isIndexOf(point, object.points); }))
            throw cannotRead(m_file.path, Text::tr("a face names a vertex that is not there."));
        checkTriangleCount(m_file.path, (m_cage.corners.size() + object.corners.size()) / 3);

        // The faces of each set, and last those of none.
        const std::size_t ofNone = object.faceSets.size();
        std::vector<std::optional<std::size_t>> setOfFace(object.faceSizes.size(), ofNone);
        const auto assign = [&](const std::vector<int>& faces, std::optional<std::size_t> set) {
            for (const int face : faces) {
                if (isIndexOf(face, setOfFace))
                    setOfFace[std::size_t(face)] = set;
            }
        };
        for (std::size_t set = 0; set < ofNone; ++set)
            assign(object.faceSets[set].second, set);
        assign(object.holes, std::nullopt);
        std::vector<std::vector<int>> faces(ofNone + 1);
        for (std::size_t face = 0; face < setOfFace.size(); ++face) {
            if (const std::optional<std::size_t> set = setOfFace[face]; set && object.faceSizes[face] >= 3)
                faces[*set].push_back(int(face));
        }
        for (std::size_t set = 0; set <= ofNone; ++set) {
            if (!faces[set].empty())
                addPart(object, set == ofNone ? object.material : object.faceSets[set].first, faces[set],
                        starts);
        }
        addCreases(object);
        for (const MeshAttribute<vec2>& set : object.uvSets)
            m_result.uvSets << QString::fromStdString(set.name);
        m_result.hasTexturePlacement = m_textures.hasFoundPlacement();
        m_firstPoint += uint32_t(object.points.size());
    }

private:
    void addPart(const PolygonObject& object, const PolygonMaterial& material, std::span<const int> faces,
                 std::span<const int> starts) {
        Mesh& mesh = m_cage.mesh;
        const MeshAttribute<vec2>& textureUvs = uvSetNamed(object, material.uvSet);
        const std::string chosen = m_file.uvSet.isEmpty() ? material.uvSet : m_file.uvSet.toStdString();
        const MeshAttribute<vec2>& uvs = uvSetNamed(object, chosen);
        MeshPart part{.name = QString::fromStdString(object.name),
                      .firstTriangle = m_cage.faceCount(),
                      .triangleCount = uint32_t(faces.size()),
                      .material = QString::fromStdString(material.name)};
        for (const int face : faces) {
            const int size = object.faceSizes[std::size_t(face)];
            for (int k = 0; k < size; ++k) {
                const int index = starts[std::size_t(face)] + (object.isClockwise ? size - 1 - k : k);
                const Corner corner{face, object.corners[std::size_t(index)], index};
                m_cage.corners.push_back(uint32_t(mesh.positions.size()));
                m_cage.points.push_back(m_firstPoint + uint32_t(corner.point));
                mesh.positions.push_back(transformPoint(m_toMesh, object.points[std::size_t(corner.point)]));
                mesh.normals.push_back(mat3(m_toMesh) * valueAt(object.normals, corner, vec3(0)));
                mesh.uvs.push_back(valueAt(uvs, corner, vec2(0)));
                if (!m_file.uvSet.isEmpty())
                    mesh.textureUvs.push_back(valueAt(textureUvs, corner, vec2(0)));
                if (m_hasColors)
                    mesh.colors.emplace_back(valueAt(object.colors, corner, vec3(1)), 1);
            }
            m_cage.endFace();
        }
        if (material.color)
            part.color = Color{glm::clamp(*material.color, 0.0f, 1.0f)};
        if (!textureUvs.values.empty())
            m_textures.load(m_cage, part, QString::fromStdString(material.texture),
                            QString::fromStdString(material.normalMap), material.uvTransform);
        mesh.parts.push_back(std::move(part));
        m_cage.isSubdivisionSurface.push_back(object.isSubdivisionSurface);
    }

    void addCreases(const PolygonObject& object) {
        const auto add = [&](int from, int to, const std::vector<float>& sharpness, std::size_t which) {
            if (isIndexOf(from, object.points) && isIndexOf(to, object.points) && which < sharpness.size() &&
                sharpness[which] > 0)
                m_cage.creases.push_back({m_firstPoint + uvec2(from, to), std::min(sharpness[which], 10.0f)});
        };
        const bool isPerCrease = object.creaseSharpness.size() == object.creaseLengths.size();
        std::size_t next = 0, edge = 0;
        for (std::size_t crease = 0; crease < object.creaseLengths.size(); ++crease, ++next) {
            for (int k = 1; k < object.creaseLengths[crease] && next + 1 < object.creasePoints.size();
                 ++k, ++next, ++edge)
                add(object.creasePoints[next], object.creasePoints[next + 1], object.creaseSharpness,
                    isPerCrease ? crease : edge);
        }
        for (std::size_t i = 0; i < object.sharpPoints.size(); ++i)
            add(object.sharpPoints[i], object.sharpPoints[i], object.pointSharpness, i);
    }

    const MeshFile& m_file;
    mat4 m_toMesh;
    FileMesh& m_result;
    Cage& m_cage;
    TextureLoader m_textures;
    bool m_hasColors;
    uint32_t m_firstPoint = 0;
};

FileMesh::Frames framesOf(const PolygonScene& scene, const QString& path, const mat4& toMesh) {
    struct Source {
        std::string name;
        std::size_t count;
        std::function<std::vector<vec3>(std::size_t)> pointsAt;
    };
    std::vector<Source> sources;
    sources.reserve(scene.objects.size());
    for (const PolygonObject& object : scene.objects)
        sources.push_back({object.name, object.points.size(), object.pointsAt});
    FileMesh::Frames frames{.seconds = scene.cacheSeconds};
    for (double& seconds : frames.seconds)
        seconds -= scene.cacheSeconds.front();
    frames.read = [sources = std::move(sources), seconds = scene.cacheSeconds, rate = scene.framesPerSecond,
                   path, toMesh](std::size_t frame) {
        std::vector<vec3> all;
        for (const Source& source : sources) {
            std::vector<vec3> points;
            try {
                points = source.pointsAt(frame);
            } catch (const Error& cause) {
                throw cannotRead(path, cause.message());
            }
            if (points.size() != source.count)
                throw changesTopology(path, source.name, seconds[frame] * rate);
            for (const vec3 point : points)
                all.push_back(transformPoint(toMesh, point));
        }
        if (!std::ranges::all_of(all, [](vec3 point) { return std::isfinite(point.x + point.y + point.z); }))
            throw cannotRead(path,
                             Text::tr("frame %1 has a point that is not finite.").arg(seconds[frame] * rate));
        return all;
    };
    return frames;
}

} // namespace

FileMesh fileMeshOf(PolygonScene scene, const MeshFile& file, FilesRead& files) {
    for (const std::string& sideFile : scene.sideFiles)
        files.note(QString::fromStdString(sideFile));
    std::vector<QStringList> names;
    for (const PolygonObject& object : scene.objects) {
        names.push_back({QString::fromStdString(object.name)});
        for (const std::string& alias : object.aliases)
            names.back() << QString::fromStdString(alias);
    }
    const std::vector<bool> isKept = keptObjects(names, file);
    std::vector<PolygonObject> all = std::exchange(scene.objects, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (!isKept[i])
            continue;
        if (const std::optional<double> change = all[i].topologyChange)
            throw changesTopology(file.path, all[i].name, *change * scene.framesPerSecond);
        scene.objects.push_back(std::move(all[i]));
    }
    const double span = scene.endSeconds - scene.startSeconds;
    if (!(span >= 0 && span <= latestSeconds && std::abs(scene.startSeconds) < 1e7 &&
          scene.framesPerSecond > 0) ||
        std::ranges::adjacent_find(scene.cacheSeconds, std::not_fn(std::less())) != scene.cacheSeconds.end())
        throw cannotRead(file.path, Text::tr("its times do not rise, or span more than an hour."));

    FileMesh result;
    if (scene.metresPerUnit > 1e-9 && scene.metresPerUnit < 1e9)
        result.metresPerUnit = float(scene.metresPerUnit.value_or(1));
    for (const std::string& problem : scene.problems)
        result.warnings << QString::fromStdString(problem).simplified();
    const mat4 toMesh = toYUp(scene.isZUp ? UpAxis::Z : file.upAxis);
    CageBuilder builder(scene, file, toMesh, files, result);
    for (const PolygonObject& object : scene.objects)
        builder.add(object);
    result.uvSets.removeDuplicates();
    result.rig = rigOf(scene, result.cage.points, toMesh, QFileInfo(file.path).completeBaseName());
    if (!scene.cacheSeconds.empty())
        result.frames = framesOf(scene, file.path, toMesh);
    return result;
}

} // namespace coif
