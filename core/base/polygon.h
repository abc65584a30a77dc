#pragma once

#include "core/base/math.h"

#include <algorithm>
#include <span>

namespace coif {

/// The distance inside a polygon; negative outside it.
inline float insidePolygon(std::span<const vec2> corners, vec2 point) {
    float least = std::numeric_limits<float>::max();
    bool isInside = false;
    vec2 from = corners.back();
    for (const vec2 to : corners) {
        const vec2 edge = to - from;
        const vec2 offset = point - from;
        const vec2 apart =
            offset -
            edge * glm::clamp(glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-30f), 0.0f, 1.0f);
        least = std::min(least, glm::dot(apart, apart));
        if ((from.y > point.y) != (to.y > point.y) && offset.x < edge.x * offset.y / edge.y)
            isInside = !isInside;
        from = to;
    }
    return isInside ? std::sqrt(least) : -std::sqrt(least);
}

} // namespace coif
