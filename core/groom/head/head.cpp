#include "core/groom/head/head.h"

#include "core/base/parallel.h"
#include "core/groom/head/cranium.h"
#include "core/groom/head/hairline.h"

namespace coif {
namespace {

/// The mean of the radii of an adult's cranium, and the height of an adult's head, in metres.
constexpr float adultRadius = 0.087f;
constexpr float adultHeadHeight = 0.225f;

/// Negative well inside the skull (eyeballs, the mouth) and well outside it (a collar, a raised hand).
float shellDepth(const head::ChartPoint& point) {
    const float innermost = 0.7f + 0.3f * glm::clamp(point.place.y, -1.0f, 0.0f);
    return 5 * std::min(point.radius - innermost, 1.8f - point.radius);
}

} // namespace

std::optional<Head> findHead(const Mesh& mesh) {
    std::optional<Head> found = head::findCranium(mesh);
    if (!found)
        return {};

    std::vector<head::ChartPoint> chart(mesh.positions.size());
    parallelFor(chart.size(), [&](size_t i) { chart[i] = head::toChart(*found, mesh.positions[i]); });

    std::array<head::ChartGrid, 2> sides;
    parallelFor(sides.size(), [&](size_t side) {
        sides[side] = head::hairlineDepths(head::findEar(mesh, chart, side == 1));
    });

    // The chart's unit is the mean radius.
    const float toHalfWidths = (found->radii.x + found->radii.y + found->radii.z) / (3 * found->radii.x);
    found->scalpDepth.resize(chart.size());
    parallelFor(chart.size(), [&](size_t i) {
        const head::ChartPoint& point = chart[i];
        const float belowChin = std::max(head::chinLevel - point.place.y, 0.0f);
        const float depth = sides[point.onLeft].sample(point.place) - belowChin;
        found->scalpDepth[i] = toHalfWidths * std::min(depth, std::max(shellDepth(point), -1.0f));
    });
    return found;
}

float headSizeScale(const Mesh& mesh) {
    if (const std::optional<Head> found = head::findCranium(mesh))
        return 3 * adultRadius / (found->radii.x + found->radii.y + found->radii.z);
    const float size = mesh.bounds.longestSide();
    return size > 0 ? adultHeadHeight / size : 1;
}

} // namespace coif
