#include "core/groom/coat/body_field.h"

namespace coif {

BodyField::BodyField(BodyMarks marks)
    : m_marks(std::move(marks)),
      m_left(normalizeOr(glm::cross(vec3(0, 1, 0), m_marks.all[BodyMarks::Nose].position -
                                                       m_marks.all[BodyMarks::TailBase].position),
                         vec3(1, 0, 0))) {
    vec3 along = glm::cross(vec3(0, 1, 0), m_left);
    const auto add = [&](const BodyMark& from, const BodyMark& to, float start, bool isLimb) {
        // Marks may coincide, as those of an animal with no tail do.
        along = normalizeOr(to.position - from.position, along);
        m_rods.push_back({from, to, along, start, isLimb});
    };
    for (std::size_t k = 0; k + 1 < BodyMarks::SpineMarks; ++k)
        add(m_marks.all[k], m_marks.all[k + 1], float(k), false);
    for (std::size_t limb = 0; limb < m_marks.limbCount(); ++limb) {
        for (std::size_t k = 0; k + 1 < BodyMarks::LimbMarks; ++k)
            add(m_marks.ofLimb(limb, k), m_marks.ofLimb(limb, k + 1), 0.5f * float(k), true);
    }
}

BodyPlace BodyField::at(vec3 point) const {
    constexpr vec3 down(0, -1, 0);
    const BodyMark& head = m_marks.all[BodyMarks::Head];
    BodyPlace place;
    float ofSpine = 1e-30f, ofLimbs = 1e-30f, nearest = std::numeric_limits<float>::max();
    for (const Rod& rod : m_rods) {
        const float length = glm::distance(rod.from.position, rod.to.position);
        const float share =
            glm::clamp(glm::dot(point - rod.from.position, rod.along) / (length + 1e-20f), 0.0f, 1.0f);
        const vec3 offset = point - glm::mix(rod.from.position, rod.to.position, share);
        const float radius = glm::mix(rod.from.radius, rod.to.radius, share) + 1e-20f;
        // In the rod's own radii, so that a thin leg has its skin against the trunk beside it.
        const float away = glm::clamp(glm::length(offset) / radius, 0.5f, 1e4f);
        const float weight = 1 / (away * away * away * away * away * away);
        nearest = std::min(nearest, away);
        if (rod.isLimb) {
            ofLimbs += weight;
            place.downLimb += weight * (rod.start + 0.5f * share);
            place.flow += weight * rod.along;
            continue;
        }
        const float spine = rod.start + share;
        ofSpine += weight;
        place.spine += weight * spine;
        place.under += weight * glm::dot(normalizeOr(offset, vec3(0)), glm::cross(rod.along, m_left));
        // Fur streams out from the nose, and falls a little on its way down the trunk. That also settles
        // which way it goes on the chest and the rump, which the spine meets head on.
        const float falling = glm::smoothstep(1.0f, 1.6f, spine) * (1 - glm::smoothstep(4.0f, 4.8f, spine));
        const vec3 fromNose = normalizeOr(point - m_marks.all[BodyMarks::Nose].position, rod.along);
        place.flow += weight * (glm::mix(fromNose, rod.along, glm::smoothstep(0.7f, 1.4f, spine)) +
                                0.4f * falling * down);
    }
    place.spine /= ofSpine;
    place.under /= ofSpine;
    place.downLimb /= ofLimbs;
    place.onLimb = ofLimbs / (ofSpine + ofLimbs);
    const vec3 fromHead = point - head.position;
    place.onEar = glm::smoothstep(1.45f, 1.9f, nearest) * (1 - glm::smoothstep(1.6f, 2.0f, place.spine)) *
                  glm::smoothstep(0.6f, 0.9f, place.spine) *
                  glm::smoothstep(-0.3f, 0.3f, fromHead.y / (head.radius + 1e-20f)) * (1 - place.onLimb);
    place.flow = normalizeOr(glm::mix(normalizeOr(place.flow / (ofSpine + ofLimbs), down),
                                      normalizeOr(fromHead, down), 0.8f * place.onEar),
                             down);
    return place;
}

} // namespace coif
