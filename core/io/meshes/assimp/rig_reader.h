#pragma once

#include "core/io/meshes/assimp/bind_pose.h"
#include "core/model/mesh/rig.h"

#include <QStringList>

struct aiMesh;
struct aiNode;
struct aiScene;

namespace coif {

struct RiggedPart {
    const aiMesh* mesh = nullptr;
    const aiNode* node = nullptr;
    QString name;
};

/// Reads the skeleton, clips and blend shapes that move the parts, or nothing if there are none. Vertices are
/// numbered through the parts in order; the result is not yet bound to a mesh. `toMesh` is applied on top of
/// the file's root transform.
std::optional<Rig> readRig(const aiScene& scene, std::span<const RiggedPart> parts, const mat4& toMesh,
                           BindSpace bindSpace, QStringList& warnings);

/// Every node of the scene as a joint, and the clips that move them. It has no bones.
Rig readSkeleton(const aiScene& scene, const mat4& toMesh);

} // namespace coif
