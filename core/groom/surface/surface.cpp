#include "core/groom/surface/surface.h"

#include "core/base/hash.h"
#include "core/groom/head/profile.h"

#include <glm/matrix.hpp>

namespace coif {

Surface::Surface(const Mesh& source, const mat3& stretch, bool isPrimitive)
    : m_mesh(transformed(source, mat4(stretch))), m_stretch(stretch), m_inverseStretch(glm::inverse(stretch)),
      m_sourceBounds(source.bounds), m_sourceShape(Digest().addAll(std::span(source.positions)).value()),
      m_isPrimitive(isPrimitive) {
    double area = 0;
    for (const uvec3 triangle : m_mesh.triangles)
        area += glm::length(areaVector(m_mesh, triangle));
    m_area = float(area);
}

const Head* Surface::head() const {
    if (m_isPrimitive)
        return nullptr;
    const std::optional<Head>& found = m_head.get([this] { return findHead(m_mesh); });
    return found ? &*found : nullptr;
}

const TriangleTree& Surface::tree() const {
    return m_tree.get([this] { return TriangleTree(m_mesh.positions, m_mesh.triangles); });
}

const Adjacency& Surface::adjacency() const {
    return m_adjacency.get([this] { return Adjacency(m_mesh); });
}

const Skin& Surface::skin() const {
    return m_skin.get([this] {
        Skin skin{Digest().addAll(std::span(m_mesh.triangles)).value() | 1, m_sourceShape, m_sourceBounds};
        if (const Head* found = head()) {
            skin.head = {toMeshPoint(found->centre), glm::abs(toMeshPoint(found->radii)),
                         head::findProfile(*found, tree())};
            for (vec3& mark : skin.head->profile)
                mark = toMeshPoint(mark);
        }
        return skin;
    });
}

vec3 Surface::fromMeshDirection(vec3 direction) const {
    const mat3 axes(glm::normalize(m_stretch[0]), glm::normalize(m_stretch[1]), glm::normalize(m_stretch[2]));
    return normalizeOr(axes * direction, vec3(0));
}

vec3 Surface::normalAt(uint32_t triangle, vec2 barycentric) const {
    return normalizeOr(interpolate(m_mesh.normals, m_mesh.triangles[triangle], barycentric), vec3(0, 1, 0));
}

} // namespace coif
