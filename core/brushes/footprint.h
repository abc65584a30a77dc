#pragma once

#include "core/brushes/stroke.h"
#include "core/groom/surface/surface.h"

namespace coif {

/// A piece of a stroke on the skin.
struct Touch {
    Sweep sweep;
    TrianglePoint place; ///< The skin that is nearest to its middle.
};

/// The way to one of a stroke's points, and its mirror image, as far as they come within `reach` of the skin.
/// Between two points that are both by the skin, the way follows it.
std::vector<Touch> touchesTo(const Surface& surface, const Stroke& stroke, std::size_t point, float reach);

/// The triangles within `reach` of a touch that the brush can get to, in order: not the far side of an ear,
/// nor the skull behind it.
std::vector<uint32_t> footprintOf(const Surface& surface, const Touch& touch, float reach);

} // namespace coif
