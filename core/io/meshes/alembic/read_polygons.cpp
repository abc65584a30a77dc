#include "core/io/meshes/alembic/read_polygons.h"

#include "core/base/limits.h"
#include "core/io/strands/alembic/hierarchy.h"

#include <QFile>

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace formats::alembic {
namespace {

/// An hour at 240 frames a second.
constexpr std::uint32_t mostCacheFrames = 864'000;

struct OpenArchive {
    explicit OpenArchive(std::unique_ptr<QIODevice> opened) : device(std::move(opened)) {}

    std::unique_ptr<QIODevice> device;
    Progress unwatched;
    Input input{*device, unwatched};
    ArchiveReader reader{input};
    Hierarchy hierarchy{reader, unwatched};
};

std::unique_ptr<QIODevice> opened(const QString& path) {
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly))
        throw Error(file->errorString() + u'.');
    return file;
}

bool isSubdivisionSurface(const Object& object) {
    return object.metadata["schema"] == "AbcGeom_SubD_v1";
}

bool isMesh(const Object& object) {
    return isSubdivisionSurface(object) || object.metadata["schema"] == "AbcGeom_PolyMesh_v1";
}

std::vector<vec3> inWorld(std::vector<vec3> points, const glm::dmat4& toWorld) {
    for (vec3& point : points)
        point = vec3(toWorld * glm::dvec4(point, 1));
    return points;
}

class PolygonReader {
public:
    explicit PolygonReader(std::shared_ptr<OpenArchive> archive)
        : m_archive(std::move(archive)), m_reader(m_archive->reader), m_hierarchy(m_archive->hierarchy) {}

    PolygonScene read() && {
        m_archive->hierarchy.expandInstances();
        std::vector<bool> isHidden(m_hierarchy.size());
        std::vector<std::optional<std::size_t>> objectOf(m_hierarchy.size());
        for (std::size_t i = 1; i < m_hierarchy.size(); ++i) {
            const Object& object = m_hierarchy.object(i);
            const std::size_t parent = m_hierarchy.parent(i).value_or(0);
            const Properties properties = m_reader.properties(object);
            const std::vector<int> visible = integers(properties, "visible");
            isHidden[i] = !visible.empty() && visible[0] >= 0
                              ? visible[0] == 0 && !properties.find("visible")->changes()
                              : isHidden[parent];
            if (isHidden[i])
                continue;
            noteTimesOf(m_hierarchy.transformValues(i));
            if (isMesh(object)) {
                objectOf[i] = m_scene.objects.size();
                m_scene.objects.push_back(meshOf(i, m_reader.members(properties.find(".geom"))));
            } else if (const auto mesh = objectOf[parent];
                       mesh && object.metadata["schema"] == "AbcGeom_FaceSet_v1") {
                m_scene.objects[*mesh].faceSets.emplace_back(
                    PolygonMaterial{.name = object.name.toStdString()},
                    integers(m_reader.members(properties.find(".faceset")), ".faces"));
            }
        }
        setTimes();
        return std::move(m_scene);
    }

private:
    /// Objects may share their samples and their ancestors' names, so a small file can stand for any amount
    /// of memory.
    void spend(std::uint64_t bytes) {
        m_bytes += bytes;
        if (m_bytes >
            std::min<std::uint64_t>(64 * limits::meshTriangles, (1 << 24) + 256 * m_archive->input.size()))
            throw Error(Text::tr("its meshes would take more memory than the limit allows."));
    }
    template <class T>
    std::vector<T> values(const Property* property) {
        auto result = m_reader.numbers<std::vector<T>>(property);
        spend(result.size() * sizeof(T));
        return result;
    }
    std::vector<int> integers(const Properties& properties, const char* name) {
        return values<int>(properties.find(name));
    }

