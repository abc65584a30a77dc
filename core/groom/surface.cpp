#include "core/groom/surface.h"

#include <tbb/task_arena.h>

namespace coif {

Surface::Surface(const Mesh& source, const mat3& stretch, bool isPrimitive)
    : m_mesh(transformed(source, mat4(stretch))), m_stretch(stretch), m_isPrimitive(isPrimitive) {
    double area = 0;
    for (const uvec3 triangle : m_mesh.triangles)
        area += glm::length(areaVector(m_mesh, triangle));
    m_area = float(area);
}

const Head* Surface::head() const {
    if (m_isPrimitive)
        return nullptr;
    const std::scoped_lock lock(m_headMutex);
    // Isolated, so that this thread cannot pick up another task that wants the lock it holds.
    if (!m_head)
        m_head = tbb::this_task_arena::isolate([this] { return findHead(m_mesh); });
    return *m_head ? &**m_head : nullptr;
}

vec3 Surface::fromMeshDirection(vec3 direction) const {
    const mat3 axes(glm::normalize(m_stretch[0]), glm::normalize(m_stretch[1]), glm::normalize(m_stretch[2]));
    return normalizeOr(axes * direction, vec3(0));
}

} // namespace coif
