#pragma once

#include "core/export/cards/card_clump.h"

namespace coif {

/// Directions are in the card's tangent space: x to the right, y toward the roots.
struct StripTexel {
    float alpha = 0;
    vec3 color{0};      ///< Linear.
    vec2 slope{0};      ///< The normal, at z = 1.
    vec2 flow{0};       ///< Toward the tip.
    float depth = 0;    ///< From 0 at the back of the clump to 1 at its front.
    float fromRoot = 0; ///< From 0 to 1 along each strand.
    float id = 0;       ///< A random number for each strand.
};

/// Draws a clump's strands, projected onto its card, top row first, with `gutter` clear texels all round. A
/// clear texel has the values of a strand nearby, so that filtering draws no fringe.
std::vector<StripTexel> drawStrip(const CardClump& clump, ivec2 size, int gutter);

} // namespace coif
