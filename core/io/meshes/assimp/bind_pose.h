#pragma once

#include "core/base/math.h"

#include <map>

struct aiNode;
struct aiScene;

namespace coif {

using NodeTransforms = std::map<const aiNode*, mat4>;

/// What a format's inverse bind matrices start from.
enum class BindSpace {
    MeshNode, ///< The space of the mesh's node, as Assimp gives them for FBX.
    Unstated  ///< The space of the vertices, which the file does not place in the scene.
};

/// From each node's space to the mesh's when the file's skeletons are in their bind pose. Empty if the file
/// is saved in that pose. `toMesh` is applied on top of the file's root transform.
NodeTransforms findBindPose(const aiScene& scene, const mat4& toMesh, BindSpace space);

} // namespace coif
