#include "core/groom/head/loose_parts.h"

#include "core/model/mesh/triangle_tree.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_map>

namespace coif::head {
namespace {

/// A part is small if it has less than this share of the mesh's area.
constexpr double smallPartShare = 0.1;
/// Parts touch if they are about this close, as a share of the square root of the mesh's area: 3 mm on a
/// bust.
constexpr double touchingShare = 0.005;

/// Disjoint sets of vertices.
class VertexSets {
public:
    explicit VertexSets(std::size_t count) : m_parents(count) {
        std::iota(m_parents.begin(), m_parents.end(), 0u);
    }

    uint32_t setOf(uint32_t vertex) {
        while (m_parents[vertex] != vertex)
            vertex = m_parents[vertex] = m_parents[m_parents[vertex]];
        return vertex;
    }
    void join(uint32_t a, uint32_t b) {
        const uint32_t first = setOf(a);
        const uint32_t second = setOf(b);
        m_parents[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<uint32_t> m_parents;
};

double areaOfTriangle(const Mesh& mesh, uvec3 triangle) {
    const vec3 corner = mesh.positions[triangle.x];
    return 0.5 *
           glm::length(glm::cross(mesh.positions[triangle.y] - corner, mesh.positions[triangle.z] - corner));
}

/// Joins the vertices that share a triangle or a cell of a grid, which also closes seams and cracks.
VertexSets partsOf(const Mesh& mesh, float cell) {
    VertexSets parts(mesh.positions.size());
    for (const uvec3 triangle : mesh.triangles) {
        parts.join(triangle.x, triangle.y);
        parts.join(triangle.x, triangle.z);
    }
    std::unordered_map<uint64_t, uint32_t> firstInCell;
    for (uint32_t i = 0; i < mesh.positions.size(); ++i) {
        const uvec3 index(glm::clamp((mesh.positions[i] - mesh.bounds.min) / cell, 0.0f, 2e6f));
        const uint64_t key = uint64_t(index.x) << 42 | uint64_t(index.y) << 21 | index.z;
        parts.join(i, firstInCell.try_emplace(key, i).first->second);
    }
    return parts;
}

} // namespace

Bounds boundsOfTriangles(const Mesh& mesh) {
    Bounds bounds;
    for (const uvec3 triangle : mesh.triangles) {
        for (int k = 0; k < 3; ++k)
            bounds.add(mesh.positions[triangle[k]]);
    }
    return bounds;
}

std::optional<Mesh> withoutLooseParts(const Mesh& mesh) {
    double total = 0;
    for (const uvec3 triangle : mesh.triangles)
        total += areaOfTriangle(mesh, triangle);
    const auto gap = float(touchingShare * std::sqrt(total));
    if (!std::isnormal(gap))
        return {};

    VertexSets parts = partsOf(mesh, gap);
    std::vector<double> areas(mesh.positions.size());
    for (const uvec3 triangle : mesh.triangles)
        areas[parts.setOf(triangle.x)] += areaOfTriangle(mesh, triangle);
    std::vector<uvec3> major;
    std::vector<uvec3> minor;
    for (const uvec3 triangle : mesh.triangles)
        (areas[parts.setOf(triangle.x)] < smallPartShare * total ? minor : major).push_back(triangle);
    if (minor.empty() || major.empty())
        return {};

    // A small part may still rest on the middle of a large triangle, as the nose of a low-poly figure does.
    const TriangleTree tree(mesh.positions, major);
    std::vector<bool> touches(mesh.positions.size());
    for (const uvec3 triangle : minor) {
        if (const uint32_t part = parts.setOf(triangle.x); !touches[part])
            touches[part] = tree.closest(mesh.positions[triangle.x], gap).has_value();
    }
    Mesh body{.triangles = major};
    std::ranges::copy_if(minor, std::back_inserter(body.triangles),
                         [&](uvec3 triangle) { return bool(touches[parts.setOf(triangle.x)]); });
    if (body.triangles.size() == mesh.triangles.size())
        return {};
    body.positions = mesh.positions;
    body.bounds = boundsOfTriangles(body);
    return body;
}

} // namespace coif::head
