#pragma once

#include "core/base/lazy.h"
#include "core/groom/head/face.h"
#include "core/groom/head/head.h"
#include "core/model/mesh/adjacency.h"
#include "core/model/mesh/skin.h"

namespace coif {

/// A mesh with its entity's scale applied, and turned so that its head looks along +Z: the space that hair
/// grows in.
class Surface {
public:
    /// With `isPrimitive`, no head is looked for in the mesh.
    Surface(const Mesh& source, const mat3& stretch, bool isPrimitive,
            LooseParts looseParts = LooseParts::Ignored);
    /// The surface of a mesh whose head faces `degrees` from +Z toward +X on `unturned`.
    Surface(std::shared_ptr<const Surface> unturned, float degrees);

    const Mesh& mesh() const { return m_mesh; }
    float area() const { return m_area; }

    /// These are made on first use. The head and the face are null if there is no head.
    const Head* head() const;
    const head::Face* face() const;
    /// As findFacing(), but 0 if there is no head.
    float foundFacing() const;
    const TriangleTree& tree() const;
    const Adjacency& adjacency() const;
    const Skin& skin() const;

    /// Null unless this surface is turned.
    const Surface* unturned() const { return m_unturned.get(); }
    /// The rotation about Y from the entity's space to this.
    const mat3& turn() const { return m_turn; }
    /// From the mesh's space to this: the entity's scale, and then the turn.
    const mat3& stretch() const { return m_stretch; }

    vec3 fromMeshPoint(vec3 point) const { return m_stretch * point; }
    vec3 toMeshPoint(vec3 point) const { return m_inverseStretch * point; }

    /// The metres in one of the mesh's own units, averaged over the axes.
    float meshUnit() const { return glm::length(m_stretch * vec3(std::numbers::inv_sqrt3_v<float>)); }

    /// Takes a direction from the mesh's space, with +Z the way that the head faces. It is mirrored by a
    /// negative scale, but not skewed by a non-uniform one. The result is of unit length, or zero.
    vec3 fromMeshDirection(vec3 direction) const;
    /// The matrix that does that.
    mat3 directionAxes() const;

    /// Smooth, and of unit length.
    vec3 normalAt(uint32_t triangle, vec2 barycentric) const;

    SkinPoint toSkin(const TrianglePoint& point) const {
        return {toMeshPoint(point.position), point.triangle, point.barycentric};
    }

private:
    Mesh m_mesh;
    mat3 m_stretch;
    mat3 m_inverseStretch;
    Bounds m_sourceBounds;
    uint64_t m_sourceShape;
    float m_area = 0;
    bool m_isPrimitive;
    LooseParts m_looseParts;
    std::shared_ptr<const Surface> m_unturned;
    mat3 m_turn{1};
    Lazy<float> m_facing;
    Lazy<std::optional<Head>> m_head;
    Lazy<head::Face> m_face;
    Lazy<TriangleTree> m_tree;
    Lazy<Adjacency> m_adjacency;
    Lazy<Skin> m_skin;
};

/// A vector along the triangle's normal, whose length is the triangle's area.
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
