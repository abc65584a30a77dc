#include "core/commands/grooming/stroke_arguments.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/groom/grown/mirror.h"

namespace coif {

namespace {

/// In brush radii. It bounds the work of one command.
constexpr int longestStroke = 5000;

} // namespace

Argument mirrorArgument() {
    return {.name = "mirror",
            .type = ArgumentType::Bool,
            .help = Text::tr("Mirrors it along the mesh's X axis, about x = 0. If the mesh lies to one side, "
                             "the mirror is at a head's nose, or at the middle of any other mesh."),
            .fallback = false};
}

Argument pointsArgument(const QString& help) {
    return {.name = "points",
            .type = ArgumentType::Points,
            .help = help,
            .presence = Presence::Required,
            .unit = Unit::Metres};
}

Argument eyeArgument() {
    return {.name = "eye",
            .type = ArgumentType::Vector,
            .help = Text::tr("Where the points are seen from, in world space."),
            .presence = Presence::Required,
            .unit = Unit::Metres};
}

Argument throughArgument() {
    return {.name = "through",
            .type = ArgumentType::Bool,
            .help = Text::tr("Also reaches what the mesh hides from the eye."),
            .fallback = false};
}

std::vector<Argument> strokeArguments(std::vector<Argument> own) {
    own.insert(own.begin(), {entityArgument(), groomArgument()});
    own.insert(own.end(),
               {pointsArgument(Text::tr("The stroke, in world space. One point is a dab.")),
                {.name = "radius",
                 .type = ArgumentType::Float,
                 .help = Text::tr("The brush's radius."),
                 .range = {1e-5, 1e4},
                 .unit = Unit::Metres,
                 .fallback = 0.02f},
                {.name = "strength",
                 .type = ArgumentType::Float,
                 .help = Text::tr("How much of its effect the brush has."),
                 .fallback = 1.0f},
                {.name = "falloff",
                 .type = ArgumentType::Float,
                 .help = Text::tr("The share of the radius over which the brush fades. 0 is a hard edge."),
                 .fallback = 0.5f},
                mirrorArgument(),
                {.name = "pressures",
                 .type = ArgumentType::Numbers,
                 .help = Text::tr("A pen's pressure at each point, from 0 to 1. It scales the strength.")},
                {.name = "done",
                 .type = ArgumentType::Int,
                 .help = Text::tr(
                     "To go on with a stroke: how many of these points an earlier command has applied."),
                 .range = {0, std::numeric_limits<int>::max()},
                 .fallback = 0}});
    return own;
}

const Brush& chosenBrush(const JsonValue& name, BrushTarget target) {
    const std::span<const Brush> brushes = brushesFor(target);
    return brushes[std::size_t(name.toChoice(namesOf(brushes)))];
}

Stroke readStroke(const JsonValue& arguments, const BrushedGroom& brushed) {
    Stroke stroke{.done = std::size_t(arguments["done"].toInt()),
                  .radius = arguments["radius"].toFloat(),
                  .strength = arguments["strength"].toFloat(),
                  .falloff = arguments["falloff"].toFloat()};
    double length = 0;
    for (const vec3 point : brushed.pointsOf(arguments["points"])) {
        length += stroke.points.empty() ? 0 : glm::distance(point, stroke.points.back().position);
        stroke.points.push_back({point});
    }
    if (length > longestStroke * double(stroke.radius))
        throw Error(Text::tr("The stroke is longer than the limit of %L1 times its radius. Split it, or use "
                             "a larger brush.")
                        .arg(longestStroke));
    if (stroke.done > stroke.points.size())
        arguments["done"].refuse(Text::tr("at most the number of points"));
    if (const auto pressures = arguments.find("pressures")) {
        const std::vector<JsonValue> items = pressures->items();
        if (items.size() != stroke.points.size())
            pressures->refuse(Text::tr("a list with one number for each point"));
        for (std::size_t i = 0; i < items.size(); ++i)
            stroke.points[i].pressure = items[i].toFloat();
    }
    if (arguments["mirror"].toBool())
        stroke.mirror = mirrorOf(*brushed.grown.geometry);
    return stroke;
}

} // namespace coif
