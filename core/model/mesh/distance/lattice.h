#pragma once

#include "core/base/math.h"

#include <vector>

/// The stages of buildDistanceGrid. All lengths are in cells, with node (x, y, z) at that position.
namespace coif::distance {

struct Lattice {
    ivec3 size{0};

    std::size_t count() const { return std::size_t(size.x) * size.y * size.z; }
    ivec3 strides() const { return {1, size.x, size.x * size.y}; }
    int index(ivec3 node) const { return node.x + size.x * (node.y + size.y * node.z); }
};

/// Triangles that lie at least four cells inside their lattice.
struct Surface {
    std::vector<vec3> points;
    std::vector<uvec3> triangles;
};

inline float squaredLength(vec3 v) {
    return glm::dot(v, v);
}

} // namespace coif::distance
