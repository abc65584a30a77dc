#include "core/groom/surface/parting_line.h"

namespace coif {

namespace {

/// Adds the points after `from` up to `to`, halving until the line lies on the skin.
void drapeOnSkin(const Surface& surface, const TrianglePoint& from, const TrianglePoint& to, int depth,
                 std::vector<TrianglePoint>& line) {
    const float span = glm::distance(from.position, to.position);
    const float size = surface.mesh().bounds.longestSide();
    if (depth < 8 && span > 0.015f * size) {
        // Project the midpoint onto the skin from above, since the middle of a long chord can be nearer to an
        // ear or the mouth than to the crown.
        const vec3 up = normalizeOr(surface.normalAt(from.triangle, from.barycentric) +
                                        surface.normalAt(to.triangle, to.barycentric),
                                    vec3(0, 1, 0));
        const vec3 middle = 0.5f * (from.position + to.position);
        std::optional<TrianglePoint> place =
            surface.tree().castRay(middle + 0.6f * span * up, -up, 0.8f * span);
        if (!place)
            place = surface.tree().closest(middle);
        drapeOnSkin(surface, from, *place, depth + 1, line);
        drapeOnSkin(surface, *place, to, depth + 1, line);
    } else if (glm::distance(line.back().position, to.position) > 0.002f * size) {
        line.push_back(to);
    }
}

} // namespace

Parting partingThrough(const Surface& surface, std::span<const vec3> points) {
    std::vector<TrianglePoint> line;
    for (const vec3 point : points) {
        const std::optional<TrianglePoint> place = surface.tree().closest(point);
        if (place && line.empty())
            line.push_back(*place);
        else if (place)
            drapeOnSkin(surface, TrianglePoint(line.back()), *place, 0, line);
    }
    if (line.size() < 2)
        return {};
    std::vector<SkinPoint> stored;
    stored.reserve(line.size());
    for (const TrianglePoint& place : line)
        stored.push_back(surface.toSkin(place));
    return Parting(std::move(stored));
}

std::vector<vec3> lineOverSkin(const Surface& surface, std::span<const vec3> points) {
    const Parting stored = partingThrough(surface, points);
    std::vector<vec3> line;
    for (const SkinPoint& point : *stored)
        line.push_back(surface.fromMeshPoint(point.position));
    return line;
}

} // namespace coif
