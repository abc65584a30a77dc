#include "core/groom/head/head.h"

#include "core/base/parallel.h"
#include "core/groom/head/cranium.h"
#include "core/groom/head/facing.h"
#include "core/groom/head/hairline.h"
#include "core/groom/head/loose_parts.h"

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

std::vector<head::ChartPoint> chartOf(const Mesh& mesh, const Head& found) {
    std::vector<head::ChartPoint> chart(mesh.positions.size());
    parallelFor(chart.size(), [&](size_t i) { chart[i] = head::toChart(found, mesh.positions[i]); });
    return chart;
}

std::vector<float> depthsOn(const std::vector<head::ChartPoint>& chart, const Head& found,
                            const HairlineShape& shape) {
    std::array<head::ChartGrid, 2> sides;
    parallelFor(sides.size(), [&](size_t side) {
        sides[side] = head::hairlineDepths(head::EarOutline(found.ears[side]), shape);
    });

    // The chart's unit is the mean radius.
    const float toHalfWidths = (found.radii.x + found.radii.y + found.radii.z) / (3 * found.radii.x);
    std::vector<float> depths(chart.size());
    parallelFor(chart.size(), [&](size_t i) {
        const head::ChartPoint& point = chart[i];
        const float belowChin = std::max(head::chinLevel - point.place.y, 0.0f);
        const float depth = sides[point.onLeft].sample(point.place) - belowChin;
        const bool isLoose = !found.isLoose.empty() && found.isLoose[i];
        depths[i] = isLoose ? -1 : toHalfWidths * std::min(depth, std::max(shellDepth(point), -1.0f));
    });
    return depths;
}

/// Calls `search` on the mesh without its loose parts. If that finds nothing, the head may itself be a loose
/// part, so it is called on the whole mesh.
template <class Search>
auto searchBody(const Mesh& mesh, LooseParts looseParts, const Search& search) {
    if (const std::optional<Mesh> body =
            looseParts == LooseParts::Ignored ? head::withoutLooseParts(mesh) : std::nullopt) {
        if (auto found = search(*body))
            return found;
    }
    return search(mesh);
}

} // namespace

std::optional<float> findFacing(const Mesh& mesh, LooseParts looseParts) {
    return searchBody(mesh, looseParts, head::facingOf);
}

std::optional<Head> findHead(const Mesh& mesh, LooseParts looseParts) {
    return searchBody(mesh, looseParts, [&](const Mesh& body) {
        std::optional<Head> found = head::findCranium(body);
        if (!found)
            return found;
        if (&body != &mesh) {
            found->isLoose.assign(mesh.positions.size(), true);
            for (const uvec3 triangle : body.triangles)
                found->isLoose[triangle.x] = found->isLoose[triangle.y] = found->isLoose[triangle.z] = false;
        }
        const std::vector<head::ChartPoint> chart = chartOf(body, *found);
        parallelFor(found->ears.size(),
                    [&](size_t side) { found->ears[side] = head::findEar(body, chart, side == 1); });
        found->scalpDepth = depthsOn(chart, *found, {});
        return found;
    });
}

std::vector<float> scalpDepths(const Mesh& mesh, const Head& head, const HairlineShape& shape) {
    return shape == HairlineShape() ? head.scalpDepth : depthsOn(chartOf(mesh, head), head, shape);
}

float headSizeScale(const Mesh& mesh) {
    const std::optional<Head> found = searchBody(mesh, LooseParts::Ignored, [](const Mesh& body) {
        const std::optional<float> facing = head::facingOf(body);
        return facing ? head::findCranium(body, *facing) : std::nullopt;
    });
    if (found)
        return 3 * adultRadius / (found->radii.x + found->radii.y + found->radii.z);
    const float size = mesh.bounds.longestSide();
    return size > 0 ? adultHeadHeight / size : 1;
}

} // namespace coif
