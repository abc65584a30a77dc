#include "core/base/error.h"
#include "core/brushes/area_paint.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/grooming/paint_arguments.h"
#include "core/commands/grooming/stroke_arguments.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/surface/parting_line.h"

namespace coif {
namespace {

/// The points that the arguments give and, with `mirror`, their images.
std::vector<std::vector<vec3>> withImages(std::vector<vec3> points, const BrushedGroom& brushed,
                                          const JsonValue& arguments) {
    std::vector<std::vector<vec3>> lists{points};
    if (arguments["mirror"].toBool()) {
        const mat4 mirror = mirrorOf(*brushed.grown.geometry);
        for (vec3& point : points)
            point = transformPoint(mirror, point);
        lists.push_back(std::move(points));
    }
    return lists;
}

using MakeAreas = std::function<std::vector<PaintArea>(const BrushedGroom&, const Surface&)>;

Json paintAreas(Draft& draft, Call& call, const MakeAreas& makeAreas) {
    const BrushedGroom brushed(draft, call);
    const MapId map = mapOf(call.arguments, brushed.groom);
    const auto [brush, values] = paintChoiceOf(call.arguments, map);
    const auto* lays = std::get_if<LaysPaint>(&brush.effect);
    if (!lays || lays->speckles)
        call.arguments["mode"].refuse(Text::tr("paint, erase or clear"));
    const std::span<PaintMap> channels = brushed.channelsToPaint(map);
    const Surface& surface = *brushed.grown.geometry->surface;
    for (const PaintArea& area : makeAreas(brushed, surface)) {
        for (std::size_t i = 0; i < channels.size(); ++i)
            channels[i] = paintedOver(channels[i], surface, area, lays->paint(values[i]),
                                      call.arguments["strength"].toFloat(), call.progress);
    }
    brushed.dropIfUnchanged();
    draft.label = Text::tr("Paint %1").arg(map.label());
    return namesReply(brushed.entity, brushed.groom);
}

Json fillLasso(Draft& draft, Call& call) {
    return paintAreas(draft, call, [&](const BrushedGroom& brushed, const Surface& surface) {
        std::vector<vec3> points = brushed.pointsOf(call.arguments["points"]);
        if (points.size() < 3)
            call.arguments["points"].refuse(Text::tr("three or more points"));
        points.push_back(brushed.pointOf(call.arguments["eye"].toVector()));
        std::vector<PaintArea> areas;
        for (const std::vector<vec3>& withEye : withImages(std::move(points), brushed, call.arguments)) {
            const auto corners = std::span(withEye).first(withEye.size() - 1);
            areas.push_back(lassoArea(surface, Sight(withEye.back(), corners), corners,
                                      call.arguments["through"].toBool()));
        }
        return areas;
    });
}

Json paintGradient(Draft& draft, Call& call) {
    return paintAreas(draft, call, [&](const BrushedGroom& brushed, const Surface& surface) {
        const std::vector<vec3> ends = brushed.pointsOf(call.arguments["points"]);
        if (ends.size() != 2 ||
            !(glm::distance(ends[0], ends[1]) > 0.01f * surface.mesh().bounds.longestSide()))
            call.arguments["points"].refuse(
                Text::tr("two points that are at least a hundredth of the mesh apart"));
        return std::vector{gradientArea(ends[0], ends[1])};
    });
}

Json placeRootsOnLine(Draft& draft, Call& call) {
    const BrushedGroom brushed(draft, call);
    const Surface& surface = brushed.surface();
    PaintMap& density = brushed.channelsToPaint(MapKind::Density).front();
    if (density.ground != Paint::solid(0) || density.invertsBelow)
        density = {.ground = Paint::solid(0)};
    const float width = call.arguments["width"].toFloat();
    for (const std::vector<vec3>& points :
         withImages(brushed.pointsOf(call.arguments["points"]), brushed, call.arguments)) {
        // A thin line must lie on the skin all along, so it is laid there at points as close as it is wide.
        std::vector<vec3> line = lineOverSkin(surface, points);
        if (line.empty())
            call.arguments["points"].refuse(Text::tr("two or more points that lead along the mesh"));
        line = evenlySpaced(line, 2 + std::size_t(std::min(lengthOfLine(line) / width, 400.0f)));
        for (vec3& point : line)
            point = surface.tree().closest(point).value_or(TrianglePoint()).position;
        density = paintedOver(density, surface, lineArea(std::move(line), width), vec2(1), 1, call.progress);
    }
    recount(brushed.groom);
    draft.label = Text::tr("Place roots along a line");
    return namesReply(brushed.entity, brushed.groom);
}

std::vector<Argument> areaArguments(std::initializer_list<Argument> own) {
    std::vector<Argument> arguments{entityArgument(),
                                    groomArgument(),
                                    mapArgument(),
                                    paintValueArgument(),
                                    paintColorArgument(),
                                    paintModeArgument(),
                                    {.name = "strength",
                                     .type = ArgumentType::Float,
                                     .help = Text::tr("The paint's opacity."),
                                     .fallback = 1.0f}};
    arguments.insert(arguments.end(), own);
    return arguments;
}

} // namespace

std::vector<Command> areaCommands() {
    const QStringList replies = QStringList{"entity", "groom"} + groomCountKeys();
    return {
        {.name = "map_lasso",
         .help = Text::tr("Paints all the skin that appears inside a polygon."),
         .arguments =
             areaArguments({pointsArgument(Text::tr("Its corners, in world space and at any depth.")),
                            eyeArgument(), throughArgument(), mirrorArgument()}),
         .replies = replies,
         .body = fillLasso},
        {.name = "map_gradient",
         .help = Text::tr("Paints the whole mesh up to one point, and fades the paint out toward another."),
         .arguments = areaArguments(
             {pointsArgument(Text::tr("Where the fade starts and where it ends, in world space."))}),
         .replies = replies,
         .body = paintGradient},
        {.name = "groom_root_line",
         .help = Text::tr(
             "Places roots along a line on the skin, as lashes are. All of the groom's strands grow from its "
             "lines: the first one replaces the density map."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       pointsArgument(
                           Text::tr("Two or more, in world space. The line follows the skin between them.")),
                       {.name = "width",
                        .type = ArgumentType::Float,
                        .help = Text::tr("The width of the line."),
                        .range = {1e-4, 1e4},
                        .unit = Unit::Metres,
                        .fallback = 0.0015f},
                       mirrorArgument()},
         .replies = replies,
         .body = placeRootsOnLine},
    };
}

} // namespace coif
