#pragma once

#include "core/base/math.h"

#include <algorithm>
#include <utility>

namespace coif {

/// The centre and the radius of a sphere that holds a triangle.
inline std::pair<vec3, float> sphereAround(vec3 a, vec3 b, vec3 c) {
    const vec3 centre = (a + b + c) / 3.0f;
    return {centre, std::max({glm::distance(centre, a), glm::distance(centre, b), glm::distance(centre, c)})};
}

/// The index of the corner at which the triangle's longest edge starts.
inline uint32_t longestEdge(vec3 a, vec3 b, vec3 c) {
    const vec3 squares(glm::dot(b - a, b - a), glm::dot(c - b, c - b), glm::dot(a - c, a - c));
    return squares.x >= squares.y && squares.x >= squares.z ? 0 : (squares.y >= squares.z ? 1 : 2);
}

} // namespace coif