    template <class T>
    MeshAttribute<T> attribute(const Property* property) {
        if (!property)
            return {};
        using Per = typename MeshAttribute<T>::Per;
        const Properties indexed = m_reader.members(property);
        const QByteArray scope = property->metadata["geoScope"], source = property->metadata["sourceName"];
        return {(source.isEmpty() ? property->name : source).toStdString(),
                scope == "fvr"                     ? Per::Corner
                : scope == "vtx" || scope == "var" ? Per::Point
                : scope == "uni"                   ? Per::Face
                                                   : Per::Mesh,
                values<T>(indexed.all.empty() ? property : indexed.find(".vals")),
                integers(indexed, ".indices")};
    }

    void readExtras(PolygonObject& object, const Properties& extras) {
        for (const Property& property : extras.all) {
            const QByteArray meaning = property.metadata["interpretation"],
                             extent = property.metadata["podExtent"];
            if (meaning == "vector" && extent == "2" && property.metadata["notUV"].isEmpty()) {
                object.uvSets.push_back(attribute<vec2>(&property));
            } else if (meaning == "rgb" && object.colors.values.empty()) {
                object.colors = attribute<vec3>(&property);
            } else if (meaning == "rgba" && object.colors.values.empty()) {
                MeshAttribute<vec4> colors = attribute<vec4>(&property);
                object.colors = {
                    colors.name, MeshAttribute<vec3>::Per(colors.per), {}, std::move(colors.indices)};
                for (const vec4 color : colors.values)
                    object.colors.values.emplace_back(color);
            }
        }
    }

    PolygonObject meshOf(std::size_t index, const Properties& geometry) {
        const glm::dmat4 toWorld = m_hierarchy.toWorld(index);
        const Property* points = geometry.find("P");
        PolygonObject object{.points = inWorld(values<vec3>(points), toWorld),
                             .faceSizes = integers(geometry, ".faceCounts"),
                             .corners = integers(geometry, ".faceIndices"),
                             .isClockwise = glm::determinant(toWorld) > 0,
                             .holes = integers(geometry, ".holes"),
                             .normals = attribute<vec3>(geometry.find("N")),
                             .isSubdivisionSurface = isSubdivisionSurface(m_hierarchy.object(index)) &&
                                                     m_reader.text(geometry.find(".scheme")) != "bilinear",
                             .creaseLengths = integers(geometry, ".creaseLengths"),
                             .creasePoints = integers(geometry, ".creaseIndices"),
                             .creaseSharpness = values<float>(geometry.find(".creaseSharpnesses")),
                             .sharpPoints = integers(geometry, ".cornerIndices"),
                             .pointSharpness = values<float>(geometry.find(".cornerSharpnesses"))};
        const mat3 fromWorld(glm::inverse(toWorld));
        for (vec3& normal : object.normals.values)
            normal = normalizeOr(normal * fromWorld, vec3(0));
        if (const Property* uvs = geometry.find("uv"))
            object.uvSets.push_back(attribute<vec2>(uvs));
        readExtras(object, m_reader.members(geometry.find(".arbGeomParams")));

        constexpr std::size_t mostAliases = 32;
        for (std::size_t i = index; i > 0 && object.aliases.size() < mostAliases;
             i = m_hierarchy.parent(i).value_or(0))
            spend(object.aliases.emplace_back(m_hierarchy.object(i).name.toStdString()).size());
        // Maya and Blender put a mesh under a transform, and that has the name which the artist gave.
        object.name = object.aliases[std::min<std::size_t>(1, object.aliases.size() - 1)];

        noteTimesOf(points);
        object.topologyChange = topologyChange(geometry);
        m_sources.emplace_back(index, points ? *points : Property());
        return object;
    }

    std::optional<double> topologyChange(const Properties& geometry) {
        std::optional<double> first;
        for (const char* name : {"P", ".faceCounts", ".faceIndices"}) {
            const Property* property = geometry.find(name);
            if (!property || !property->changes())
                continue;
            const auto [size, digest] = m_reader.summary(*property, 0);
            for (std::uint32_t sample = property->firstChanged; sample <= property->lastChanged; ++sample) {
                const auto now = m_reader.summary(*property, sample);
                if (now.first == size && (property->name == "P" || now.second == digest))
                    continue;
                const double seconds = m_reader.timesOf(*property).at(sample);
                first = std::min(first.value_or(seconds), seconds);
                break;
            }
        }
        return first;
    }

