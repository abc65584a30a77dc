#pragma once

#include "core/base/progress.h"
#include "core/groom/curves/strands.h"
#include "core/groom/surface/obstacles.h"

namespace coif {

/// The share by which a simulated strand of an export or a progressive render may differ from its rest
/// length. With rounding, that stays under 0.5%.
inline constexpr float fibreLengthTolerance = 0.0049f;

/// Gives each of the simulated `strands` the length of the same strand of `rest`.
void keepFibreLengths(Strands& strands, const Strands& rest, const Obstacles& obstacles,
                      const Progress& progress);

} // namespace coif
