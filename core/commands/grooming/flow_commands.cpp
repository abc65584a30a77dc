#include "core/base/error.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/guides/skin_flow.h"
#include "core/groom/surface/parting_line.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

constexpr float defaultFlowRadius = 0.03f;

Json flowReply(const EditedGroom& edited) {
    Json reply = namesReply(edited.entity, edited.groom);
    reply["strokes"] = edited.groom.paintAndSculpt.flow.strokes.size();
    reply["whorls"] = edited.groom.paintAndSculpt.flow.whorls.size();
    return reply;
}

void warnIfFlowIsUnused(const GroomFields& fields, Call& call) {
    if (fields.isTied() || !fields.source.isEmpty())
        call.warnings << Text::tr(
            "Hair that is tied, or that takes its guides from a file, does not follow the "
            "flow. The flow is kept for when the hair is loose.");
}

/// The index that an argument gives into a list of strokes or whorls.
std::ptrdiff_t indexAmong(std::size_t count, const JsonValue& index) {
    if (count == 0)
        index.refuse(Text::tr("left out, since the groom has none"));
    return index.toInt({0, double(count - 1)});
}

Json drawFlowStroke(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Surface& surface = brushed.surface();
    const float radius = call.arguments["radius"].toFloat() / surface.meshUnit();
    std::vector<vec3> points = brushed.pointsOf(call.arguments["points"]);
    std::vector<FlowStroke>& strokes = brushed.groom.paintAndSculpt.flow.strokes;
    strokes.push_back({partingThrough(surface, points), radius});
    if (strokes.back().points->empty())
        call.arguments["points"].refuse(Text::tr("two or more points that lead along the mesh"));
    if (call.arguments["mirror"].toBool()) {
        const mat4 mirror = mirrorOf(*brushed.grown.geometry);
        for (vec3& point : points)
            point = transformPoint(mirror, point);
        if (const FlowStroke twin{partingThrough(surface, points), radius}; !twin.points->empty())
            strokes.push_back(twin);
    }
    warnIfFlowIsUnused(brushed.groom.fields, call);
    draft.label = Text::tr("Draw a flow stroke");
    return flowReply(brushed);
}

/// The whorl that the arguments choose, which is made if it is new.
Whorl& whorlToSet(const BrushedGroom& brushed, Call& call) {
    DrawnFlow& flow = brushed.groom.paintAndSculpt.flow;
    const float unit = brushed.surface().meshUnit();
    const auto index = call.arguments.find("index");
    if (!call.arguments["crown"].toBool())
        return index ? *(flow.whorls.begin() + indexAmong(flow.whorls.size(), *index))
                     : flow.whorls.emplace_back(Whorl{{}, defaultFlowRadius / unit, SkinFlow::naturalTurn});
    if (index)
        index->refuse(Text::tr("left out when crown is true"));
    const std::optional<SkinFlow::Spiral>& crown =
        brushed.grown.geometry->generated->style->flow->skin->crown();
    if (!crown)
        throw Error(Text::tr("\"%1\" has no crown. That needs loose hair on a head that autoScalp finds, and "
                             "naturalFlow above 0.")
                        .arg(brushed.groom.name));
    if (!flow.crown)
        flow.crown = Whorl{{}, crown->radius / unit, crown->turn};
    return *flow.crown;
}

Json setWhorl(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Surface& surface = brushed.surface();
    const std::optional<TrianglePoint> place =
        surface.tree().closest(brushed.pointOf(call.arguments["position"].toVector()));
    if (!place)
        call.arguments["position"].refuse(Text::tr("a point near the mesh"));
    Whorl& whorl = whorlToSet(brushed, call);
    whorl.centre = surface.toSkin(*place);
    if (const auto radius = call.arguments.find("radius"))
        whorl.radius = radius->toFloat() / surface.meshUnit();
    if (const auto turn = call.arguments.find("turn"))
        whorl.turn = turn->toFloat();
    warnIfFlowIsUnused(brushed.groom.fields, call);
    draft.label = Text::tr("Place a whorl");
    return flowReply(brushed);
}

