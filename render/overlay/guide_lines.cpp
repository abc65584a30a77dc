#include "render/overlay/guide_lines.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"

#include <algorithm>

namespace coif {
namespace {

/// In sRGB. A guide is deep at its root and pale at its tip.
struct Gradient {
    vec3 root;
    vec3 tip;

    vec3 at(float share) const { return glm::mix(root, tip, share); }
};

// No skin or natural hair has these hues.
constexpr Gradient plainColors{{205, 70, 235}, {250, 225, 255}};
constexpr Gradient lockedColors{{40, 130, 255}, {170, 235, 255}};
constexpr Gradient selectedColors{{40, 220, 70}, {240, 255, 130}};

/// With the dark edges.
constexpr float plainWidth = 2.4f;
constexpr float selectedWidth = 3.2f;

} // namespace

std::vector<vec3> shownPartOf(const Guides& guides, std::size_t guide, float reach) {
    const std::span<const CurvePoint> all = guides.guide(guide);
    const float steps = reach * float(all.size() - 1);
    std::vector<vec3> points{vec3(all[0].position)};
    for (std::size_t k = 1; k < all.size() && float(k - 1) < steps; ++k)
        points.emplace_back(
            glm::mix(all[k - 1].position, all[k].position, std::min(steps - float(k - 1), 1.0f)));
    return points;
}

std::vector<LineSegment> guideLines(const GrownGroom& groom, const OverlayInput& input) {
    const GroomGeometry& geometry = *groom.geometry;
    const bool showsAll = input.guides == GuideDisplay::All;
    const bool hasMarks =
        !input.selection.selected->empty() || !geometry.paintAndSculpt.frozen.edits.isEmpty();
    if (input.guides == GuideDisplay::None || (!showsAll && !hasMarks))
        return {};
    const Guides& guides = *geometry.guides;
    const std::vector<GuideState> states = guideStates(geometry, input.selection);
    const float reach = strandShape(groom).reach;
    const float plainOpacity = std::ranges::count(states, GuideState::Selected) > 0 ? 90 : 200;

    std::vector<LineSegment> lines;
    for (std::size_t i = 0; i < guides.count(); ++i) {
        const bool isSelected = states[i] == GuideState::Selected;
        const float locked = guides.frozen[i];
        if (!isInSight(states[i]) || !(showsAll || isSelected || locked > 0))
            continue;
        const float opacity = isSelected ? 255 : plainOpacity * (showsAll ? 1 : locked);
        const std::vector<vec3> points = shownPartOf(guides, i, reach);
        for (std::size_t k = 1; k < points.size(); ++k) {
            const float share = (float(k) - 0.5f) / float(points.size() - 1);
            const vec3 color = glm::mix((isSelected ? selectedColors : plainColors).at(share),
                                        lockedColors.at(share), showsAll || isSelected ? locked : 1);
            lines.push_back({points[k - 1], isSelected ? selectedWidth : plainWidth, points[k],
                             bytesOf(vec4(color, opacity))});
        }
    }
    return lines;
}

} // namespace coif
