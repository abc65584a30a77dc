#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/paint_stroke.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

float valueOf(const JsonValue& arguments, MapKind kind) {
    return arguments["value"].toFloat({0, mapInfo(kind).highest});
}

/// Replaces a whole map, which needs no mesh. The map's name is substituted into `label`.
Json changeMap(Draft& draft, Call& call, const QString& label,
               const std::function<PaintMap(const PaintMap&, MapKind)>& change) {
    const auto [entity, groom] = EditedGroom(draft, call);
    const MapKind kind = mapOf(call.arguments);
    requirePaintable(groom);
    groom.paintAndSculpt.map(kind) = change(groom.paintAndSculpt.map(kind), kind);
    draft.label = label.arg(mapInfo(kind).label());
    return namesReply(entity, groom);
}

Json fillMap(Draft& draft, Call& call) {
    return changeMap(draft, call, Text::tr("Fill %1"), [&](const PaintMap&, MapKind kind) {
        return PaintMap{.ground = Paint::solid(valueOf(call.arguments, kind))};
    });
}

Json invertMap(Draft& draft, Call& call) {
    return changeMap(draft, call, Text::tr("Invert %1"),
                     [](const PaintMap& map, MapKind) { return map.inverted(); });
}

Json clearMap(Draft& draft, Call& call) {
    return changeMap(draft, call, Text::tr("Clear %1"), [](const PaintMap&, MapKind) { return PaintMap(); });
}

Json paintMap(Draft& draft, Call& call) {
    const MapKind kind = mapOf(call.arguments);
    const PaintBrush brush{chosenBrush(call.arguments["mode"], BrushTarget::Map), kind,
                           valueOf(call.arguments, kind)};
    const BrushedGroom brushed(draft, call);
    requirePaintable(brushed.groom);
    const Stroke stroke = readStroke(call.arguments, brushed);
    const std::optional<PaintMap> painted = paintStroke(brushed.grown, brush, stroke, call.progress);
    if (painted)
        brushed.groom.paintAndSculpt.map(kind) = *painted;
    else if (stroke.done == 0)
        call.warnings << Text::tr("The stroke does not come within its radius of the mesh, so it painted "
                                  "nothing. Points are in world space.");
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Paint %1").arg(mapInfo(kind).label());
    return namesReply(brushed.entity, brushed.groom);
}

} // namespace

std::vector<Command> paintCommands() {
    const Argument value{.name = "value",
                         .type = ArgumentType::Float,
                         .help =
                             Text::tr("For density, from 0 to 1. For another map, a factor on its field: up "
                                      "to 10 for length, width and gravity, and 4 for the rest. A level of "
                                      "detail is 0 for strands, 0.5 for clusters or 1 for cards."),
                         .range = {0, 10},
                         .fallback = 1.0f};
    const Argument mode{.name = "mode",
                        .type = ArgumentType::Choice,
                        .help = Text::tr("erase paints 0; smooth evens out what is there; clear takes the "
                                         "paint off, so that the fields decide again."),
                        .options = namesOf(paintBrushes()),
                        .fallback = 0};
    const QStringList replies = QStringList{"entity", "groom"} + groomCountKeys();
    return {
        {.name = "map_paint",
         .help = Text::tr("Paints a stroke on a map. Painting density adds and removes roots under the "
                          "brush, and moves no others."),
         .arguments = strokeArguments({mapArgument(), value, mode}),
         .replies = replies,
         .body = paintMap},
        {.name = "map_fill",
         .help = Text::tr("Paints one value over the whole mesh."),
         .arguments = {entityArgument(), groomArgument(), mapArgument(), value},
         .replies = replies,
         .body = fillMap},
        {.name = "map_invert",
         .help =
             Text::tr("Replaces each value of a map with 1 minus it, the masks under the paint included."),
         .arguments = {entityArgument(), groomArgument(), mapArgument()},
         .replies = replies,
         .body = invertMap},
        {.name = "map_clear",
         .help = Text::tr("Takes all the paint off a map, so that the fields decide again."),
         .arguments = {entityArgument(), groomArgument(), mapArgument()},
         .replies = replies,
         .body = clearMap},
    };
}

} // namespace coif
