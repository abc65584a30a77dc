#include "render/overlay/lines.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/guides/guides.h"
#include "core/groom/guides/skin_flow.h"
#include "core/groom/surface/surface.h"

#include <algorithm>

namespace coif {
namespace {

constexpr vec4 partingColor{255, 236, 110, 255};
constexpr vec4 flowColor{120, 255, 200, 255};
constexpr vec4 flowFieldColor{120, 255, 200, 150};
constexpr vec4 markedColor{255, 105, 95, 255};
constexpr vec4 draftColor{255, 255, 255, 255};
constexpr vec4 outlineColor{0, 0, 0, 130};

void addLine(std::vector<LineSegment>& lines, std::span<const vec3> points, float width, vec4 color) {
    for (std::size_t i = 1; i < points.size(); ++i)
        lines.push_back({points[i - 1], width, points[i], bytesOf(color)});
}

void addOutlined(std::vector<LineSegment>& lines, std::span<const vec3> points, vec4 color) {
    addLine(lines, points, 4, outlineColor);
    addLine(lines, points, 2, color);
}

/// The two barbs of an arrow that lies on the skin and ends at `tip`.
std::array<vec3, 3> arrowhead(vec3 tip, vec3 shaft, vec3 normal) {
    const vec3 aside = 0.5f * glm::cross(shaft, normal);
    return {tip - shaft + aside, tip, tip - shaft - aside};
}

/// An arrow at each guide's root, the way that the guide sets off along the skin before any sculpting.
void addFlowField(std::vector<LineSegment>& lines, const GroomGeometry& geometry) {
    const Guides& guides = *geometry.unsculpted;
    const float size = 0.7f * geometry.generated->style->spacing;
    const std::vector<GuideState> states = guideStates(geometry, {});
    for (std::size_t i = 0; i < guides.count(); ++i) {
        if (!isInSight(states[i]))
            continue;
        const vec3 normal = guides.rootNormals[i];
        const vec3 root(guides.guide(i)[0].position);
        const vec3 heading = normalizeOr(vec3(guides.guide(i)[1].position) - root, normal);
        const vec3 shaft = size * (heading - normal * glm::dot(heading, normal));
        const vec3 start = root + 0.15f * size * normal;
        addLine(lines, std::array{start, start + shaft}, 1, flowFieldColor);
        addLine(lines, arrowhead(start + shaft, 0.3f * shaft, normal), 1, flowFieldColor);
    }
}

/// Three arms that wind the way that the whorl turns.
void addWhorl(std::vector<LineSegment>& lines, const SkinFlow::Spiral& whorl, vec4 color) {
    const vec3 normal = whorl.centre.normal;
    const vec3 across = perpendicular(normal, vec3(1, 0, 0));
    for (int arm = 0; arm < 3; ++arm) {
        std::array<vec3, 10> points{};
        for (std::size_t k = 0; k < points.size(); ++k) {
            const float out = float(k) / float(points.size() - 1);
            const float angle = 2 * pi * float(arm) / 3 + 3 * whorl.turn * out;
            const vec3 radial = std::cos(angle) * across + std::sin(angle) * glm::cross(across, normal);
            points[k] = whorl.centre.position + whorl.radius * (0.4f * out * radial + 0.02f * normal);
        }
        addOutlined(lines, points, color);
    }
}

void addFlow(std::vector<LineSegment>& lines, const GroomGeometry& geometry, std::optional<FlowPart> marked) {
    using Kind = FlowPart::Kind;
    const SkinFlow& flow = *geometry.generated->style->flow->skin;
    const auto colorOf = [&](FlowPart part) { return part == marked ? markedColor : flowColor; };
    addFlowField(lines, geometry);
    for (std::size_t i = 0; i < flow.strokes().size(); ++i) {
        const SkinFlow::Line& stroke = flow.strokes()[i];
        std::vector<vec3> points(stroke.points.size());
        std::ranges::transform(stroke.points, points.begin(), &SkinFlow::Place::position);
        const vec3 heading = normalizeOr(points.back() - points[points.size() - 2], vec3(0));
        addOutlined(lines, points, colorOf({Kind::Stroke, i}));
        addOutlined(lines,
                    arrowhead(points.back(), 0.3f * stroke.radius * heading, stroke.points.back().normal),
                    colorOf({Kind::Stroke, i}));
    }
    for (std::size_t i = 0; i < flow.whorls().size(); ++i)
        addWhorl(lines, flow.whorls()[i], colorOf({Kind::Whorl, i}));
    if (flow.crown())
        addWhorl(lines, *flow.crown(), colorOf({Kind::Crown, 0}));
}

} // namespace

std::vector<LineSegment> overlayLines(const GrownGroom& groom, const OverlayInput& input) {
    const GroomGeometry& geometry = *groom.geometry;
    std::vector<LineSegment> lines;
    if (input.showsFlow && geometry.mask)
        addFlow(lines, geometry, input.markedFlow);
    for (std::size_t i = 0; geometry.mask && i < geometry.paintAndSculpt.partings.size(); ++i) {
        std::vector<vec3> points;
        for (const SkinPoint& point : *geometry.paintAndSculpt.partings[i])
            points.push_back(geometry.surface->fromMeshPoint(point.position));
        addOutlined(lines, points, i == input.markedParting ? markedColor : partingColor);
    }
    for (const std::vector<vec3>& draft : input.draftLines)
        addOutlined(lines, draft, draftColor);
    return lines;
}

} // namespace coif
