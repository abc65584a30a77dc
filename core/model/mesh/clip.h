#pragma once

#include "core/model/mesh/mesh.h"

namespace coif {

/// The part of the mesh that is inside the box, as loose triangles with positions only.
Mesh clipped(const Mesh& mesh, const Bounds& box);

} // namespace coif