Json deleteFlow(Draft& draft, Call& call) {
    const EditedGroom edited(draft, call);
    DrawnFlow& flow = edited.groom.paintAndSculpt.flow;
    if (flow.isEmpty())
        throw Error(Text::tr("The groom has no drawn flow. A head's own is the field \"naturalFlow\"."));
    const auto stroke = call.arguments.find("stroke");
    const auto whorl = call.arguments.find("whorl");
    const auto crown = call.arguments.find("crown");
    if (stroke)
        flow.strokes.erase(flow.strokes.begin() + indexAmong(flow.strokes.size(), *stroke));
    if (whorl)
        flow.whorls.erase(flow.whorls.begin() + indexAmong(flow.whorls.size(), *whorl));
    if (crown && crown->toBool())
        flow.crown.reset();
    if (!stroke && !whorl && !crown)
        flow = {.coat = flow.coat};
    draft.label = Text::tr("Remove flow");
    return flowReply(edited);
}

} // namespace

std::vector<Command> flowCommands() {
    const QStringList replies = QStringList{"entity", "groom", "strokes", "whorls"} + groomCountKeys();
    constexpr Range radii{1e-5, 1e4};
    constexpr Range indices{0, std::numeric_limits<int>::max()};
    return {
        {.name = "flow_stroke",
         .help =
             Text::tr("Draws a line on the skin that hair lies along, from its first point toward its last. "
                      "A later stroke overrides an earlier one."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       pointsArgument(
                           Text::tr("Two or more, in world space. The line follows the skin between them.")),
                       {.name = "radius",
                        .type = ArgumentType::Float,
                        .help = Text::tr("Only hair that is rooted this near to the line turns."),
                        .range = radii,
                        .unit = Unit::Metres,
                        .fallback = defaultFlowRadius},
                       mirrorArgument()},
         .replies = replies,
         .body = drawFlowStroke},
        {.name = "flow_whorl",
         .help = Text::tr("Adds a whorl, which hair spirals out of, or moves one."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "position",
                        .type = ArgumentType::Vector,
                        .help = Text::tr("In world space. The whorl goes on the nearest skin."),
                        .presence = Presence::Required,
                        .unit = Unit::Metres},
                       {.name = "radius",
                        .type = ArgumentType::Float,
                        .help = Text::tr("How far out the hair spirals. Left out: 0.03, or as it was."),
                        .range = radii,
                        .unit = Unit::Metres},
                       {.name = "turn",
                        .type = ArgumentType::Float,
                        .help =
                            Text::tr("Seen from outside, 1 winds tightly clockwise, -1 the other way, and 0 "
                                     "streams straight out. Left out: 0.7, or as it was."),
                        .range = {-1, 1}},
                       {.name = "index",
                        .type = ArgumentType::Int,
                        .help = Text::tr("Changes this whorl, from 0 in the order that they were added."),
                        .range = indices},
                       {.name = "crown",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("Changes the head's own whorl, from which all its hair streams."),
                        .fallback = false}},
         .replies = replies,
         .body = setWhorl},
        {.name = "flow_delete",
         .help =
             Text::tr("Removes a flow stroke or a whorl. With none named, it removes all the drawn flow."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "stroke",
                        .type = ArgumentType::Int,
                        .help = Text::tr("Which stroke, from 0 in the order that they were drawn."),
                        .range = indices},
                       {.name = "whorl",
                        .type = ArgumentType::Int,
                        .help = Text::tr("Which whorl, from 0 in the order that they were added."),
                        .range = indices},
                       {.name = "crown",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("Puts the head's own whorl back in its natural place.")}},
         .replies = replies,
         .body = deleteFlow},
    };
}

} // namespace coif
