#pragma once

#include "core/brushes/brush.h"
#include "core/commands/command.h"

/// The arguments that say what a command paints: `value`, `color` and `mode`.
namespace coif {

Argument paintValueArgument();
Argument paintColorArgument();
Argument paintModeArgument();

/// What to paint into each channel of the map: `color` for the dye, and `value` for any other.
std::vector<float> paintValuesOf(const JsonValue& arguments, const MapId& map);

struct PaintChoice {
    const Brush& brush;
    std::vector<float> values; ///< One for each channel.
};
PaintChoice paintChoiceOf(const JsonValue& arguments, const MapId& map);

} // namespace coif
