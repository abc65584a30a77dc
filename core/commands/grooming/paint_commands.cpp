#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/area_paint.h"
#include "core/brushes/paint_stroke.h"
#include "core/commands/grooming/paint_arguments.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/geometry.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

/// Replaces a whole map, which needs no mesh. The map's name is substituted into `label`.
Json changeMap(Draft& draft, Call& call, const QString& label,
               const std::function<void(std::span<PaintMap> channels, const MapId&)>& change) {
    const auto [entity, groom] = EditedGroom(draft, call);
    const MapId map = mapOf(call.arguments, groom);
    change(groom.paintAndSculpt.channels(map), map);
    draft.label = label.arg(map.label());
    return namesReply(entity, groom);
}

Json fillMap(Draft& draft, Call& call) {
    return changeMap(draft, call, Text::tr("Fill %1"), [&](std::span<PaintMap> channels, const MapId& map) {
        std::ranges::transform(paintValuesOf(call.arguments, map), channels.begin(),
                               [](float value) { return PaintMap{.ground = Paint::solid(value)}; });
    });
}

Json invertMap(Draft& draft, Call& call) {
    return changeMap(draft, call, Text::tr("Invert %1"), [](std::span<PaintMap> channels, const MapId& map) {
        for (PaintMap& channel : channels) {
            channel = channel.inverted();
            if (map.isDye())
                channel.invertsBelow = false; // Hair with no dye keeps its own colour.
        }
    });
}

Json clearMap(Draft& draft, Call& call) {
    return changeMap(draft, call, Text::tr("Clear %1"), [](std::span<PaintMap> channels, const MapId&) {
        std::ranges::fill(channels, PaintMap());
    });
}

Json paintMap(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const MapId map = mapOf(call.arguments, brushed.groom);
    const auto [brush, values] = paintChoiceOf(call.arguments, map);
    const std::span<PaintMap> channels = brushed.channelsToPaint(map);
    const Stroke stroke = readStroke(call.arguments, brushed);
    const auto eye = call.arguments.find("eye");
    const auto* lays = std::get_if<LaysPaint>(&brush.effect);
    bool hasMissed = false;
    for (std::size_t i = 0; i < channels.size() && !hasMissed; ++i) {
        const std::optional<PaintMap> painted =
            eye && lays ? paintedOver(channels[i], *brushed.grown.geometry->surface,
                                      strokeThrough(stroke, brushed.pointOf(eye->toVector()), lays->speckles),
                                      lays->paint(values[i]), 1, call.progress)
                        : paintStroke(brushed.grown, {brush, map, i, values[i]}, stroke, call.progress);
        channels[i] = painted.value_or(channels[i]);
        hasMissed = !painted;
    }
    if (hasMissed && stroke.done == 0)
        call.warnings << Text::tr("The stroke does not come within its radius of the mesh, so it painted "
                                  "nothing. Points are in world space.");
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Paint %1").arg(map.label());
    return namesReply(brushed.entity, brushed.groom);
}

Json createMap(Draft& draft, Call& call) {
    const auto [entity, groom] = EditedGroom(draft, call);
    const QString name = call.arguments["name"].toText();
    if (!isFitForNamedMap(name) || groom.paintAndSculpt.namedMap(name))
        call.arguments["name"].refuse(Text::tr("a name that no other map of the groom has"));
    groom.paintAndSculpt.namedMaps.push_back({.name = name, .isSection = call.arguments["section"].toBool()});
    draft.label = Text::tr("Add %1").arg(name);
    return namesReply(entity, groom);
}

Json deleteMap(Draft& draft, Call& call) {
    const auto [entity, groom] = EditedGroom(draft, call);
    const QString name = call.arguments["name"].toText();
    if (!MapId::fromName(name).isNamed())
        throw Error(Text::tr("The map \"%1\" is built in. Use map_clear to take its paint off.").arg(name));
    std::vector<NamedMap>& maps = groom.paintAndSculpt.namedMaps;
    if (std::erase_if(maps, [&](const NamedMap& map) { return map.name == name; }) == 0)
        throw Error(Text::tr("There is no map \"%1\". %2").arg(name, spellingHint(name, namesOf(maps))));
    for (Modifier& modifier : groom.fields.modifiers) {
        if (modifier.get<QString>("mask") != name)
            continue;
        modifier.set("mask", QString());
        call.warnings.append(
            Text::tr("\"%1\" had that map as its mask, and now acts everywhere.").arg(modifier.name));
    }
    if (std::erase_if(groom.fields.ties, [&](const Tie& tie) { return tie.section == name; }) > 0)
        call.warnings.append(Text::tr("The ties of that section were removed with it."));
    draft.label = Text::tr("Delete %1").arg(name);
    return namesReply(entity, groom);
}

} // namespace

std::vector<Command> paintCommands() {
    const Argument value = paintValueArgument();
    const Argument color = paintColorArgument();
    const Argument name{.name = "name",
                        .help = Text::tr("The map's name, unique on the groom."),
                        .presence = Presence::Required};
    const Argument eye{
        .name = "eye",
        .type = ArgumentType::Vector,
        .help = Text::tr(
            "Paints through the mesh: all the skin that lies under the stroke as this point sees it, "
            "in front and behind. Smoothing ignores it."),
        .unit = Unit::Metres};
    const QStringList replies = QStringList{"entity", "groom"} + groomCountKeys();
    return {
        {.name = "map_create",
         .help =
             Text::tr("Adds a map with a name, such as the mask of a modifier. It is 0 until it is painted."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       name,
                       {.name = "section",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("Makes it a section: hair that is rooted where it is above a half "
                                         "blends and clumps with no "
                                         "other. Where sections overlap, the newest wins."),
                        .fallback = false}},
         .replies = replies,
         .body = createMap},
        {.name = "map_delete",
         .help = Text::tr("Removes a map that map_create added."),
         .arguments = {entityArgument(), groomArgument(), name},
         .replies = replies,
         .body = deleteMap},
        {.name = "map_paint",
         .help = Text::tr("Paints a stroke on a map. Painting density adds and removes roots under the "
                          "brush, and moves no others."),
         .arguments = strokeArguments({mapArgument(), value, color, paintModeArgument(), eye}),
         .replies = replies,
         .body = paintMap},
        {.name = "map_fill",
         .help = Text::tr("Paints one value over the whole mesh."),
         .arguments = {entityArgument(), groomArgument(), mapArgument(), value, color},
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
