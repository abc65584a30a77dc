#include "core/io/meshes/assimp/mesh_reader.h"

#include "core/base/error.h"
#include "core/io/meshes/assimp/materials.h"
#include "core/io/meshes/assimp/rig_reader.h"
#include "core/io/meshes/assimp/values.h"

#include <QRegularExpression>

#include <assimp/scene.h>
#include <glm/matrix.hpp>

#include <algorithm>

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

Layout layOut(const aiScene& scene, const MeshFile& file) {
    struct Visit {
        const aiNode* node;
        mat4 parentTransform;
        QStringList ancestors;
    };
    Layout layout;
    std::vector<Visit> pending{{scene.mRootNode, toYUp(file.upAxis), {}}};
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
    std::vector<QStringList> names(instances.size());
    std::ranges::transform(instances, names.begin(),
                           [](const Instance& each) { return QStringList{each.name} + each.aliases; });
    const std::vector<bool> isKept = keptObjects(names, file);
    std::vector<Instance> all = std::exchange(instances, {});
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (isKept[i])
            instances.push_back(std::move(all[i]));
    }
}

/// Not translated: a script must find the same name in any language.
QStringList uvSetsOf(const aiMesh& mesh) {
    QStringList names;
    for (unsigned channel = 0; mesh.HasTextureCoords(channel); ++channel) {
        const aiString* name = mesh.GetTextureCoordsName(channel);
        names << (name && name->length > 0 ? toQString(*name) : QString("UV %1").arg(channel + 1));
    }
    return names;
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

/// Adds the vertices and the faces, and returns their part. `uvSet` is MeshFile::uvSet.
MeshPart append(Cage& cage, const aiMesh& source, const Instance& instance, const Layout& layout,
                unsigned textureChannel, const QString& uvSet) {
    Mesh& mesh = cage.mesh;
    const std::vector<mat4> skin = skinTransforms(source, layout, instance.transform);
    const auto transformAt = [&](unsigned vertex) -> const mat4& {
        return skin.empty() ? instance.transform : skin[vertex];
    };
    const auto uvAt = [&](qsizetype channel, unsigned vertex) {
        const aiVector3D* uvs = source.mTextureCoords[channel];
        return uvs ? vec2(uvs[vertex].x, uvs[vertex].y) : vec2(0);
    };
    const qsizetype chosen = uvSetsOf(source).indexOf(uvSet);
    const auto base = uint32_t(mesh.positions.size());
    for (unsigned i = 0; i < source.mNumVertices; ++i) {
        mesh.positions.push_back(transformPoint(transformAt(i), toVec3(source.mVertices[i])));
        mesh.normals.push_back(source.mNormals ? transformNormal(transformAt(i), toVec3(source.mNormals[i]))
                                               : vec3(0));
        mesh.uvs.push_back(uvAt(chosen < 0 ? textureChannel : chosen, i));
        if (!uvSet.isEmpty())
            mesh.textureUvs.push_back(uvAt(textureChannel, i));
    }
    if (source.HasVertexColors(0)) {
        mesh.colors.resize(base, vec4(1));
        for (const aiColor4D& color : std::span(source.mColors[0], source.mNumVertices))
            mesh.colors.emplace_back(color.r, color.g, color.b, color.a);
    } else if (!mesh.colors.empty()) {
        mesh.colors.resize(mesh.positions.size(), vec4(1));
    }

    const uint32_t first = cage.faceCount();
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices < 3)
            continue;
        const bool mirrored = glm::determinant(mat3(transformAt(face.mIndices[0]))) < 0;
        for (unsigned k = 0; k < face.mNumIndices; ++k)
            cage.corners.push_back(base + face.mIndices[mirrored && k > 0 ? face.mNumIndices - k : k]);
        cage.endFace();
    }
    return {.name = instance.name, .firstTriangle = first, .triangleCount = cage.faceCount() - first};
}

} // namespace

std::optional<float> declaredUnit(const aiScene& scene, const QString& path) {
    if (isGltfFile(path))
        return 1.0f;
    // FBX states its unit in centimetres, and Assimp does not apply it.
    float centimetres = 0;
    if (!isFbxFile(path) || !scene.mMetaData || !scene.mMetaData->Get("UnitScaleFactor", centimetres))
        return std::nullopt;
    return centimetres >= 1e-4f && centimetres <= 1e8f ? std::optional(centimetres / 100) : std::nullopt;
}

FileMesh fileMeshOf(SceneReader& reader, const MeshFile& file, FilesRead& files, const Progress& progress) {
    noteTextureFiles(reader.scene(), file.path, files);
    Layout layout = layOut(reader.scene(), file);
    keepNamed(layout.instances, file);
    checkTriangleCount(file.path, countTriangles(reader.scene(), layout.instances));
    const bool isSmoothed = file.subdivision.value_or(0) > 0;
    if (!isSmoothed)
        reader.triangulate();

    const aiScene& scene = reader.scene();
    FileMesh result{.metresPerUnit = declaredUnit(scene, file.path)};
    Cage& cage = result.cage;
    for (const QString& library : reader.missingLibraries())
        result.warnings << Text::tr("The material file %1 was not found.").arg(library);
    std::vector<RiggedPart> parts;
    TextureLoader textures(file.path, file.placeTextures, files, result.warnings, embeddedTexturesOf(scene));
    for (const Instance& instance : layout.instances) {
        progress.throwIfCancelled();
        const aiMesh& source = *scene.mMeshes[instance.mesh];
        if (!source.HasFaces() || !source.HasPositions())
            continue;
        const MaterialFacts material = materialOf(scene, source, file.path);
        MeshPart part = append(cage, source, instance, layout, material.uvChannel, file.uvSet);
        part.material = material.name;
        part.color = material.color;
        textures.load(cage, part, material.baseColor, file.usesMaterials ? material.normalMap : QString(),
                      material.transform);
        if (!source.HasTextureCoords(material.uvChannel))
            part.texture = part.normalMap = {};
        cage.mesh.parts.push_back(std::move(part));
        parts.push_back({&source, instance.node, instance.name});
        result.uvSets += uvSetsOf(source);
    }
    result.uvSets.removeDuplicates();
    result.hasTexturePlacement = textures.hasFoundPlacement();
    cage.isSubdivisionSurface.resize(parts.size());
    if (isSmoothed)
        cage.points = firstOfEachPosition(cage.mesh.positions);
    if (reader.lostClips())
        result.warnings << Text::tr("The animation in %1 is damaged, and was left out.").arg(file.path);
    result.rig = readRig(scene, parts, toYUp(file.upAxis),
                         isFbxFile(file.path) ? BindSpace::MeshNode : BindSpace::Unstated, result.warnings);
    // STL can only hold facet normals, which would show as facets in the hair.
    if (file.path.endsWith(".stl", Qt::CaseInsensitive))
        std::ranges::fill(cage.mesh.normals, vec3(0));
    return result;
}

} // namespace coif
