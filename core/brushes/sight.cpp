#include "core/brushes/sight.h"

#include "core/groom/guides/guides.h"

#include <algorithm>

namespace coif {

Sight::Sight(vec3 eye, std::span<const vec3> points) : m_eye(eye) {
    Bounds bounds;
    for (const vec3 point : points)
        bounds.add(point);
    const vec3 forward = normalizeOr(bounds.centre() - eye, vec3(0, 0, -1));
    const vec3 right = perpendicular(forward, vec3(1, 0, 0));
    m_axes = mat3(right, glm::cross(forward, right), forward);
    m_depth = std::max(glm::distance(bounds.centre(), eye), 1e-9f);
}

float Sight::scaleAt(vec3 point) const {
    return m_depth / std::max(glm::dot(point - m_eye, m_axes[2]), 1e-4f * m_depth);
}

vec2 Sight::placeOf(vec3 point) const {
    return vec2((point - m_eye) * m_axes) * scaleAt(point);
}

std::vector<vec2> Sight::placesOf(std::span<const vec3> points) const {
    std::vector<vec2> places(points.size());
    std::ranges::transform(points, places.begin(), [this](vec3 point) { return placeOf(point); });
    return places;
}

bool Sight::isHidden(vec3 point, const Surface* surface) const {
    if (!surface)
        return false;
    // The ray starts at the point, since the eye of an orthographic view is too far away to be precise.
    const float distance = glm::distance(point, m_eye);
    const vec3 toEye = normalizeOr(m_eye - point, vec3(0, 0, 1));
    const float slack = 0.005f * surface->mesh().bounds.longestSide();
    return distance > slack && surface->tree().castRay(point + slack * toEye, toEye, distance - slack);
}

} // namespace coif
