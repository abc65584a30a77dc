#pragma once

#include "core/groom/head.h"
#include "core/mesh/mesh.h"

#include <mutex>
#include <optional>

namespace coif {

/// A mesh with its entity's scale applied: the space that hair grows in.
class Surface {
public:
    /// A primitive is never taken for a head.
    Surface(const Mesh& source, const mat3& stretch, bool isPrimitive);

    const Mesh& mesh() const { return m_mesh; }
    float area() const { return m_area; }

    /// Looked for on first use; null if there is none.
    const Head* head() const;

    vec3 fromMeshPoint(vec3 point) const { return m_stretch * point; }
    /// Follows a mirroring, but is not skewed by uneven scale. Unit length, or zero.
    vec3 fromMeshDirection(vec3 direction) const;

private:
    Mesh m_mesh;
    mat3 m_stretch;
    float m_area = 0;
    bool m_isPrimitive;
    mutable std::mutex m_headMutex;
    mutable std::optional<std::optional<Head>> m_head;
};

/// Along the face's normal, as long as its area.
inline vec3 areaVector(const Mesh& mesh, uvec3 triangle) {
    const vec3 a = mesh.positions[triangle.x];
    return 0.5f * glm::cross(mesh.positions[triangle.y] - a, mesh.positions[triangle.z] - a);
}

template <class T>
T interpolate(const std::vector<T>& values, uvec3 triangle, vec2 barycentric) {
    return values[triangle.x] * (1 - barycentric.x - barycentric.y) + values[triangle.y] * barycentric.x +
           values[triangle.z] * barycentric.y;
}

} // namespace coif
