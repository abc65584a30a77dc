#include "core/base/error.h"
#include "core/brushes/area_paint.h"
#include "core/brushes/line_cut.h"
#include "core/commands/grooming/guide_arguments.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/grown/mirror.h"

#include <algorithm>

namespace coif {
namespace {

/// The section in which drawn clumps stay out of a groom's ties. Not translated: a script must find the same
/// name in any language.
constexpr QLatin1StringView loosePieces{"Loose pieces"};

Json listGuides(Call& call) {
    const Document document = call.session.document();
    const Entity& entity = entityNamed(document, call.arguments["entity"].toText());
    const Groom& groom = groomNamed(entity, call.arguments.textOrEmpty("groom"));
    const GrownGroom grown = call.session.grower().groom(document, entity, groom, call.progress);
    const GroomGeometry& geometry = *grown.geometry;
    const auto section = call.arguments.find("section");
    const NamedMap* map =
        section && geometry.mask ? geometry.paintAndSculpt.namedMap(section->toText()) : nullptr;
    if (section && !map)
        section->refuse(Text::tr("the name of a map of grown hair that map_create added"));

    Json list = Json::array();
    for (std::size_t i = 0; i < geometry.guides->count(); ++i) {
        if (const Root& root = geometry.generated->roots[i];
            map && map->valueAt(root.triangle, root.barycentric) < 0.5f)
            continue;
        std::vector<vec3> points;
        for (const CurvePoint& point : geometry.guides->guide(i))
            points.push_back(transformPoint(grown.toWorld, vec3(point.position)));
        list.push_back({{"id", geometry.guides->publicId(i)},
                        {"points", toJson(points)},
                        {"locked", geometry.guides->frozen[i] >= 0.5f}});
    }
    Json reply = namesReply(entity, groom);
    reply["guides"] = std::move(list);
    return reply;
}

/// In the space that the hair grows in.
std::vector<vec3> pathOf(const JsonValue& points, const BrushedGroom& brushed) {
    std::vector<vec3> path = brushed.pointsOf(points);
    const float length = lengthOfLine(path);
    if (!(length > 0) ||
        length > 100 * std::max(brushed.grown.geometry->meshSize, brushed.grown.geometry->guides->length))
        points.refuse(Text::tr("two or more different points, of about the size of the groom"));
    return path;
}

/// Adds guides at the roots that are nearest to these points, and returns the groom as it then grows.
/// `indices` gets theirs.
GrownGroom addGuides(const BrushedGroom& brushed, SculptLayer& layer, std::span<const vec3> points,
                     std::vector<std::size_t>& indices) {
    const GeneratedGuides& generated = *brushed.grown.geometry->generated;
    const GuideStyle& style = *generated.style;
    std::vector<Root> roots = generated.roots;
    if (roots.empty() || roots.size() + points.size() > Guides::mostGuides)
        throw Error(Text::tr("A guide can be added only to a groom that has hair, and fewer than %L1 guides.")
                        .arg(Guides::mostGuides));
    std::vector<SkinPoint> added = *layer.addedGuides;
    for (const vec3 point : points) {
        // Guides are told apart by their roots, so one that would share a root is moved a hair's breadth.
        Root root = style.rootNear(point);
        const auto isTaken = [&](const Root& other) {
            return isSameGuide(style, skinPointOf(style, root), other);
        };
        for (int attempt = 1; attempt < 32 && std::ranges::any_of(roots, isTaken); ++attempt)
            root = style.rootNear(
                point + perpendicular(root.normal == vec3(0) ? vec3(0, 1, 0) : root.normal, vec3(1, 0, 0)) *
                            (0.06f * style.spacing * float(attempt)));
        roots.push_back(root);
        added.push_back(skinPointOf(style, root));
    }
    layer.addedGuides = Shared(std::move(added));
    GrownGroom grown = brushed.regrown();
    const std::vector<Root>& now = grown.geometry->generated->roots;
    for (const Root& root : std::span(roots).last(points.size())) {
        const auto distance = [&](const Root& other) { return glm::distance(other.position, root.position); };
        indices.push_back(std::size_t(std::ranges::min_element(now, {}, distance) - now.begin()));
    }
    return grown;
}

Json idsReply(const BrushedGroom& brushed, const Guides& guides, std::span<const std::size_t> indices) {
    Json reply = namesReply(brushed.entity, brushed.groom);
    reply["ids"] = Json::array();
    for (const std::size_t guide : indices)
        reply["ids"].push_back(guides.publicId(guide));
    return reply;
}

Json setGuides(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    PaintAndSculpt& paintAndSculpt = brushed.groom.paintAndSculpt;
    const std::vector<JsonValue> items = call.arguments["guides"].items();
    if (items.empty()) {
        brushed.dropIfUnchanged();
        return idsReply(brushed, *brushed.grown.geometry->guides, {});
    }
    const std::size_t layer = layerToBrush(paintAndSculpt.layers, call.arguments);
    std::vector<std::vector<vec3>> paths;
    std::vector<vec3> newRoots;
    std::vector<JsonValue> ids;
    for (const JsonValue& item : items) {
        paths.push_back(pathOf(item["points"], brushed));
        if (const auto id = item.find("id"))
            ids.push_back(*id);
        else
            newRoots.push_back(paths.back().front());
    }
    std::vector<std::size_t> added;
    const GrownGroom grown =
        newRoots.empty() ? brushed.grown : addGuides(brushed, paintAndSculpt.layers[layer], newRoots, added);
    const Guides& guides = *grown.geometry->guides;
    const std::vector<std::size_t> named = guidesWithIds(ids, guides);

    LayerWriter writer(*grown.geometry, paintAndSculpt, layer);
    std::vector<std::size_t> indices;
    auto nextNamed = named.begin();
    auto nextAdded = added.cbegin();
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto id = items[i].find("id");
        const std::size_t guide = indices.emplace_back(id ? *nextNamed++ : *nextAdded++);
        if (id && guides.frozen[guide] >= 0.5f)
            id->refuse(Text::tr("the id of a guide that is not locked"));
        const vec3 root(guides.guide(guide)[0].position);
        if (id && glm::distance(root, paths[i].front()) > 0.25f * grown.geometry->generated->style->spacing)
            call.warnings << Text::tr("A guide's root does not move, so it was taken for the first point.");
        paths[i].front() = root;
        writer.setPath(guide, splineThrough(paths[i], 8));
    }
    writer.store();
    draft.label = newRoots.empty() ? Text::tr("Set guides") : Text::tr("Draw a guide");
    return idsReply(brushed, guides, indices);
}

/// Takes the hair around a point out of the groom's ties.
void releaseFromTies(const BrushedGroom& brushed, vec3 point, float radius, const Progress& progress) {
    PaintAndSculpt& paintAndSculpt = brushed.groom.paintAndSculpt;
    if (!paintAndSculpt.namedMap(loosePieces))
        paintAndSculpt.namedMaps.push_back({.name = loosePieces, .isSection = true});
    PaintMap& map = brushed.channelsToPaint(MapId::fromName(loosePieces)).front();
    const vec3 onSkin = brushed.grown.geometry->generated->style->rootNear(point).position;
    map = paintedOver(map, brushed.surface(), lineArea({onSkin}, 2.2f * radius), vec2(1), 1, progress);
}

Json drawClump(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    PaintAndSculpt& paintAndSculpt = brushed.groom.paintAndSculpt;
    const std::size_t layer = layerToBrush(paintAndSculpt.layers, call.arguments);
    const float radius = call.arguments["radius"].toFloat();
    std::vector<std::vector<vec3>> paths{pathOf(call.arguments["points"], brushed)};
    if (call.arguments["mirror"].toBool()) {
        const mat4 mirror = mirrorOf(*brushed.grown.geometry);
        for (vec3& point : paths.emplace_back(std::vector(paths.front())))
            point = transformPoint(mirror, point);
    }
    std::vector<vec3> starts;
    for (const std::vector<vec3>& path : paths) {
        starts.push_back(path.front());
        if (!brushed.grown.geometry->guides->weaves.empty())
            releaseFromTies(brushed, path.front(), radius, call.progress);
    }
    std::vector<std::size_t> middles;
    const GrownGroom grown = addGuides(brushed, paintAndSculpt.layers[layer], starts, middles);
    const std::vector<Root>& roots = grown.geometry->generated->roots;

    LayerWriter writer(*grown.geometry, paintAndSculpt, layer);
    std::vector<std::size_t> taken;
    for (std::size_t p = 0; p < paths.size(); ++p) {
        const Root& middle = roots[middles[p]];
        paths[p].front() = middle.position;
        const std::vector<vec3> line = evenlySpaced(splineThrough(paths[p], 8), 64);
        for (std::size_t i = 0; i < roots.size(); ++i) {
            const vec3 offset = roots[i].position - middle.position;
            if (glm::length(offset) > radius || roots[i].section != middle.section ||
                (i != middles[p] && grown.geometry->guides->frozen[i] >= 0.5f))
                continue;
            // The clump narrows from its roots to its tip, and its outer guides end a little sooner.
            std::vector<vec3> path(line.begin(),
                                   line.end() - std::ptrdiff_t(8 * glm::length(offset) / radius));
            for (std::size_t k = 0; k < path.size(); ++k)
                path[k] += offset * (0.15f + 0.85f * std::pow(1 - float(k) / float(line.size()), 2.0f));
            writer.setPath(i, path);
            taken.push_back(i);
        }
    }
    writer.store();
    draft.label = Text::tr("Draw a clump");
    return idsReply(brushed, *grown.geometry->guides, taken);
}

Json deleteGuidesById(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Guides& guides = *brushed.grown.geometry->guides;
    std::vector<std::size_t> indices = guidesWithIds(call.arguments["ids"].items(), guides);
    std::ranges::sort(indices);
    indices.erase(std::ranges::unique(indices).begin(), indices.end());
    if (!indices.empty() && indices.size() == guides.count())
        throw Error(Text::tr("A groom must keep at least one guide."));
    if (std::erase_if(indices, [&](std::size_t guide) { return guides.frozen[guide] >= 0.5f; }) > 0)
        call.warnings << Text::tr("Locked guides were not deleted.");
    std::vector<SculptLayer>& layers = brushed.groom.paintAndSculpt.layers;
    if (!indices.empty())
        deleteGuides(*brushed.grown.geometry, indices, layers[layerToBrush(layers, call.arguments)]);
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Delete guides");
    return idsReply(brushed, guides, indices);
}

Json lockGuides(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Guides& guides = *brushed.grown.geometry->guides;
    const bool locks = call.arguments["locked"].toBool();
    const std::vector<std::size_t> indices = guidesWithIds(call.arguments["ids"].items(), guides);
    LayerWriter writer(*brushed.grown.geometry, brushed.groom.paintAndSculpt, std::nullopt);
    for (const std::size_t guide : indices)
        writer.setFrozen(guide, locks);
    writer.store();
    brushed.dropIfUnchanged();
    draft.label = locks ? Text::tr("Lock guides") : Text::tr("Unlock guides");
    return idsReply(brushed, guides, indices);
}

Json cutGroom(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const GroomGeometry& geometry = *brushed.grown.geometry;
    const CutLine line{pathOf(call.arguments["points"], brushed),
                       brushed.pointOf(call.arguments["eye"].toVector()),
                       call.arguments["feather"].toFloat(),
                       call.arguments["through"].toBool(),
                       call.arguments["mirror"].toBool() ? std::optional(mirrorOf(geometry)) : std::nullopt,
                       guideFilterOf(call.arguments, *geometry.guides)};
    PaintAndSculpt& paintAndSculpt = brushed.groom.paintAndSculpt;
    const std::size_t layers = paintAndSculpt.layers.size();
    const std::size_t count = cutAlong(
        line, brushed.grown, paintAndSculpt, layerToBrush(paintAndSculpt.layers, call.arguments),
        [&] { return brushed.regrown(); }, call.progress);
    if (count == 0) {
        paintAndSculpt.layers.resize(layers);
        call.warnings << Text::tr("No hair crosses the line, so nothing was cut.");
    }
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Cut along a line");
    Json reply = namesReply(brushed.entity, brushed.groom);
    reply["strandsCut"] = count;
    return reply;
}

} // namespace

