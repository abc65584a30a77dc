#include "core/groom/surface/surface.h"

#include "core/base/hash.h"
#include "core/groom/head/profile.h"
#include "core/model/mesh/alignment.h"

#include <glm/matrix.hpp>

namespace coif {

Surface::Surface(const Mesh& source, const mat3& stretch, bool isPrimitive, LooseParts looseParts)
    : m_mesh(transformed(source, mat4(stretch))), m_stretch(stretch), m_inverseStretch(glm::inverse(stretch)),
      m_sourceBounds(source.bounds), m_sourceShape(Digest().addAll(std::span(source.positions)).value()),
      m_isPrimitive(isPrimitive), m_looseParts(looseParts) {
    double area = 0;
    for (const uvec3 triangle : m_mesh.triangles)
        area += glm::length(areaVector(m_mesh, triangle));
    m_area = float(area);
}

Surface::Surface(std::shared_ptr<const Surface> unturned, float degrees)
    : m_mesh(transformed(unturned->m_mesh, mat4(facingTurn(degrees)))),
      m_stretch(facingTurn(degrees) * unturned->m_stretch), m_inverseStretch(glm::inverse(m_stretch)),
      m_sourceBounds(unturned->m_sourceBounds), m_sourceShape(unturned->m_sourceShape),
      m_area(unturned->m_area), m_isPrimitive(unturned->m_isPrimitive), m_looseParts(unturned->m_looseParts),
      m_unturned(std::move(unturned)), m_turn(facingTurn(degrees)) {}

float Surface::foundFacing() const {
    return m_isPrimitive ? 0 : m_facing.get([this] { return findFacing(m_mesh, m_looseParts).value_or(0); });
}

const Head* Surface::head() const {
    if (m_isPrimitive)
        return nullptr;
    const std::optional<Head>& found = m_head.get([this] { return findHead(m_mesh, m_looseParts); });
    return found ? &*found : nullptr;
}

const head::Face* Surface::face() const {
    const Head* found = head();
    return found ? &m_face.get([&] { return head::Face(m_mesh, *found, tree(), adjacency()); }) : nullptr;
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
            const vec3 ahead = toMeshPoint({0, 0, 1});
            const float facing = m_unturned ? glm::degrees(std::atan2(ahead.x, ahead.z)) : 0;
            const mat3 toMarks = facingTurn(facing) * m_inverseStretch;
            skin.head = {toMarks * found->centre, glm::abs(toMarks * found->radii),
                         head::findProfile(*found, tree()), facing};
            for (vec3& mark : skin.head->profile)
                mark = toMarks * mark;
        }
        return skin;
    });
}

mat3 Surface::directionAxes() const {
    if (m_unturned)
        return {vec3(glm::sign(glm::determinant(m_stretch)), 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)};
    return {glm::normalize(m_stretch[0]), glm::normalize(m_stretch[1]), glm::normalize(m_stretch[2])};
}

vec3 Surface::fromMeshDirection(vec3 direction) const {
    return normalizeOr(directionAxes() * direction, vec3(0));
}

vec3 Surface::normalAt(uint32_t triangle, vec2 barycentric) const {
    return normalizeOr(interpolate(m_mesh.normals, m_mesh.triangles[triangle], barycentric), vec3(0, 1, 0));
}

} // namespace coif
