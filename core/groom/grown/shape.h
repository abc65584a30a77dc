#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/groom/kernel/glsl.h"

namespace coif {

/// The fields that need no regrowth, as the strand function wants them.
StrandShape strandShape(const GrownGroom& groom);

/// Whether the strands are as wide as their file says, and not as the fields do.
bool usesSourceWidths(const GrownGroom& groom);

/// What its widths are multiplied by as they are drawn, and so in an export. It is `density`, but a file's
/// own widths already are what their author saw, and stay as they are unless `density` is set by hand.
float drawnWidthScale(const GrownGroom& groom);

/// The share of the skin that grown hair would hide if it lay flat; nothing if no hair was grown.
std::optional<float> skinCover(const GrownGroom& groom);

/// The fewest segments that follow its curls, waves or braid; 0 if it has none.
int segmentsNeeded(const GrownGroom& groom);

/// About fields that work against each other, such as too few segments for the curls.
QStringList shapeWarnings(const GrownGroom& groom);

} // namespace coif
