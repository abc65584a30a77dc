#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/brushes/mirroring.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/guides/skin_flow.h"

#include <algorithm>

namespace coif {
namespace {

QStringList sideNames() {
    return {"+x", "-x", "both"};
}

Mirroring mirroringOf(const BrushedGroom& brushed, const JsonValue& arguments) {
    return {*brushed.grown.geometry, MirrorFrom(arguments["from"].toChoice(sideNames()))};
}

Json mirrorMap(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const MapId map = mapOf(call.arguments, brushed.groom);
    for (PaintMap& channel : brushed.channelsToPaint(map))
        channel = mirroringOf(brushed, call.arguments).of(channel, call.progress);
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Mirror %1").arg(map.label());
    return namesReply(brushed.entity, brushed.groom);
}

Json mirrorLayer(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    std::vector<SculptLayer>& layers = brushed.groom.paintAndSculpt.layers;
    const auto index = std::size_t(call.arguments["layer"].toChoice(namesOf(layers)));
    const Mirroring mirroring = mirroringOf(brushed, call.arguments);
    mirroring.mirrorGuideLists(layers[index]);
    mirroring.mirrorEdits(layers[index], index, *brushed.regrown().geometry);
    mirroring.mirrorCuts(
        std::span(layers).subspan(index, 1), brushed.grown, [&] { return brushed.regrown(); }, call.progress);
    draft.label = Text::tr("Mirror %1").arg(layers[index].name);
    return namesReply(brushed.entity, brushed.groom);
}

void mirrorFields(GroomFields& fields, const GroomGeometry& geometry) {
    // Adding 0 turns a negative zero into a plain one.
    for (float* across :
         {&fields.direction.x, &fields.maskDirection.x, &fields.partingOffset, &fields.topSweepAngle})
        *across = -*across + 0.0f;
    if (const Surface* surface = geometry.surface.get(); surface && fields.ponytailPosition)
        fields.ponytailPosition = surface->toMeshPoint(
            transformPoint(mirrorOf(geometry), surface->fromMeshPoint(*fields.ponytailPosition)));
    fields.importMirror = !fields.source.isEmpty() && !fields.importMirror;
    for (Tie& tie : fields.ties) {
        for (std::vector<vec3>* places : {&tie.points, &tie.claim}) {
            for (vec3& place : *places)
                place.x = -place.x;
        }
    }
}

void mirrorFlow(DrawnFlow& flow, const Mirroring& mirroring, const GroomGeometry& geometry) {
    // A head's own crown lies to one side.
    const std::optional<Flow>& grown = geometry.generated->style->flow;
    if (grown && grown->skin->crown() && !flow.crown) {
        const SkinFlow::Spiral& crown = *grown->skin->crown();
        flow.crown = Whorl{geometry.surface->toSkin(crown.centre),
                           crown.radius / geometry.surface->meshUnit(), crown.turn};
    }
    const auto mirrorWhorl = [&](Whorl& whorl) {
        whorl = {mirroring.imageOf(whorl.centre), whorl.radius, -whorl.turn};
    };
    for (FlowStroke& stroke : flow.strokes)
        stroke.points = mirroring.of(stroke.points);
    std::ranges::for_each(flow.whorls, mirrorWhorl);
    if (flow.crown)
        mirrorWhorl(*flow.crown);
}

Json mirrorGroom(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const GroomGeometry& geometry = *brushed.grown.geometry;
    const Mirroring mirroring(geometry, MirrorFrom::BothSides);
    PaintAndSculpt& own = brushed.groom.paintAndSculpt;
    mirrorFields(brushed.groom.fields, geometry);
    if (geometry.surface) {
        const bool isCounted = own.countedDensity == own.map(MapKind::Density);
        for (const MapId& map : own.mapIds()) {
            for (PaintMap& channel : own.channels(map))
                channel = mirroring.of(channel, call.progress);
        }
        own.countedDensity =
            isCounted ? own.map(MapKind::Density) : mirroring.of(own.countedDensity, call.progress);
    }
    for (Parting& parting : own.partings)
        parting = mirroring.of(parting);
    mirrorFlow(own.flow, mirroring, geometry);
    own.frozen.anchors = mirroring.of(own.frozen.anchors);
    for (SculptLayer& layer : own.layers)
        mirroring.mirrorGuideLists(layer);
    for (std::size_t i = 0; i < own.layers.size(); ++i)
        mirroring.mirrorEdits(own.layers[i], i, *brushed.regrown().geometry);
    mirroring.mirrorCuts(own.layers, brushed.grown, [&] { return brushed.regrown(); }, call.progress);
    draft.label = Text::tr("Mirror %1").arg(brushed.groom.name);
    return namesReply(brushed.entity, brushed.groom);
}

} // namespace

std::vector<Command> mirrorCommands() {
    const QStringList replies = QStringList{"entity", "groom"} + groomCountKeys();
    const Argument from{
        .name = "from",
        .type = ArgumentType::Choice,
        .help = Text::tr("The side that is copied onto the other; +x is a head's own left. both swaps them."),
        .options = sideNames(),
        .fallback = int(MirrorFrom::BothSides)};
    return {
        {.name = "map_mirror",
         .help = Text::tr("Mirrors a map's paint."),
         .arguments = {entityArgument(), groomArgument(), mapArgument(), from},
         .replies = replies,
         .body = mirrorMap},
        {.name = "layer_mirror",
         .help = Text::tr("Mirrors the shapes that a sculpt layer gives the guides."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "layer",
                        .help = Text::tr("The layer's name."),
                        .presence = Presence::Required},
                       from},
         .replies = replies,
         .body = mirrorLayer},
        {.name = "groom_mirror",
         .help =
             Text::tr("Swaps a groom's left and right: its fields, maps, partings, flow, ties and layers."),
         .arguments = {entityArgument(), groomArgument()},
         .replies = replies,
         .body = mirrorGroom},
    };
}

} // namespace coif
