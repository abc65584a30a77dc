#include "core/groom/guides/partings.h"

#include <algorithm>

namespace coif {

Partings::Partings(std::span<const Parting> drawn, const Surface& surface, const Head* head) {
    float longest = 0;
    for (const Parting& parting : drawn) {
        Line line;
        for (const SkinPoint& point : *parting) {
            const vec3 position = surface.fromMeshPoint(point.position);
            const std::optional<TrianglePoint> place = surface.tree().closest(position);
            if (!place || (!line.points.empty() && line.points.back() == position))
                continue;
            line.points.push_back(position);
            line.normals.push_back(surface.normalAt(place->triangle, place->barycentric));
            line.bounds.add(position);
        }
        if (line.points.size() < 2)
            continue;
        const vec3 span = glm::abs(line.points.back() - line.points.front());
        if (head && span.z > 1.5f * span.x && span.z > std::max(longest, 0.3f * head->radii.z) &&
            line.bounds.max.y > head->centre.y + 0.5f * head->radii.y) {
            longest = span.z;
            m_main = m_lines.size();
        }
        if (head && span.x > 1.5f * span.z && line.bounds.max.y > head->centre.y + 0.5f * head->radii.y)
            line.fringeShare =
                glm::smoothstep(-0.2f, 0.1f, (line.bounds.centre().z - head->centre.z) / head->radii.z);
        m_lines.push_back(std::move(line));
    }
}

Partings::Bearing Partings::bearing(std::size_t index, vec3 point) const {
    const Line& line = m_lines[index];
    Bearing nearest{.distance = std::numeric_limits<float>::max()};
    for (std::size_t i = 0; i + 1 < line.points.size(); ++i) {
        const vec3 edge = line.points[i + 1] - line.points[i];
        const float along = glm::dot(point - line.points[i], edge) / (glm::dot(edge, edge) + 1e-30f);
        const vec3 offset = point - (line.points[i] + glm::clamp(along, 0.0f, 1.0f) * edge);
        if (glm::length(offset) >= nearest.distance)
            continue;
        const vec3 across = normalizeOr(glm::cross(edge, line.normals[i] + line.normals[i + 1]), vec3(0));
        const float past = std::max({i == 0 ? -along : 0, i + 2 == line.points.size() ? along - 1 : 0, 0.0f});
        nearest = {glm::dot(offset, across) < 0 ? -across : across, glm::length(offset),
                   past * glm::length(edge), glm::dot(offset, across) < 0};
    }
    return nearest;
}

bool Partings::isNear(vec3 point, float distance) const {
    return std::ranges::any_of(
        m_lines, [&](const Line& line) { return line.bounds.expanded(distance).contains(point); });
}

bool Partings::separate(vec3 a, vec3 b, vec3 up) const {
    const vec3 chord = b - a;
    const vec3 across = glm::cross(chord, up);
    const float squared = glm::dot(chord, chord);
    for (const Line& line : m_lines) {
        if (const vec3 gap = a - glm::clamp(a, line.bounds.min, line.bounds.max);
            glm::dot(gap, gap) > 2 * squared)
            continue;
        // Counts where the parting crosses the upright plane through both points, between them. After an even
        // count they are on the same side.
        bool isAcross = false;
        float side = glm::dot(line.points[0] - a, across);
        for (std::size_t i = 1; i < line.points.size(); ++i) {
            const float before = std::exchange(side, glm::dot(line.points[i] - a, across));
            if ((before < 0) == (side < 0))
                continue;
            const vec3 crossing = glm::mix(line.points[i - 1], line.points[i], before / (before - side)) - a;
            const float along = glm::dot(crossing, chord);
            // Between its own points the parting is straight too, and so lies a little under a curved skin.
            const float slack =
                std::sqrt(squared) + 0.25f * glm::distance(line.points[i - 1], line.points[i]);
            isAcross ^=
                along >= 0 && along <= squared && glm::length(crossing - chord * (along / squared)) < slack;
        }
        if (isAcross)
            return true;
    }
    return false;
}

} // namespace coif
