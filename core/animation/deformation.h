#pragma once

#include "core/animation/rig.h"
#include "core/mesh/mesh.h"

#include <memory>

namespace coif {

/// A mesh out of its rest pose. The GPU skins it to draw; deformed() does the same for exports.
struct Deformation {
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Rig> rig; ///< Null if only the entity's scale has left its rest value.
    RigPose pose;
    mat3 stretch{1}; ///< The entity's, at this moment: from the posed mesh to the space that hair grows in.
    Bounds bounds;   ///< Encloses the posed mesh, in its own space.
};

/// The posed mesh, in its own space.
Mesh deformed(const Deformation& deformation);

} // namespace coif
