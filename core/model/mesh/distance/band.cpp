#include "core/model/mesh/distance/band.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>

namespace coif::distance {
namespace {

/// A triangle prepared for many closest-point queries.
class Triangle {
public:
    Triangle(const Surface& surface, uint32_t index) {
        for (int i = 0; i < 3; ++i)
            m_corners[i] = surface.points[surface.triangles[index][i]];
        // In floats, a sliver's normal would be noise.
        const glm::dvec3 origin = m_corners[0];
        const glm::dvec3 area =
            glm::cross(glm::dvec3(m_corners[1]) - origin, glm::dvec3(m_corners[2]) - origin);
        m_normal = normalizeOr(area, vec3(0));
        if (!hasArea())
            return;
        for (int i = 0; i < 3; ++i) {
            const vec3 edge = m_corners[(i + 1) % 3] - m_corners[i];
            m_lengths[i] = glm::length(edge);
            m_directions[i] = edge * (1 / m_lengths[i]);
            const vec3 outward = glm::cross(m_directions[i], m_normal);
            setPlane(i, outward, m_corners[i]);
        }
        setPlane(3, m_normal, m_corners[0]);
    }

    bool hasArea() const { return m_normal != vec3(0); }
    vec3 normal() const { return m_normal; }

    /// How far the point is outside each edge's line (x, y, z), and above the triangle's plane (w).
    vec4 planeDistances(vec3 point) const {
        const vec3 p = point - m_corners[0];
        return m_planes[0] * p.x + m_planes[1] * p.y + m_planes[2] * p.z + m_planes[3];
    }
    vec4 planeDistancesPerX() const { return m_planes[0]; }

    /// Exact unless the closest point is a corner; then too small.
    static float squaredLowerBound(vec4 planes) {
        const float outside = std::max(std::max(planes.x, planes.y), std::max(planes.z, 0.0f));
        return planes.w * planes.w + outside * outside;
    }

    /// For a point outside the triangle, the closest point lies on the edge whose line the point is farthest
    /// beyond.
    vec3 closestPoint(vec3 point, vec4 planes) const {
        int edge = planes.y > planes.x;
        edge = planes.z > planes[edge] ? 2 : edge;
        if (planes[edge] <= 0)
            return point - planes.w * m_normal;
        const float along = glm::dot(point - m_corners[edge], m_directions[edge]);
        return m_corners[edge] + std::min(std::max(along, 0.0f), m_lengths[edge]) * m_directions[edge];
    }
    vec3 closestPoint(vec3 point) const { return closestPoint(point, planeDistances(point)); }

private:
    void setPlane(int i, vec3 normal, vec3 through) {
        m_planes[0][i] = normal.x;
        m_planes[1][i] = normal.y;
        m_planes[2][i] = normal.z;
        m_planes[3][i] = glm::dot(normal, m_corners[0] - through);
    }

    std::array<vec3, 3> m_corners{}, m_directions{};
    std::array<float, 3> m_lengths{};
    vec3 m_normal{0};
    mat4 m_planes{0};
};

/// Nodes from `low` to `high`, inclusive.
struct NodeBox {
    ivec3 low, high;
};

NodeBox nodesNear(const Surface& surface, uvec3 t) {
    const vec3 a = surface.points[t.x], b = surface.points[t.y], c = surface.points[t.z];
    return {ivec3(glm::min(a, glm::min(b, c))), ivec3(glm::max(a, glm::max(b, c))) + 1};
}

/// For each node, the nearest triangle that has been offered within a cell of it.
struct NearestTriangles {
    const Lattice& lattice;
    std::span<float> squaredDistances;
    std::span<uint32_t> triangles;

    /// Halves a large box until its parts miss the triangle or are small, so the cost follows the area.
    void offer(const Triangle& triangle, uint32_t index, NodeBox box) const {
        const ivec3 extent = box.high - box.low;
        if ((extent.x + 1) * (extent.y + 1) * (extent.z + 1) <= 128)
            return offerToEach(triangle, index, box);
        const vec3 centre = 0.5f * vec3(box.low + box.high);
        if (glm::distance(centre, triangle.closestPoint(centre)) > 0.5f * glm::length(vec3(extent)) + 1)
            return;
        const int axis = extent.x >= std::max(extent.y, extent.z) ? 0 : extent.y >= extent.z ? 1 : 2;
        NodeBox upper = box;
        box.high[axis] = box.low[axis] + extent[axis] / 2;
        upper.low[axis] = box.high[axis] + 1;
        offer(triangle, index, box);
        offer(triangle, index, upper);
    }

