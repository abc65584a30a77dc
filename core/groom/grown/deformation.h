#pragma once

#include "core/model/mesh/mesh.h"
#include "core/model/mesh/rig.h"

#include <memory>

namespace coif {

/// A mesh out of its rest pose. The GPU skins it to draw; deformed() does the same for exports.
struct Deformation {
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Rig> rig; ///< Null if only the entity's scale has left its rest value.
    RigPose pose;
    mat3 stretch{1}; ///< The entity's current scale: from the posed mesh to the groom's space.
    mat3 restStretch{1};
    Bounds bounds; ///< Encloses the posed mesh, in its own space.
};

/// Makes a Deformation and computes its bounds.
Deformation deformationOf(std::shared_ptr<const Mesh> mesh, std::shared_ptr<const Rig> rig, RigPose pose,
                          const mat3& stretch, const mat3& restStretch);

/// How far each bone has turned from rest, in the space that hair grows in. The quaternions of neighbouring
/// bones have like signs, so they can be blended as they are.
std::vector<vec4> boneTurns(const Deformation& deformation);

/// Encloses hair that lay in `atRest`, and is at most `reach` long, after it has moved rigidly with the posed
/// skin.
Bounds posedHairBounds(const Deformation& deformation, const Bounds& atRest, float reach);

/// The posed mesh, in its own space.
Mesh deformed(const Deformation& deformation);

} // namespace coif
