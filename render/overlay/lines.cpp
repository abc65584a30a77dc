#include "render/overlay/lines.h"

#include "core/groom/binding/binding.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "core/groom/guides/guides.h"
#include "core/groom/surface/surface.h"

#include <algorithm>

namespace coif {
namespace {

constexpr vec4 guideColor{255, 190, 110, 70};
constexpr vec4 frozenColor{110, 215, 255, 190};
constexpr vec4 partingColor{255, 236, 110, 255};
constexpr vec4 markedColor{255, 105, 95, 255};
constexpr vec4 draftColor{255, 255, 255, 255};
constexpr vec4 outlineColor{0, 0, 0, 130};

void addLine(std::vector<LineSegment>& lines, std::span<const vec3> points, float width, vec4 color) {
    const std::array bytes{std::uint8_t(color.r), std::uint8_t(color.g), std::uint8_t(color.b),
                           std::uint8_t(color.a)};
    for (std::size_t i = 1; i < points.size(); ++i)
        lines.push_back({points[i - 1], width, points[i], bytes});
}

void addParting(std::vector<LineSegment>& lines, std::span<const vec3> points, vec4 color) {
    addLine(lines, points, 4, outlineColor);
    addLine(lines, points, 2, color);
}

/// Which guides lead any strand. Guides also exist where the density map leaves no strands, ready for
/// painting.
std::vector<bool> followedGuides(const GroomGeometry& geometry) {
    const bool isPainted = !geometry.paintAndSculpt.map(MapKind::Density).isClear();
    std::vector<bool> isFollowed(geometry.guides->count(), !isPainted);
    for (std::size_t chunk = 0; isPainted && chunk < geometry.binding->strands.chunkCount(); ++chunk) {
        for (const StrandRecord& record : geometry.binding->strands.chunk(chunk))
            isFollowed[leadGuide(record)] = true;
    }
    return isFollowed;
}

void addGuides(std::vector<LineSegment>& lines, const GrownGroom& groom, GuideDisplay display) {
    const Guides& guides = *groom.geometry->guides;
    // Curls use up a strand's length, so strands reach only this far along their guides.
    const float steps = strandShape(groom).reach * float(guides.pointsPerGuide - 1);
    if (display == GuideDisplay::Frozen && groom.geometry->paintAndSculpt.frozen.edits.isEmpty())
        return;
    const std::vector<bool> isFollowed = followedGuides(*groom.geometry);
    // Long guides overlap by the dozen and would hide the hair, while short ones stand alone.
    const float opacity = strandShape(groom).axisLength < 0.1f * groom.geometry->meshSize ? 2.5f : 1;
    const vec4 unfrozen =
        display == GuideDisplay::All ? guideColor * vec4(1, 1, 1, opacity) : vec4(vec3(frozenColor), 0);
    std::vector<vec3> points;
    for (std::size_t i = 0; i < guides.count(); ++i) {
        const float frozen = guides.frozen[i];
        if (!isFollowed[i] || (display == GuideDisplay::Frozen && frozen <= 0))
            continue;
        const std::span<const CurvePoint> guide = guides.guide(i);
        points.assign(1, vec3(guide[0].position));
        for (std::size_t k = 1; k < guide.size() && float(k - 1) < steps; ++k)
            points.emplace_back(
                glm::mix(guide[k - 1].position, guide[k].position, std::min(steps - float(k - 1), 1.0f)));

        addLine(lines, points, 1 + 0.4f * frozen, glm::mix(unfrozen, frozenColor, frozen));
    }
}

} // namespace

std::vector<LineSegment> overlayLines(const GrownGroom& groom, const OverlayInput& input) {
    const GroomGeometry& geometry = *groom.geometry;
    std::vector<LineSegment> lines;
    if (input.guides != GuideDisplay::None)
        addGuides(lines, groom, input.guides);
    for (std::size_t i = 0; geometry.mask && i < geometry.paintAndSculpt.partings.size(); ++i) {
        std::vector<vec3> points;
        for (const SkinPoint& point : *geometry.paintAndSculpt.partings[i])
            points.push_back(geometry.surface->fromMeshPoint(point.position));
        addParting(lines, points, i == input.markedParting ? markedColor : partingColor);
    }
    for (const std::vector<vec3>& draft : input.draftPartings)
        addParting(lines, draft, draftColor);
    return lines;
}

} // namespace coif
