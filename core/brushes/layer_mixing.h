#pragma once

#include "core/groom/grown/geometry.h"

namespace coif {

/// One layer of full weight that shapes the hair as the one at `index` and the one below it do together. It
/// has the lower one's name.
SculptLayer mergedDown(const GroomGeometry& geometry, std::size_t index);

} // namespace coif
