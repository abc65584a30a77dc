#pragma once

#include "core/export/cards/canvas.h"
#include "core/export/cards/card_clump.h"

namespace coif {

/// Draws a clump's strands with their roots at the top: projected onto its card, or wrapped around its tube.
/// They keep `gutter` texels from the canvas's sides.
void drawStrip(const CardClump& clump, Canvas& canvas, int gutter);

} // namespace coif
