#pragma once

#include "core/base/math.h"

namespace coif {

struct GroomGeometry;

/// Takes a point, in the space that the hair grows in, to its twin across the mesh's X axis. The plane is x =
/// 0, unless a head's nose is off it, or another mesh lies well to one side: then it goes through that
/// middle.
mat4 mirrorOf(const GroomGeometry& geometry);

} // namespace coif
