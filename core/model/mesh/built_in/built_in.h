#pragma once

#include "core/model/mesh/mesh.h"
#include "core/model/mesh/mesh_source.h"

namespace coif {

/// The primitives are 1 across and centred; the capsule is 1 tall along Y and 0.5 wide, and the plane
/// faces +Y. The bust and the wolf are life-size, stand on y = 0 and look along +Z.
Mesh makeMesh(BuiltInMesh which);

} // namespace coif
