#include "core/io/meshes/rig_check.h"

#include "core/base/error.h"

#include <QFileInfo>

#include <assimp/scene.h>

#include <algorithm>
#include <span>

namespace coif {
namespace {

vec3 vertexAt(const aiScene& scene, uint32_t index) {
    aiMesh* const* mesh = scene.mMeshes;
    for (; index >= (*mesh)->mNumVertices; ++mesh)
        index -= (*mesh)->mNumVertices;
    const aiVector3D position = (*mesh)->mVertices[index];
    return {position.x, position.y, position.z};
}

} // namespace

RigCheck checkRig(const RigDescription& description, const QString& descriptionPath, const aiScene& scene,
                  const QString& meshPath) {
    const auto refuse = [&](const QString& cause) {
        throw Error(Text::tr("%1 does not belong to %2: %3 Export the rig again.")
                        .arg(descriptionPath, QFileInfo(meshPath).fileName(), cause));
    };
    uint64_t vertices = 0;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
        vertices += mesh->mNumVertices;
    const RigDescription::Level* level = description.levelOf(meshPath);
    if (!level) {
        const auto found =
            std::ranges::find(description.levels, vertices, &RigDescription::Level::vertexCount);
        level = found == description.levels.end() ? description.levels.data() : &*found;
    }
    if (vertices != level->vertexCount)
        refuse(
            Text::tr("it counts %L1 vertices, and the mesh has %L2.").arg(level->vertexCount).arg(vertices));

    RigCheck result{.vertices = level->vertexCount};
    for (const auto& [vertex, position] : level->checks) {
        const float error = glm::distance(vertexAt(scene, vertex), position);
        if (!(error <= RigDescription::toleranceMetres))
            refuse(Text::tr("vertex %1 is %L2 mm from its check position.")
                       .arg(vertex)
                       .arg(1e3 * error, 0, 'f', 2));
        result.errorMetres = std::max(result.errorMetres, error);
    }
    for (const QString& joint : description.joints) {
        if (!scene.mRootNode->FindNode(joint.toUtf8().constData()))
            refuse(Text::tr("the mesh has no joint called “%1”.").arg(joint));
    }
    return result;
}

QStringList rigWarnings(const aiScene& scene, const QString& meshPath) {
    try {
        if (const QString path = findRigDescription(meshPath); !path.isEmpty())
            checkRig(readRigDescription(path), path, scene, meshPath);
    } catch (const Error& error) {
        return {error.message()};
    }
    return {};
}

} // namespace coif
