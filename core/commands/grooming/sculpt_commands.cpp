#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/keep_combing.h"
#include "core/brushes/sculpt_stroke.h"
#include "core/commands/grooming/guide_arguments.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/surface/parting_line.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

Json brushGroom(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Stroke stroke = readStroke(call.arguments, brushed);
    GuideBrush brush{chosenBrush(call.arguments["brush"], BrushTarget::Guides),
                     call.arguments["invert"].toBool()};
    if (const auto eye = call.arguments.find("eye"))
        brush.eye = brushed.pointOf(eye->toVector());
    const Guides& guides = *brushed.grown.geometry->guides;
    brush.filter =
        guideFilterOf(call.arguments, guides, std::holds_alternative<AddsOrDeletesGuides>(brush.row.effect));
    if (const auto at = call.arguments.find("at")) {
        const std::vector<JsonValue> ids =
            brush.filter.empty() ? std::vector<JsonValue>() : call.arguments["guides"].items();
        if (ids.empty() || !brush.row.holdsGuides())
            at->refuse(
                Text::tr("left out, unless the brush is grab or move and \"guides\" names what it holds"));
        brush.hold = GuideHold{guidesWithIds(std::span(ids).first(1), guides).front(), at->toFloat()};
    }

    PaintAndSculpt paintAndSculpt = brushed.groom.paintAndSculpt;
    const bool usesLayer = brush.usesLayer();
    const std::size_t layer = usesLayer ? layerToBrush(paintAndSculpt.layers, call.arguments) : 0;
    const std::size_t reached =
        brushGuides(brushed.grown, brush, stroke, paintAndSculpt, layer, call.progress);
    Json reply = namesReply(brushed.entity, brushed.groom);
    reply["layer"] = usesLayer ? toJson(paintAndSculpt.layers[layer].name) : Json();
    reply["guidesBrushed"] = reached;
    if (reached > 0)
        brushed.groom.paintAndSculpt = std::move(paintAndSculpt);
    else if (stroke.done == 0 && brush.needsTravel() && stroke.points.size() == 1)
        call.warnings << Text::tr(
            "This brush needs at least two points: it moves hair from one to the next.");
    else if (stroke.done == 0)
        call.warnings << Text::tr(
            "The stroke changed no guide: it reached none, or only frozen ones. Points are in world space.");
    brushed.dropIfUnchanged();
    draft.label = brush.row.undoLabel(brush.inverts);
    return reply;
}

Json drawParting(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    std::vector<vec3> points = brushed.pointsOf(call.arguments["points"]);
    std::vector<Parting>& partings = brushed.groom.paintAndSculpt.partings;
    const std::size_t before = partings.size();
    partings.push_back(partingThrough(brushed.surface(), points));
    if (partings.back()->empty())
        call.arguments["points"].refuse(Text::tr("two or more points that lead along the mesh"));
    if (call.arguments["mirror"].toBool()) {
        const mat4 mirror = mirrorOf(*brushed.grown.geometry);
        for (vec3& point : points)
            point = transformPoint(mirror, point);
        if (const Parting twin = partingThrough(brushed.surface(), points); !twin->empty())
            partings.push_back(twin);
    }
    if (isCombed(brushed.groom.paintAndSculpt))
        keepCombing(*brushed.grown.geometry, *brushed.regrown().geometry, std::span(partings).subspan(before),
                    PartingChange::Added, brushed.groom.paintAndSculpt);
    draft.label = Text::tr("Draw a parting");
    Json reply = namesReply(brushed.entity, brushed.groom);
    reply["partings"] = partings.size();
    return reply;
}

/// Returns the partings that the arguments choose, which it takes out of the list.
std::vector<Parting> takePartings(std::vector<Parting>& partings, const JsonValue& arguments) {
    if (partings.empty())
        throw Error(Text::tr("The groom has no drawn parting. The automatic one is the field \"parting\"."));
    const auto index = arguments.find("index");
    if (!index)
        return std::exchange(partings, {});
    const auto place = partings.begin() + index->toInt({0, double(partings.size() - 1)});
    std::vector taken{*place};
    partings.erase(place);
    return taken;
}

