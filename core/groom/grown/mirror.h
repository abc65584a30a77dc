#pragma once

#include "core/base/math.h"

namespace coif {

struct GroomGeometry;

/// The reflection that swaps a groom's left and right, in its own space: that of its surface, if it has one.
mat4 mirrorOf(const GroomGeometry& geometry);

} // namespace coif
