#include "core/export/cards/outward.h"

#include "core/groom/kernel/glsl.h"

namespace coif {

Outward::Outward(const Hair& hair) : m_hair(hair) {
    const Bounds roots = hair.rootBounds();
    const float size = std::max(roots.radius(), 0.1f * hair.strands.medianLength());
    m_skinReach = 0.2f * size;
    m_softening = 0.12f * size;

    const std::vector<uint32_t> chosen = evenIndices(hair.strands.count(), 384);
    for (const uint32_t strand : chosen) {
        const float share = glsl::unitFloat(glsl::hashBits(strand));
        m_charges.emplace_back(hair.strands.pointAt(strand, share * hair.strands.length(strand)), 1);
    }
    // Inside a hollow shell of charges the field would be zero, so one more charge stands for the head.
    m_charges.emplace_back(roots.centre(), 0.5f * float(chosen.size()));
}

/// Treats the hair as an electrically charged body. Its field points out of the body at about a right angle,
/// whatever the body's shape.
vec3 Outward::awayFromMass(vec3 point) const {
    vec3 field(0);
    for (const vec4 charge : m_charges) {
        const vec3 away = point - vec3(charge);
        const float squared = glm::dot(away, away) + m_softening * m_softening;
        field += away * (charge.w / (squared * std::sqrt(squared)));
    }
    return normalizeOr(field, {0, 1, 0});
}

Outward::Sample Outward::at(vec3 point) const {
    const std::optional<TrianglePoint> near = m_hair.onSkin(point, m_skinReach);
    if (!near)
        return {awayFromMass(point), std::numeric_limits<float>::infinity()};
    const vec3 normal = m_hair.skin->normalAt(near->triangle, near->barycentric);
    const float height = glm::distance(point, near->position);
    const float far = glm::smoothstep(0.25f * m_skinReach, m_skinReach, height);
    return {far > 0 ? normalizeOr(glm::mix(normal, awayFromMass(point), far), normal) : normal, height};
}

} // namespace coif