Json removeParting(Draft& draft, Call& call) {
    const auto [entity, groom] = EditedGroom(draft, call);
    // Hair that is not combed needs no mesh for this.
    if (isCombed(groom.paintAndSculpt)) {
        const BrushedGroom brushed(draft, call);
        const std::vector<Parting> removed = takePartings(groom.paintAndSculpt.partings, call.arguments);
        keepCombing(*brushed.grown.geometry, *brushed.regrown().geometry, removed, PartingChange::Removed,
                    groom.paintAndSculpt);
    } else {
        takePartings(groom.paintAndSculpt.partings, call.arguments);
    }
    draft.label = Text::tr("Remove a parting");
    return namesReply(entity, groom);
}

Json unfreezeGroom(Draft& draft, Call& call) {
    const auto [entity, groom] = EditedGroom(draft, call);
    groom.paintAndSculpt.frozen = {};
    draft.label = Text::tr("Unfreeze");
    return namesReply(entity, groom);
}

std::vector<Argument> brushArguments() {
    return strokeArguments(
        {{.name = "brush",
          .type = ArgumentType::Choice,
          .help = Text::tr("cut ends each guide where it enters the brush. add and delete go by roots. grab "
                           "drags the clump at the first point, or all of \"guides\", like a rope. move "
                           "shifts the points of one guide. A "
                           "frozen guide is safe from the others."),
          .presence = Presence::Required,
          .options = namesOf(sculptBrushes())},
         layerArgument(),
         guideFilterArgument(),
         {.name = "at",
          .type = ArgumentType::Float,
          .help = Text::tr(
              "For grab and move: holds the first of \"guides\" at this share of its length, and takes "
              "that place to the stroke's points.")},
         {.name = "invert",
          .type = ArgumentType::Bool,
          .help = Text::tr("Makes puff flatten, clump spread, curl turn the other way and freeze unfreeze."),
          .fallback = false},
         {.name = "eye",
          .type = ArgumentType::Vector,
          .help = Text::tr("Makes the brush a cone from this point, which reaches all the hair that the mesh "
                           "does not hide. Left out, it is a sphere."),
          .unit = Unit::Metres}});
}

} // namespace

std::vector<Command> sculptCommands() {
    const QStringList names{"entity", "groom"};
    return {
        {.name = "groom_brush",
         .help =
             Text::tr("Sculpts the guides, in a layer over the shape that the fields give. Roots stay fixed, "
                      "hair stays outside the skin, and only cut, grow, shrink and move change its length."),
         .arguments = brushArguments(),
         .replies = names + QStringList{"layer", "guidesBrushed"} + groomCountKeys(),
         .body = brushGroom},
        {.name = "groom_thaw",
         .help = Text::tr("Unfreezes every frozen guide."),
         .arguments = {entityArgument(), groomArgument()},
         .replies = names + groomCountKeys(),
         .body = unfreezeGroom},
        {.name = "groom_part",
         .help =
             Text::tr("Draws a parting: no strand blends guides or joins a clump across it, and hair falls "
                      "away to each side. One from front to back over a head replaces the automatic one."),
         .arguments = {entityArgument(), groomArgument(),
                       pointsArgument(
                           Text::tr("Two or more, in world space. The line follows the skin between them.")),
                       mirrorArgument()},
         .replies = names + QStringList{"partings"} + groomCountKeys(),
         .body = drawParting},
        {.name = "groom_unpart",
         .help = Text::tr("Removes drawn partings."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "index",
                        .type = ArgumentType::Int,
                        .help = Text::tr("Which, from 0 in the order that they were drawn. Left out: all."),
                        .range = {0, std::numeric_limits<int>::max()}}},
         .replies = names + groomCountKeys(),
         .body = removeParting},
    };
}

} // namespace coif
