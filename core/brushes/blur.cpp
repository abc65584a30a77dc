#include "core/brushes/blur.h"

namespace coif {

Blur::Blur(const Bounds& bounds, float cell)
    : m_origin(bounds.min), m_cell(cell), m_size(ivec3(bounds.size() / cell) + 2),
      m_nodes(std::size_t(m_size.x) * m_size.y * m_size.z, vec2(0)) {}

template <class Visit>
void Blur::around(vec3 point, const Visit& visit) const {
    const vec3 place = glm::clamp((point - m_origin) / m_cell, vec3(0), vec3(m_size - 1));
    const ivec3 low = glm::min(ivec3(place), m_size - 2);
    for (int corner = 0; corner < 8; ++corner) {
        const ivec3 node = low + ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
        const vec3 shares = 1.0f - glm::abs(place - vec3(node));
        visit(node.x + m_size.x * (node.y + m_size.y * node.z), shares.x * shares.y * shares.z);
    }
}

void Blur::add(vec3 point, float value, float weight) {
    around(point, [&](int node, float share) { m_nodes[node] += vec2(value, 1) * (weight * share); });
}

float Blur::at(vec3 point, float fallback) const {
    vec2 sum(0);
    around(point, [&](int node, float share) { sum += m_nodes[node] * share; });
    return sum.y > 0 ? sum.x / sum.y : fallback;
}

} // namespace coif