std::vector<Command> guideCommands() {
    const QStringList names{"entity", "groom"};
    const QStringList replies = names + QStringList{"ids"} + groomCountKeys();
    const Argument ids{.name = "ids",
                       .type = ArgumentType::Ids,
                       .help = Text::tr("From guide_list."),
                       .presence = Presence::Required};
    const Argument path = pointsArgument(
        Text::tr("From the root to the tip, in world space. The curve is smooth between them."));
    return {
        {.name = "guide_list",
         .help = Text::tr(
             "Lists a groom's guides at rest as {id, points, locked}, in world space. A guide keeps its id "
             "for as long as it keeps its root."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "section",
                        .help = Text::tr("Only the guides that are rooted where this map is above a half.")}},
         .replies = names + QStringList{"guides"},
         .body = listGuides},
        {.name = "guide_set",
         .help = Text::tr("Gives guides new shapes and lengths, or adds them. No other guide moves, and none "
                          "goes into the skin."),
         .arguments =
             {entityArgument(),
              groomArgument(),
              {.name = "guides",
               .type = ArgumentType::Objects,
               .help = Text::tr("The guides to change or to add."),
               .presence = Presence::Required,
               .members = {{.name = "id",
                            .type = ArgumentType::Int,
                            .help = Text::tr(
                                "Left out, a guide is added on the skin that is nearest to the first point."),
                            .range = {0, std::numeric_limits<int>::max()}},
                           path}},
              layerArgument()},
         .replies = replies,
         .body = setGuides},
        {.name = "guide_draw",
         .help = Text::tr(
             "Draws a clump: the hair that is rooted near the first point leaves the rest, and any tie, "
             "and follows the points."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       path,
                       {.name = "radius",
                        .type = ArgumentType::Float,
                        .help = Text::tr("The radius of the patch of skin whose hair it takes."),
                        .range = {1e-5, 1e4},
                        .unit = Unit::Metres,
                        .fallback = 0.01f},
                       mirrorArgument(),
                       layerArgument()},
         .replies = replies,
         .body = drawClump},
        {.name = "guide_delete",
         .help = Text::tr("Removes guides. Their strands follow the guides that are left."),
         .arguments = {entityArgument(), groomArgument(), ids, layerArgument()},
         .replies = replies,
         .body = deleteGuidesById},
        {.name = "guide_lock",
         .help = Text::tr("Keeps guides from every brush and edit, as the freeze brush does."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       ids,
                       {.name = "locked",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("false unlocks them."),
                        .fallback = true}},
         .replies = replies,
         .body = lockGuides},
        {.name = "groom_cut",
         .help = Text::tr("Cuts each strand where it first crosses a line, as an eye sees it."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       pointsArgument(Text::tr("The line, in world space and at any depth.")),
                       eyeArgument(),
                       {.name = "feather",
                        .type = ArgumentType::Float,
                        .help = Text::tr(
                            "Strands end at random up to this far short of the line. 0 is a blunt cut."),
                        .range = {0, 1e4},
                        .unit = Unit::Metres,
                        .fallback = 0.0f},
                       throughArgument(),
                       mirrorArgument(),
                       guideFilterArgument(),
                       layerArgument()},
         .replies = names + QStringList{"strandsCut"} + groomCountKeys(),
         .body = cutGroom},
    };
}

} // namespace coif