    void noteTimesOf(const Property* property) {
        if (!property || !property->changes())
            return;
        std::uint32_t& samples = m_samplesOfTimes[&m_reader.timesOf(*property)];
        samples = std::max(samples, property->samples);
    }

    void setTimes() {
        std::vector<double>& all = m_scene.cacheSeconds;
        for (const auto& [times, samples] : m_samplesOfTimes) {
            if (samples > mostCacheFrames - all.size())
                throw Error(Text::tr("its times do not rise, or span more than an hour."));
            for (std::uint32_t sample = 0; sample < samples; ++sample)
                all.push_back(times->at(sample));
        }
        if (all.empty())
            return;
        if (!std::ranges::all_of(all, [](double seconds) { return std::isfinite(seconds); }))
            throw ogawa::damaged();
        std::ranges::sort(all);
        all.erase(std::ranges::unique(all, [](double a, double b) { return b - a < 1e-6; }).begin(),
                  all.end());
        m_scene.startSeconds = all.front();
        m_scene.endSeconds = all.back();
        m_scene.framesPerSecond = frameRate();
        const auto seconds = std::make_shared<const std::vector<double>>(all);
        for (std::size_t i = 0; i < m_sources.size(); ++i) {
            m_scene.objects[i].pointsAt = [archive = m_archive, source = m_sources[i],
                                           seconds](std::size_t frame) {
                const auto& [index, points] = source;
                const double time = (*seconds)[frame];
                return inWorld(archive->reader.numbers<std::vector<vec3>>(
                                   &points, sampleAt(archive->reader, &points, time)),
                               archive->hierarchy.toWorld(index, time));
            };
        }
    }

    /// As the program that wrote the file noted it. Otherwise a cycle of samples is a frame.
    double frameRate() const {
        double rate = m_reader.top().metadata["_ai_DCC_FPS"].toDouble();
        const std::vector<double>& all = m_scene.cacheSeconds;
        const double cycle = m_samplesOfTimes.begin()->first->cycleSeconds;
        if (!(rate > 0) && all.size() > 1)
            rate = cycle < 100 ? 1 / cycle : double(all.size() - 1) / (all.back() - all.front());
        return rate > 0 && rate < 1e4 ? std::round(rate * 1e6) / 1e6 : m_scene.framesPerSecond;
    }

    std::shared_ptr<OpenArchive> m_archive;
    ArchiveReader& m_reader;
    const Hierarchy& m_hierarchy;
    PolygonScene m_scene;
    std::vector<std::pair<std::size_t, Property>> m_sources; ///< Each object's node, and its points.
    std::map<const TimeSampling*, std::uint32_t> m_samplesOfTimes;
    std::uint64_t m_bytes = 0;
};

} // namespace
} // namespace formats::alembic

bool isAlembicFile(const QString& path) {
    return path.endsWith(".abc", Qt::CaseInsensitive);
}

formats::PolygonScene readAlembicPolygons(const QString& path) {
    return readAlembicPolygons(formats::alembic::opened(path));
}

formats::PolygonScene readAlembicPolygons(std::unique_ptr<QIODevice> device) {
    using namespace formats::alembic;
    return PolygonReader(std::make_shared<OpenArchive>(std::move(device))).read();
}

bool alembicHoldsOnlyMeshes(const QString& path) {
    using namespace formats::alembic;
    const OpenArchive archive(opened(path));
    bool hasMesh = false;
    for (std::size_t i = 0; i < archive.hierarchy.size(); ++i) {
        if (archive.hierarchy.object(i).metadata["schema"] == curvesSchema)
            return false;
        hasMesh = hasMesh || isMesh(archive.hierarchy.object(i));
    }
    return hasMesh;
}

} // namespace coif
