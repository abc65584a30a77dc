#pragma once

#include "core/model/fields/groom_fields.h"
#include "core/model/mesh/rig.h"

namespace coif {

/// A skeleton of three bones (body, neck and head, in that order), with one clip for each TestMove in order.
/// A mesh in which no head is found moves as a whole. `scale` is the entity's; the skeleton undoes it, so
/// that rotations do not shear the mesh. The moves follow the facing that `fields` gives.
Rig testRig(const Mesh& mesh, vec3 scale, bool mayBeHead, const GroomFields& fields);

} // namespace coif
