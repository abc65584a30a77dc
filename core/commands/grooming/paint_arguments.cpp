#include "core/commands/grooming/paint_arguments.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/stroke_arguments.h"

namespace coif {

Argument paintValueArgument() {
    return {.name = "value",
            .type = ArgumentType::Float,
            .help =
                Text::tr("For a named map, from 0 to 1. For another map, a factor on its field: up "
                         "to 10 for length, width and gravity, and 4 for density and the rest. A level of "
                         "detail is 0 for strands, 0.5 for clusters or 1 for cards."),
            .range = {0, 10},
            .fallback = 1.0f};
}

Argument paintColorArgument() {
    return {.name = "color",
            .type = ArgumentType::Color,
            .help = Text::tr("For dye, in place of a value: the colour that the hair takes.")};
}

Argument paintModeArgument() {
    return {.name = "mode",
            .type = ArgumentType::Choice,
            .help =
                Text::tr("erase paints 0, or takes dye off; smooth evens out what is there; clear takes the "
                         "paint off, so that the fields decide again; noise paints in blotches."),
            .options = namesOf(paintBrushes()),
            .fallback = 0};
}

std::vector<float> paintValuesOf(const JsonValue& arguments, const MapId& map) {
    if (map.isDye()) {
        const vec3 encoded = linearToSrgb(arguments["color"].toColor().rgb);
        return {encoded.r, encoded.g, encoded.b};
    }
    if (arguments.find("color"))
        throw Error(Text::tr("Only the map \"dye\" takes a \"color\". The others take a \"value\"."));
    return {arguments["value"].toFloat({0, map.highest()})};
}

PaintChoice paintChoiceOf(const JsonValue& arguments, const MapId& map) {
    const JsonValue mode = arguments["mode"];
    const Brush& chosen = chosenBrush(mode, BrushTarget::Map);
    if (!map.isDye() || (!chosen.subtracts && std::holds_alternative<LaysPaint>(chosen.effect)))
        return {chosen, paintValuesOf(arguments, map)};
    // Painting 0 into every channel would dye the hair black.
    return {chosen.subtracts ? eraserFor(map) : chosen, std::vector<float>(3)};
}

} // namespace coif
