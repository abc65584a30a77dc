#include "core/io/meshes/mesh_import.h"

#include "core/base/error.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/assimp/obj_text.h"
#include "core/io/meshes/assimp/rig_reader.h"
#include "core/io/meshes/assimp/scene_reader.h"
#include "core/io/meshes/assimp/textures.h"
#include "core/io/meshes/assimp/values.h"
#include "core/io/meshes/rest_pose.h"
#include "core/io/meshes/rig_check.h"
#include "core/model/mesh/repair.h"

#include <QRegularExpression>

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <glm/matrix.hpp>

#include <optional>
#include <span>

namespace coif {
namespace {

/// One use of one of the scene's meshes.
struct Instance {
    unsigned mesh = 0;
    const aiNode* node = nullptr;
    mat4 transform{1};
    QString name;
    QStringList aliases; ///< The names that select it: its own, its mesh's and its ancestors'.
};

struct Layout {
    std::vector<Instance> instances;
    QHash<QString, std::optional<mat4>> nodes; ///< Nothing where several nodes share a name.
};

/// Empty for the names that Assimp makes up.
QString authoredName(const aiString& text) {
    static const QRegularExpression madeUp(R"(^(defaultobject|default|<.*>|(nodes|meshes)[\[_]\d+.*)$)");
    const QString name = toQString(text).replace(QChar::fromLatin1(spaceInObjName), ' ').trimmed();
    return madeUp.match(name).hasMatch() ? QString() : name;
}

mat4 toYUp(const MeshFile& file) {
    return file.upAxis == UpAxis::Z ? mat4(mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)) : mat4(1);
}

Layout layOut(const aiScene& scene, const MeshFile& file) {
    struct Visit {
        const aiNode* node;
        mat4 parentTransform;
        QStringList ancestors;
    };
    Layout layout;
    std::vector<Visit> pending{{scene.mRootNode, toYUp(file), {}}};
    while (!pending.empty()) {
        auto [node, transform, names] = std::move(pending.back());
        pending.pop_back();
        transform *= toMat4(node->mTransformation);
        const QString key = toQString(node->mName);
        layout.nodes.insert(key, layout.nodes.contains(key) ? std::nullopt : std::optional(transform));
        const QString nodeName = authoredName(node->mName);
        names << nodeName;
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
            if (mesh >= scene.mNumMeshes)
                continue;
            const QString meshName = authoredName(scene.mMeshes[mesh]->mName);
            QString name = nodeName.isEmpty() ? meshName : nodeName;
            if (name.isEmpty())
                name = QFileInfo(file.path).completeBaseName();
            layout.instances.push_back({mesh, node, transform, name, names + QStringList{meshName, name}});
        }
        for (unsigned child = node->mNumChildren; child-- > 0;) {
            if (node->mChildren[child])
                pending.push_back({node->mChildren[child], transform, names});
        }
    }
    return layout;
}

void keepNamed(std::vector<Instance>& instances, const MeshFile& file) {
    for (const QString& part : file.parts) {
        const auto isNamed = [&](const Instance& instance) { return instance.aliases.contains(part); };
        // Most programs end the name of an OBJ's object at its first space, and projects may have stored it
        // so.
        if (file.path.endsWith(".obj", Qt::CaseInsensitive) && std::ranges::none_of(instances, isNamed)) {
            for (Instance& instance : instances) {
                if (instance.name.startsWith(part + ' '))
                    instance.aliases << part;
            }
        }
        if (!part.isEmpty() && std::ranges::any_of(instances, isNamed))
            continue;
        QStringList names;
        for (const Instance& instance : instances)
            names << instance.name;
        names.removeDuplicates();
        throw Error(Text::tr("%1 has no part named \"%2\". Its parts are: %3.")
                        .arg(file.path, part, names.join(", ")));
    }
    std::erase_if(instances, [&](const Instance& instance) {
        const auto selects = [&](const QString& part) { return instance.aliases.contains(part); };
        return !file.parts.isEmpty() && std::ranges::none_of(file.parts, selects);
    });
}

