#pragma once

#include "core/base/math.h"

namespace coif {

struct GroomGeometry;

/// The reflection across the mesh's X axis, in the groom's space. The mirror plane is x = 0, with two
/// exceptions: it goes through the nose of a head whose nose is off that plane, and through the middle of any
/// other mesh that lies well to one side. On a head that does not face +Z, the plane is the one between its
/// left and its right.
mat4 mirrorOf(const GroomGeometry& geometry);

} // namespace coif
