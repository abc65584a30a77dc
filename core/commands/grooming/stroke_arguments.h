#pragma once

#include "core/brushes/brush.h"
#include "core/brushes/stroke.h"
#include "core/commands/grooming/edited_groom.h"

namespace coif {

Argument mirrorArgument();
/// The required argument `points`.
Argument pointsArgument(const QString& help);
/// For a shape that was drawn on the screen.
Argument eyeArgument();
Argument throughArgument();

/// The arguments of a stroke command: entity, groom, those in `own`, and then points, radius, strength,
/// falloff, mirror, pressures and done.
std::vector<Argument> strokeArguments(std::vector<Argument> own);

/// The brush that an argument names, whose options are the names of the target's brushes.
const Brush& chosenBrush(const JsonValue& name, BrushTarget target);

/// Throws an Error if the arguments do not agree, or the stroke is too long for its radius.
Stroke readStroke(const JsonValue& arguments, const BrushedGroom& brushed);

} // namespace coif
