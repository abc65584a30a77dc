#pragma once

#include "core/brushes/stroke.h"
#include "core/groom/surface/surface.h"

namespace coif {

/// A piece of a stroke on the skin.
struct Touch {
    Sweep sweep;
    TrianglePoint place; ///< The point of the skin nearest to the sweep's middle.
};

/// The touches along the path that leads to the stroke's point at index `point`, and their mirror images,
/// where they come within `reach` of the skin. If both ends of that path are near the skin, it is projected
/// onto the skin.
std::vector<Touch> touchesTo(const Surface& surface, const Stroke& stroke, std::size_t point, float reach);

/// The sorted indices of the triangles that a touch paints: those within `reach` of it, except surfaces such
/// as the far side of an ear or the skull behind it.
std::vector<uint32_t> footprintOf(const Surface& surface, const Touch& touch, float reach);

} // namespace coif
