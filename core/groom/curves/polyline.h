#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace coif {

float lengthOfLine(std::span<const vec3> line);

/// The point that lies `metres` along a line, or its nearer end. The line must not be empty.
vec3 pointAlong(std::span<const vec3> line, float metres);

/// `count` points, at least two, evenly spaced from one end of a line to the other.
std::vector<vec3> evenlySpaced(std::span<const vec3> line, std::size_t count);

/// A smooth curve through the points, with `pieces` segments between each two.
std::vector<vec3> splineThrough(std::span<const vec3> points, int pieces);

/// Averages each point with its neighbours, `rounds` times. The ends stay.
void smoothLine(std::span<vec3> line, int rounds);

/// The place on a line that is nearest to a point.
struct LinePlace {
    vec3 position{0};
    vec3 tangent{0};    ///< Zero on a line of one point.
    float metres = 0;   ///< Along the line.
    float distance = 0; ///< To the point.
};
/// The line must not be empty.
LinePlace nearestOnLine(std::span<const vec3> line, vec3 point);

} // namespace coif
