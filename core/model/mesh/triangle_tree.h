#pragma once

#include "core/base/math.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace coif {

struct TrianglePoint {
    vec3 position{0};
    uint32_t triangle = 0;
    vec2 barycentric{0};
};

/// Rays and nearest points on a fixed set of triangles, from any number of threads. The arrays must outlive
/// the tree.
class TriangleTree {
public:
    TriangleTree(std::span<const vec3> positions, std::span<const uvec3> triangles);
    ~TriangleTree();

    /// The first hit, on either side of a triangle, before `origin` + `limit` * `direction`.
    std::optional<TrianglePoint> castRay(vec3 origin, vec3 direction, float limit = 1e30f) const;

    /// The closest point within `reach`. With `facing`, only triangles whose front is turned that way count.
    /// Of equally near triangles, the lowest index wins.
    std::optional<TrianglePoint> closest(vec3 point, float reach = 1e15f, vec3 facing = vec3(0)) const;

    /// The indices of the triangles that reach into a sphere, in rising order.
    std::vector<uint32_t> within(vec3 centre, float radius) const;

private:
    TrianglePoint closestOn(uint32_t triangle, vec3 point) const;

    struct Scene;
    std::span<const vec3> m_positions;
    std::span<const uvec3> m_triangles;
    std::unique_ptr<Scene> m_scene;
};

/// The barycentrics of the point of a triangle that is nearest to `point`.
vec2 closestBarycentric(vec3 a, vec3 b, vec3 c, vec3 point);

} // namespace coif
