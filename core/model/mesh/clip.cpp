#include "core/model/mesh/clip.h"

namespace coif {
namespace {

/// One step of Sutherland and Hodgman's method: keeps where sign * (p[axis] - limit) is not negative.
void keepSide(std::vector<vec3>& polygon, std::vector<vec3>& scratch, int axis, float limit, float sign) {
    scratch.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const vec3 from = polygon[i];
        const vec3 to = polygon[(i + 1) % polygon.size()];
        const float a = sign * (from[axis] - limit);
        const float b = sign * (to[axis] - limit);
        if (a >= 0)
            scratch.push_back(from);
        if ((a >= 0) != (b >= 0))
            scratch.push_back(from + (to - from) * (a / (a - b)));
    }
    std::swap(polygon, scratch);
}

} // namespace

Mesh clipped(const Mesh& mesh, const Bounds& box) {
    Mesh result;
    std::vector<vec3> polygon;
    std::vector<vec3> scratch;
    for (const uvec3 triangle : mesh.triangles) {
        polygon = {mesh.positions[triangle.x], mesh.positions[triangle.y], mesh.positions[triangle.z]};
        for (int axis = 0; axis < 3; ++axis) {
            keepSide(polygon, scratch, axis, box.min[axis], 1);
            keepSide(polygon, scratch, axis, box.max[axis], -1);
        }
        const auto first = uint32_t(result.positions.size());
        for (uint32_t i = 0; i < polygon.size(); ++i) {
            result.positions.push_back(polygon[i]);
            result.bounds.add(polygon[i]);
            if (i >= 2)
                result.triangles.emplace_back(first, first + i - 1, first + i);
        }
    }
    return result;
}

} // namespace coif
