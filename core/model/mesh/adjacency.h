#pragma once

#include "core/model/mesh/mesh.h"
#include "core/model/mesh/triangle_tree.h"

namespace coif {

/// Which triangles meet. Vertices at the same position are welded, so UV and normal seams do not separate
/// triangles.
class Adjacency {
public:
    static constexpr uint32_t none = 0xffffffffu;

    explicit Adjacency(const Mesh& mesh);

    /// The triangle across the edge from each corner to the next, or `none`.
    uvec3 neighbours(uint32_t triangle) const { return m_neighbours[triangle]; }

    /// The same number for all the triangles of one connected piece.
    uint32_t shell(uint32_t triangle) const { return m_shells[triangle]; }

private:
    std::vector<uvec3> m_neighbours;
    std::vector<uint32_t> m_shells;
};

/// Whether skin runs fairly straight from one point to the other. It does not across a hole, a slit or a deep
/// fold such as the lips. `up` is the way that the skin faces there.
bool isContinuousSkin(const Mesh& mesh, const Adjacency& adjacency, const TrianglePoint& from,
                      const TrianglePoint& to, vec3 up);

} // namespace coif