uint64_t countTriangles(const aiScene& scene, std::span<const Instance> instances) {
    std::vector<uint64_t> counts;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        uint64_t& count = counts.emplace_back();
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
            count += std::max(face.mNumIndices, 2u) - 2;
    }
    uint64_t total = 0;
    for (const Instance& instance : instances)
        total += counts[instance.mesh];
    return total;
}

/// One transform per vertex, for the pose that the skeleton was saved in: a skinned mesh is placed by its
/// bones and not by its node. Empty if the mesh has no bones, or a bone whose name is ambiguous.
std::vector<mat4> skinTransforms(const aiMesh& source, const Layout& layout, const mat4& unweighted) {
    if (!source.HasBones())
        return {};
    std::vector<mat4> transforms(source.mNumVertices, mat4(0));
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const std::optional<mat4> node = layout.nodes.value(toQString(bone->mName));
        if (!node)
            return {};
        const mat4 transform = *node * toMat4(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight :
             std::span(bone->mWeights, bone->mWeights ? bone->mNumWeights : 0)) {
            if (weight.mVertexId < transforms.size())
                transforms[weight.mVertexId] += weight.mWeight * transform;
        }
    }
    // The last element of a sum of affine matrices is the sum of their weights.
    for (mat4& transform : transforms)
        transform = transform[3][3] > 1e-6f ? transform / transform[3][3] : unweighted;
    return transforms;
}

vec3 transformNormal(const mat4& transform, vec3 normal) {
    return normalizeOr(normal * glm::inverse(mat3(transform)), vec3(0));
}

void append(Mesh& mesh, const aiMesh& source, const Instance& instance, const Layout& layout,
            const BaseColorTexture& texture) {
    const std::vector<mat4> skin = skinTransforms(source, layout, instance.transform);
    const auto transformAt = [&](unsigned vertex) -> const mat4& {
        return skin.empty() ? instance.transform : skin[vertex];
    };
    const aiVector3D* uvs = source.mTextureCoords[texture.uvChannel];
    const auto base = uint32_t(mesh.positions.size());
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        mesh.positions.push_back(transformPoint(transformAt(i), toVec3(source.mVertices[i])));
        mesh.normals.push_back(source.mNormals ? transformNormal(transformAt(i), toVec3(source.mNormals[i]))
                                               : vec3(0));
        mesh.uvs.push_back(uvs ? vec2(uvs[i].x, uvs[i].y) : vec2(0));
    }
    if (source.HasVertexColors(0)) {
        mesh.colors.resize(base, vec4(1));
        for (const aiColor4D& color : std::span(source.mColors[0], source.mNumVertices))
            mesh.colors.emplace_back(color.r, color.g, color.b, color.a);
    } else if (!mesh.colors.empty()) {
        mesh.colors.resize(mesh.positions.size(), vec4(1));
    }

    const auto first = uint32_t(mesh.triangles.size());
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3)
            continue;
        const uvec3 corners(face.mIndices[0], face.mIndices[1], face.mIndices[2]);
        const bool mirrored = glm::determinant(mat3(transformAt(corners.x))) < 0;
        mesh.triangles.push_back(base + (mirrored ? uvec3(corners.x, corners.z, corners.y) : corners));
    }
    mesh.parts.push_back({.name = instance.name,
                          .firstTriangle = first,
                          .triangleCount = uint32_t(mesh.triangles.size()) - first,
                          .texture = uvs ? texture.image : QImage(),
                          .placement = texture.placement,
                          .textureFile = texture.file});
}

/// FBX states its unit in centimetres, and Assimp does not apply it.
std::optional<float> declaredUnit(const aiScene& scene, const QString& path) {
    float centimetres = 0;
    if (!isFbxFile(path) || !scene.mMetaData || !scene.mMetaData->Get("UnitScaleFactor", centimetres))
        return std::nullopt;
    return centimetres >= 1e-4f && centimetres <= 1e8f ? std::optional(centimetres / 100) : std::nullopt;
}