    void offerToEach(const Triangle& triangle, uint32_t index, NodeBox box) const {
        const vec4 step = triangle.planeDistancesPerX();
        for (int z = box.low.z; z <= box.high.z; ++z) {
            for (int y = box.low.y; y <= box.high.y; ++y) {
                vec4 planes = triangle.planeDistances(vec3(box.low.x, y, z));
                int node = lattice.index({box.low.x, y, z});
                for (int x = box.low.x; x <= box.high.x; ++x, ++node, planes += step) {
                    if (Triangle::squaredLowerBound(planes) >= squaredDistances[node])
                        continue;
                    const vec3 point(x, y, z);
                    const float squared = squaredLength(point - triangle.closestPoint(point, planes));
                    triangles[node] = squared < squaredDistances[node] ? index : triangles[node];
                    squaredDistances[node] = std::min(squared, squaredDistances[node]);
                }
            }
        }
    }
};

/// One task fills a slab of this many slices, taking its triangles in order, so the result does not depend on
/// the number of threads.
constexpr int slabSlices = 12;

std::vector<std::vector<uint32_t>> trianglesBySlab(const Surface& surface, const Lattice& lattice) {
    std::vector<std::vector<uint32_t>> slabs((lattice.size.z + slabSlices - 1) / slabSlices);
    for (uint32_t i = 0; i < surface.triangles.size(); ++i) {
        const NodeBox box = nodesNear(surface, surface.triangles[i]);
        for (int slab = box.low.z / slabSlices; slab <= box.high.z / slabSlices; ++slab)
            slabs[slab].push_back(i);
    }
    return slabs;
}

bool isBuried(const Foot& foot, const Lattice& lattice, std::span<const Side> sides) {
    const ivec3 cell = foot.point + 0.5f * foot.normal;
    for (int corner = 0; corner < 8; ++corner) {
        if (sides[lattice.index(cell + ivec3(corner & 1, corner >> 1 & 1, corner >> 2))] != Side::Inside)
            return false;
    }
    return true;
}

} // namespace

Band findBand(const Surface& surface, const Lattice& lattice, std::span<const Side> sides,
              std::span<float> scratch, const Progress& progress) {
    Band band{{}, std::vector<uint32_t>(lattice.count(), Band::none)};
    std::ranges::fill(scratch, 1.0f);
    const NearestTriangles nearest{lattice, scratch, band.footOfNode};
    const auto slabs = trianglesBySlab(surface, lattice);
    parallelFor(slabs.size(), [&](std::size_t slab) {
        progress.throwIfCancelled();
        for (const uint32_t index : slabs[slab]) {
            NodeBox box = nodesNear(surface, surface.triangles[index]);
            box.low.z = std::max(box.low.z, int(slab) * slabSlices);
            box.high.z = std::min(box.high.z, int(slab + 1) * slabSlices - 1);
            if (const Triangle triangle(surface, index); triangle.hasArea())
                nearest.offer(triangle, index, box);
        }
    });

    // So far footOfNode holds each node's nearest triangle. Replace that with the index of the closest point
    // on the triangle.
    std::vector<uint32_t> nodes;
    for (uint32_t node = 0; node < band.footOfNode.size(); ++node) {
        if (band.footOfNode[node] != Band::none)
            nodes.push_back(node);
    }
    band.feet.resize(nodes.size());
    parallelFor(nodes.size(), [&](std::size_t i) {
        const int node = int(nodes[i]), row = node / lattice.size.x;
        const vec3 point(node % lattice.size.x, row % lattice.size.y, row / lattice.size.y);
        const Triangle triangle(surface, band.footOfNode[node]);
        band.feet[i] = {triangle.closestPoint(point), triangle.normal()};
        const bool buried = sides[node] == Side::Inside && isBuried(band.feet[i], lattice, sides);
        band.footOfNode[node] = buried ? Band::none : uint32_t(i);
    });
    uint32_t kept = 0;
    for (const uint32_t node : nodes) {
        if (uint32_t& foot = band.footOfNode[node]; foot != Band::none) {
            band.feet[kept] = band.feet[foot];
            foot = kept++;
        }
    }
    band.feet.resize(kept);
    return band;
}

} // namespace coif::distance
