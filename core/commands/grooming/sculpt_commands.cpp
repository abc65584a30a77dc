#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/parting_line.h"
#include "core/brushes/sculpt_stroke.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/mirror.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

/// The index of the named layer, or of the top layer if `name` is empty. A layer that does not exist is
/// created.
std::size_t layerToBrush(std::vector<SculptLayer>& layers, const QString& name) {
    const auto found = name.isEmpty() && !layers.empty()
                           ? layers.end() - 1
                           : std::ranges::find(layers, name, &SculptLayer::name);
    if (found == layers.end()) {
        if (!name.isEmpty() && name.trimmed().isEmpty())
            throw Error(Text::tr("A name cannot be empty."));
        // Not translated: a script must find the same name in any language.
        layers.push_back({.name = name.isEmpty() ? "Layer 1" : name});
        return layers.size() - 1;
    }
    if (!found->isActive())
        throw Error(Text::tr("The layer \"%1\" is hidden or has no weight, so brushing it would show "
                             "nothing. Show it, or brush another.")
                        .arg(found->name));
    return std::size_t(found - layers.begin());
}

Json brushGroom(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Stroke stroke = readStroke(call.arguments, brushed);
    GuideBrush brush{chosenBrush(call.arguments["brush"], BrushTarget::Guides),
                     call.arguments["invert"].toBool()};
    if (const auto eye = call.arguments.find("eye"))
        brush.eye = brushed.pointOf(eye->toVector());

    PaintAndSculpt paintAndSculpt = brushed.groom.paintAndSculpt;
    const bool usesLayer = brush.usesLayer();
    const std::size_t layer =
        usesLayer ? layerToBrush(paintAndSculpt.layers, call.arguments.textOrEmpty("layer")) : 0;
    const std::size_t reached =
        brushGuides(brushed.grown, brush, stroke, paintAndSculpt, layer, call.progress);
    Json reply = namesReply(brushed.entity, brushed.groom);
    reply["layer"] = usesLayer ? toJson(paintAndSculpt.layers[layer].name) : Json();
    reply["guidesBrushed"] = reached;
    if (reached > 0)
        brushed.groom.paintAndSculpt = std::move(paintAndSculpt);
    else if (stroke.done == 0 && brush.drags() && stroke.points.size() == 1)
        call.warnings << Text::tr("A comb needs at least two points: it moves hair from one to the next.");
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
    draft.label = Text::tr("Draw a parting");
    Json reply = namesReply(brushed.entity, brushed.groom);
    reply["partings"] = partings.size();
    return reply;
}

/// Runs an edit of the paint and sculpt data that needs no mesh.
Json changePaintAndSculpt(Draft& draft, Call& call, const QString& label,
                          const std::function<void(PaintAndSculpt&)>& change) {
    const auto [entity, groom] = EditedGroom(draft, call);
    change(groom.paintAndSculpt);
    draft.label = label;
    return namesReply(entity, groom);
}

Json removeParting(Draft& draft, Call& call) {
    return changePaintAndSculpt(
        draft, call, Text::tr("Remove a parting"), [&](PaintAndSculpt& paintAndSculpt) {
            std::vector<Parting>& partings = paintAndSculpt.partings;
            if (partings.empty())
                throw Error(
                    Text::tr("The groom has no drawn parting. The automatic one is the field \"parting\"."));
            if (const auto index = call.arguments.find("index"))
                partings.erase(partings.begin() + index->toInt({0, double(partings.size() - 1)}));
            else
                partings.clear();
        });
}

Json unfreezeGroom(Draft& draft, Call& call) {
    return changePaintAndSculpt(draft, call, Text::tr("Unfreeze"),
                                [](PaintAndSculpt& paintAndSculpt) { paintAndSculpt.frozen = {}; });
}

std::vector<Argument> brushArguments() {
    return strokeArguments(
        {{.name = "brush",
          .type = ArgumentType::Choice,
          .help = Text::tr("cut ends each guide where it enters the brush. add and delete go by roots. A "
                           "frozen guide is safe from the others."),
          .presence = Presence::Required,
          .options = namesOf(sculptBrushes())},
         {.name = "layer",
          .help = Text::tr("The sculpt layer, which is made if it is absent. Left out: the top one.")},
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
                      "hair stays outside the skin, and only cut, grow and shrink change its length."),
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
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "points",
                        .type = ArgumentType::Points,
                        .help =
                            Text::tr("Two or more, in world space. The line follows the skin between them."),
                        .presence = Presence::Required,
                        .unit = Unit::Metres},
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