/// The chosen parts in one mesh, as yet unrepaired.
ImportedMesh readTriangles(const MeshFile& file, std::optional<Rig>& rig, FilesRead& files,
                           const Progress& progress) {
    SceneReader reader(file.path, progress, 0.7f, &files, file.placeTextures);
    noteTextureFiles(reader.scene(), file.path, files);
    Layout layout = layOut(reader.scene(), file);
    keepNamed(layout.instances, file);
    checkTriangleCount(file.path, countTriangles(reader.scene(), layout.instances));
    reader.triangulate();

    ImportedMesh result{.warnings = rigWarnings(reader.scene(), file.path),
                        .metresPerUnit = declaredUnit(reader.scene(), file.path)};
    for (const QString& library : reader.missingLibraries())
        result.warnings << Text::tr("The material file %1 was not found.").arg(library);
    std::vector<RiggedPart> parts;
    TextureLoader textures(reader.scene(), file.path, file.placeTextures, files, result.warnings);
    for (const Instance& instance : layout.instances) {
        progress.throwIfCancelled();
        const aiMesh& source = *reader.scene().mMeshes[instance.mesh];
        if (!source.HasFaces() || !source.HasPositions())
            continue;
        append(result.mesh, source, instance, layout, textures.baseColor(source));
        parts.push_back({&source, instance.node, instance.name});
    }
    result.hasTexturePlacement = textures.hasFoundPlacement();
    if (reader.lostClips())
        result.warnings << Text::tr("The animation in %1 is damaged, and was left out.").arg(file.path);
    rig = readRig(reader.scene(), parts, toYUp(file),
                  isFbxFile(file.path) ? BindSpace::MeshNode : BindSpace::Unstated, result.warnings);
    // STL can only hold facet normals, which would show as facets in the hair.
    if (file.path.endsWith(".stl", Qt::CaseInsensitive))
        std::ranges::fill(result.mesh.normals, vec3(0));
    return result;
}

} // namespace

ImportedMesh importMesh(const MeshFile& file, const Progress& progress) {
    FilesRead unused;
    ImportedMesh saved = importMeshAsSaved(file, unused, progress);
    return restsAsSaved(saved, file) ? std::move(saved)
                                     : atRest(std::make_shared<const ImportedMesh>(std::move(saved)), file);
}

ImportedMesh importMeshAsSaved(const MeshFile& file, FilesRead& files, const Progress& progress) {
    progress.report(Text::tr("Reading the mesh"), 0);
    std::optional<Rig> rig;
    ImportedMesh result = readTriangles(file, rig, files, progress);
    if (result.mesh.triangles.empty())
        throw Error(Text::tr("%1 has no faces: hair cannot grow on points or lines.").arg(file.path));

    progress.report(Text::tr("Preparing the mesh"), 0.8f);
    const RepairCounts counts = repair(result.mesh, progress);
    if (result.mesh.triangles.empty())
        throw Error(Text::tr("%1 has no face with an area and finite coordinates.").arg(file.path));
    if (counts.nonFiniteTriangles > 0)
        result.warnings << Text::tr("Left out %n triangle(s) whose coordinates are not finite.", nullptr,
                                    int(counts.nonFiniteTriangles));
    if (counts.turnedTriangles > 0)
        result.warnings << Text::tr("Turned %n inside-out triangle(s) to face outward.", nullptr,
                                    int(counts.turnedTriangles));
    if (rig) {
        keepVertices(*rig, counts.origins);
        rig->bindTo(result.mesh);
        result.rig = std::make_shared<const Rig>(std::move(*rig));
    }
    progress.report(Text::tr("Preparing the mesh"), 1);
    return result;
}

QStringList meshExtensions() {
    std::string patterns;
    Assimp::Importer().GetExtensionList(patterns);
    QStringList extensions =
        QString::fromStdString(patterns).toLower().remove("*.").split(';', Qt::SkipEmptyParts);
    extensions.sort();
    extensions.removeDuplicates();
    return extensions;
}

} // namespace coif
