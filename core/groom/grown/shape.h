#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/groom/kernel/glsl.h"

namespace coif {

/// The fields that need no regrowth, converted to the parameters of the strand function.
StrandShape strandShape(const GrownGroom& groom);

/// Half the width of the thickest bundle of any braid, twist or loc; 0 if there is none.
float weaveRadiusOf(const StrandShape& shape);

/// Whether the strands take their widths from their file, and not from the width fields.
bool usesSourceWidths(const GrownGroom& groom);

/// The factor on the groom's widths in the viewport and in exports. It is `density`, except for widths from a
/// file: those are already as their author saw them, so they are scaled only if `density` is set by hand.
float drawnWidthScale(const GrownGroom& groom);

/// The share of the skin that grown hair would hide if it lay flat; nothing if no hair was grown.
std::optional<float> skinCover(const GrownGroom& groom);

/// The fewest segments that resolve the groom's curls, waves or braid; 0 if it has none.
int segmentsNeeded(const GrownGroom& groom);

/// The most that grown strands bend, in radians a metre, with their drape, curls, waves and modifiers.
float curvatureOf(const GrownGroom& groom);

/// Into how many pieces each segment of a file's strands is divided, so that they can follow the stack's
/// curls. It is 1 without any.
int piecesPerSourceSegment(const GrownGroom& groom);

/// Warnings about fields that work against each other, such as too few segments for the curls.
QStringList shapeWarnings(const GrownGroom& groom);

} // namespace coif
