#pragma once

#include "core/model/mesh/rig.h"

namespace coif {

/// A body, a neck and a head, the last of its bones, with one clip for each TestMove in order. A mesh in
/// which no head is found moves as a whole. `scale` is the entity's, which a turn must not shear.
Rig testRig(const Mesh& mesh, vec3 scale, bool mayBeHead);

} // namespace coif
