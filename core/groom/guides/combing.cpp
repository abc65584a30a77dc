#include "core/groom/guides/combing.h"

#include "core/groom/guides/haircut.h"
#include "core/groom/guides/smooth_noise.h"

#include <algorithm>

// In this file a `place` is a point in the head's radii from its centre, which is level with the brow. The
// top of the head is at y = 1, the front hairline at about y = 0.5, and the forehead at z = 1.
namespace coif {

Combing::Combing(const Root& root, const Flow& flow)
    : m_root(root), m_flow(flow), m_random(glsl::unitFloats(glsl::hashBits(root.id + 17))),
      m_influences(flow.skin->influencesOn(root)),
      m_drawn(flow.skin->drawnAt(m_influences, root.position, root.normal).weight),
      m_isFringe(flow.cut && flow.cut->isInFringe(root)), m_topSweep(flow.skin->topSweepAt(root.position).w) {
    if (flow.head) {
        m_clumpRandom = flow.natural * smoothNoise(2.6f * flow.onHead(root.position), flow.seed);
        applyAutomaticParting();
    }
    if (flow.cut)
        m_picked = flow.cut->pickedAt(root.position);
    for (std::size_t i = 0; i < flow.partings->count(); ++i)
        applyDrawnParting(i);

    // Hair that is parted or drawn lies over even if it is not combed. Its slope is (1 - blend) / blend,
    // which `steepness` multiplies.
    const float blend = std::max({flow.combBlend, 0.75f * m_parted, 0.6f * m_drawn});
    const float steepness = flow.skin->steepnessAt(root.position) * (1 + 2.5f * m_arch * flow.gravity);
    m_blend = blend / (1 + (1 - blend) * (steepness - 1));
}

void Combing::archNear(float distance, float strength) {
    const float nearness = 1 - glm::smoothstep(0.0f, 0.45f * m_flow.partingReach, distance);
    // Hair that is combed back over the crown lies flat.
    const float ahead = m_flow.head ? glm::smoothstep(-0.35f, 0.2f, m_flow.onHead(m_root.position).z) : 1;
    m_arch = std::max(m_arch, m_flow.partingSoftness * strength * nearness * ahead);
}

void Combing::applyAutomaticParting() {
    const float across = m_flow.acrossParting(m_flow.partedPosition(m_root, false));
    m_side = across < 0 ? -1.0f : 1.0f;
    if (!m_flow.partings->main() && !m_isFringe)
        archNear(std::abs(across) * m_flow.head->radii.x, m_flow.partingAt(m_root.position));
}

void Combing::applyDrawnParting(std::size_t line) {
    const Partings::Bearing parting = m_flow.partings->bearing(line, m_flow.partedPosition(m_root, true));
    // A soft parting behind a fringe does not show: the hair behind it falls forward over it.
    const float hidden =
        m_flow.partings->fringeShare(line) * glm::smoothstep(0.0f, 0.3f, m_flow.partingSoftness);
    archNear(parting.distance, 1 - hidden);
    if (line == m_flow.partings->main()) {
        // Far from the parting, the side of the line that a root is on is unreliable, so the side of the head
        // is kept.
        if (parting.distance < 1.3f * m_flow.head->radii.x)
            m_side = parting.away.x < 0 ? -1.0f : 1.0f;
        return;
    }
    const float alongside = 1 - glm::smoothstep(0.0f, 0.25f * m_flow.partingReach, parting.overshoot);
    // On a head, hair that a parting turns forward is a fringe, which must fall over the brow and not be
    // swept aside.
    const float forward = m_flow.head ? alongside * glm::smoothstep(0.1f, 0.4f, parting.away.z) : 0;
    const float out = parting.distance / m_flow.partingReach;
    const float strength = alongside * (1 - glm::smoothstep(0.3f, 1.0f, out / (1 + forward)));
    m_swept = std::min(m_swept, 1 - forward * strength);
    const float covering = parting.away.z < 0 ? hidden : 0;
    m_covering = std::max(m_covering, covering * alongside * (1 - glm::smoothstep(0.15f, 0.6f, out)));
    if (strength * (1 - covering) > m_parted) {
        m_parted = strength * (1 - covering);
        m_away = parting.away;
    }
}

vec3 Combing::normalBelow(vec3 point) const {
    if (m_flow.natural <= 0)
        return m_root.normal;
    const auto ofCranium = [&](vec3 at) {
        return normalizeOr(m_flow.onHead(at) / m_flow.head->radii, m_root.normal);
    };
    return normalizeOr(m_root.normal + ofCranium(point) - ofCranium(m_root.position), m_root.normal);
}

float Combing::followingAt(float metres) const {
    if (m_flow.natural <= 0)
        return m_drawn;
    return std::max(m_flow.natural * (1 - glm::smoothstep(0.5f, 1.2f, metres / m_flow.head->radii.x)),
                    m_drawn);
}

vec3 Combing::leaningAt(vec3 point, float share) const {
    const vec3 normal = normalBelow(point);
    const vec3 upright = glm::mix(normal, vec3(m_picked), m_picked.w);
    return normalizeOr(glm::mix(upright, combedDirection(point, normal), m_blend * share), normal);
}

/// The direction in which the guide lies along the skin. It is shorter than 1 where the comb direction meets
/// the skin head on, so that hair stands up there and does not swirl.
vec3 Combing::combedDirection(vec3 point, vec3 normal) const {
    const vec3 jitter = 0.16f * (vec3(m_random) - 0.5f) * glm::length(m_flow.comb);
    vec3 comb = m_flow.skin->combAt(m_flow.comb, point, normal) + jitter;
    if (const float swept = sweptAt(point); swept > 0)
        comb = glm::mix(comb, sweepAt(point), swept);
    comb = m_isFringe ? m_flow.cut->fringeDirectionAt(point) + jitter
                      : m_flow.skin->swirled(comb, point, normal);
    const vec4 top = topSweepAt(point);
    comb = glm::mix(comb, vec3(top) + jitter, top.w);
    comb = glm::mix(comb, m_away, m_parted);
    const SkinFlow::Drawn drawn = m_flow.skin->drawnAt(m_influences, point, normal);
    comb = comb * (1 - drawn.weight) + drawn.direction;
    const vec3 along = comb - normal * glm::dot(comb, normal);
    // Natural hair picks one way or the other where two streams meet, and does not stand up in a tuft.
    return along / std::max(glm::length(along), glm::mix(0.2f, 0.02f, m_flow.natural));
}

/// The top sweep leaves out hair that the parting sends the other way, and hair that only falls into it.
vec4 Combing::topSweepAt(vec3 point) const {
    if (m_topSweep <= 0)
        return vec4(0);
    vec4 top = m_flow.skin->topSweepAt(point);
    top.w = std::min(top.w, m_topSweep) * (1 - m_flow.parting * glm::smoothstep(0.0f, 0.3f, -top.x * m_side));
    return top;
}

/// How firmly the main parting sweeps this guide at a point. With natural flow it also combs the hair back
/// over the crown, which would otherwise stream forward into it.
float Combing::sweptAt(vec3 point) const {
    if (!m_flow.head || m_isFringe)
        return 0;
    const vec3 place = m_flow.onHead(point);
    const float overCrown = m_flow.natural * glm::smoothstep(0.3f, 0.7f, place.y);
    return m_swept * glm::mix(m_flow.partingAt(point), m_flow.parting, overCrown);
}

/// The direction in which the main parting sweeps hair: away from the parting, then back past the temple.
vec3 Combing::sweepAt(vec3 point) const {
    const vec3 place = m_flow.onHead(point);
    const float aside = m_side * place.x;
    const float front = glm::smoothstep(0.1f, 0.75f, place.z);
    const float outward = 1 - glm::smoothstep(0.7f, 1.15f, aside);
    vec3 direction(m_side * outward, -0.55f + 0.2f * front, -0.15f - 0.5f * front);

    // Hair that frames the face heads over the forehead for the outer end of the brow, and then drops.
    const float framing = glm::clamp(m_flow.faceFraming * (1 + 0.5f * m_clumpRandom.x), 0.0f, 1.0f);
    const float drop = place.y - glm::mix(0.4f, -0.15f, framing);
    const float slope = glm::clamp(0.8f * drop / std::max(0.92f - aside, 0.08f), 0.1f, 1.0f);
    const vec3 curtain(m_side * outward, -glm::mix(0.9f, slope, outward),
                       -0.05f - 0.55f * glm::smoothstep(-0.1f, 0.7f, aside));
    direction = glm::mix(direction, curtain, front * glm::smoothstep(0.0f, 0.5f, m_flow.faceFraming));

    // Toward the end of the parting the hair turns back, and so covers the crown.
    const float rear = m_flow.natural * glm::smoothstep(-0.1f, 0.5f, -place.z);
    const float fan = m_side * glm::mix(0.18f, 0.5f, glm::smoothstep(0.0f, 0.6f, aside)) * outward;
    direction = glm::mix(direction, vec3(fan, -0.6f, -0.9f * glm::smoothstep(0.3f, 0.85f, place.y)), rear);
    direction.z += 0.25f * m_clumpRandom.y;

    // Beside a fringe the hair falls along its edge, so that no parting opens between them.
    const float beside = m_flow.cut ? glm::smoothstep(-0.55f, -0.05f, m_flow.cut->depthInFringe(point)) : 0;
    const float high = glm::smoothstep(0.45f, 0.9f, place.y);
    const vec3 alongFringe(m_side * glm::mix(0.5f * outward, 1.0f, high), -0.7f,
                           glm::mix(-0.25f, 0.7f, high));
    return glm::normalize(glm::mix(direction, alongFringe, std::max(beside, m_covering * high)));
}

vec3 Combing::pullOnHead(vec3 point) const {
    const vec3 place = m_flow.onHead(point);
    const float aboveChin = (point.y - m_flow.head->chinHeight) / m_flow.head->radii.x;
    vec3 pulled = m_flow.down;
    if (m_isFringe) {
        pulled += m_flow.cut->fringeDirectionAt(point) * vec3(0.6f, 0, 0.8f);
    } else if (place.y > 0.5f || (place.z > 0.15f && aboveChin > 0)) {
        const float overFace =
            glm::smoothstep(0.15f, 0.55f, place.z) * glm::smoothstep(0.0f, 1.0f, aboveChin);
        const float onTop = glm::smoothstep(0.5f, 0.9f, place.y);
        // Hair that frames the face is let fall once it is past the temple, and no longer ahead of the cheek.
        const float released = glm::smoothstep(0.0f, 0.6f, m_flow.faceFraming) *
                               glm::smoothstep(0.75f, 1.0f, m_side * place.x) *
                               (1 - glm::smoothstep(0.0f, 0.3f, place.z - 0.5f * m_flow.faceFraming));
        pulled =
            glm::mix(pulled, sweepAt(point), sweptAt(point) * std::max(overFace, onTop) * (1 - released));
    }
    if (m_flow.natural > 0 && place.y < 0) {
        // Below the widest part of the head, hanging hair closes in on the neck, and each clump drifts a
        // little.
        const float closing = m_flow.natural * glm::smoothstep(-0.6f, 0.4f, aboveChin) *
                              (1 - glm::smoothstep(0.0f, 0.4f, place.z));
        const vec3 drift(m_clumpRandom.z, 0, m_clumpRandom.y);
        pulled += 0.1f * glm::smoothstep(0.0f, 0.6f, -place.y) *
                  (drift - closing * vec3(place.x, 0, std::min(place.z, 0.0f)));
    }
    const vec4 top = topSweepAt(point);
    pulled = glm::mix(pulled, 0.7f * vec3(top) + m_flow.down, top.w);
    // The weight of the hair that hangs below draws the hair above the ears in around the skull.
    const float drawnIn = m_flow.natural * m_flow.gravity * glm::smoothstep(-0.1f, 0.4f, place.y);
    return drawnIn > 0 ? pulled - 0.55f * drawnIn * normalBelow(point) : pulled;
}

vec3 Combing::pullAt(vec3 point) const {
    const vec3 pulled = m_flow.head ? pullOnHead(point) : m_flow.down;
    if (m_influences.empty())
        return pulled;
    // A stroke or a whorl holds hair for as long as the hair lies in it. Gravity then only presses it to the
    // skin.
    const vec3 normal = normalBelow(point);
    const SkinFlow::Drawn drawn = m_flow.skin->drawnAt(m_influences, point, normal);
    return glm::mix(pulled, normal * std::min(glm::dot(pulled, normal), -0.3f), drawn.weight) +
           drawn.direction;
}

} // namespace coif
