#pragma once

#include "core/groom/head/head.h"

#include <cmath>

namespace coif::head {

/// A point on the chart: coordinates that map every head onto the same shape, a unit dome on a unit cylinder.
struct ChartPoint {
    /// x: the angle from the nose (0) round either side to the back (pi). y: the angle above the brow, or
    /// below it the height, with the chin at chinLevel.
    vec2 place;
    /// Above the brow, the distance from the centre; below it, from the upright axis. About 1 on the skull.
    float radius;
    bool onLeft;
};

inline constexpr float chinLevel = -1.5f;

inline ChartPoint toChart(const Head& head, vec3 position) {
    const vec3 unit = (position - head.centre) / head.radii;
    const float around = std::atan2(std::abs(unit.x), unit.z);
    const float fromAxis = std::sqrt(unit.x * unit.x + unit.z * unit.z);
    if (unit.y > 0)
        return {{around, std::atan2(unit.y, fromAxis)}, glm::length(unit), unit.x > 0};
    return {{around, chinLevel * (head.centre.y - position.y) / (head.centre.y - head.chinHeight)},
            fromAxis,
            unit.x > 0};
}

/// Values at the nodes of a square lattice over part of the chart.
struct ChartGrid {
    static constexpr int side = 56;

    vec2 low;
    vec2 high;
    std::vector<float> values = std::vector<float>(size_t(side) * side);

    float& at(int column, int row) { return values[row * side + column]; }
    float at(int column, int row) const { return values[row * side + column]; }
    vec2 spacing() const { return (high - low) / float(side - 1); }
    vec2 placeOf(int column, int row) const { return low + spacing() * vec2(column, row); }
    vec2 toNodes(vec2 place) const { return (place - low) / spacing(); }

    float sample(vec2 place) const {
        const vec2 nodes = glm::clamp(toNodes(place), 0.0f, float(side - 1));
        const ivec2 node = glm::min(ivec2(nodes), side - 2);
        const vec2 share = nodes - vec2(node);
        const auto along = [&](int row) { return glm::mix(at(node.x, row), at(node.x + 1, row), share.x); };
        return glm::mix(along(node.y), along(node.y + 1), share.y);
    }
};

} // namespace coif::head
