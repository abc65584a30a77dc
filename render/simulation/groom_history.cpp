#include "render/simulation/groom_history.h"

#include "core/groom/grown/geometry.h"
#include "render/simulation/placements.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

/// A groom whose speed changes by more than 15 m/s in a tick, or that turns by 60 degrees, counts as
/// teleported.
constexpr float teleportMetres = 15.0f / glsl::tickRate;
/// A groom with no known previous speed, as after a seek, may move this far in a tick without counting as
/// teleported.
constexpr float fastestStartMetres = 80.0f / glsl::tickRate;
constexpr float teleportHalfCosine = 0.866f;

/// The transform from a point on a proxy to where it was a tick ago. Exact for a sphere, capsule or plane
/// that keeps its size.
glsl::Rigid pastOf(const Body& now, const Body& before) {
    return rigidBetween(glm::inverse(rigidPartOf(now.toGroom)), glm::inverse(rigidPartOf(before.toGroom)));
}

} // namespace

bool GroomHistory::wouldWake(const GrownGroom& groom, const Surroundings& surroundings) const {
    if (m_groom && !m_isAtRest && (groom.geometry != m_groom->geometry || groom.fields != m_groom->fields))
        return true;
    if (m_groom && (!m_hasJumped || !m_isAtRest))
        return groom.toWorld != m_groom->toWorld || !surroundings.hasSamePlacements(m_surroundings);
    // Hair at rest stays at rest after a jump, unless gravity or an obstacle differs from the rest pose.
    return !surroundings.meshesAreAtRest || !surroundings.proxiesAreAtRest ||
           glm::distance(vec3(0, -1, 0) * mat3(groom.toWorld), surroundings.restDown) > 1e-5f;
}

GroomHistory::Move GroomHistory::observe(const GrownGroom& groom, const Surroundings& surroundings,
                                         glsl::RodJob& job) {
    Move move = m_hasJumped || !m_groom ? Move::Jump : Move::Continuous;
    job.fromPrevious = {glsl::noRotation()};
    std::ranges::fill(job.proxyPasts, job.fromPrevious);
    if (m_groom && move == Move::Continuous) {
        job.fromPrevious = rigidBetween(m_groom->toWorld, groom.toWorld);
        const vec3 root(groom.geometry->guides->points.front().position);
        const vec3 shift = transformPoint(groom.toWorld, root) - transformPoint(m_groom->toWorld, root);
        const float change = std::min(glm::distance(shift, m_shift), glm::distance(shift, m_suddenShift));
        m_shift = m_suddenShift = shift;
        if (change > teleportMetres || std::abs(job.fromPrevious.turn.w) < teleportHalfCosine) {
            move = Move::Teleport;
            *this = {};
            m_suddenShift = glm::length(shift) < fastestStartMetres ? shift : vec3(0);
        }
    }
    for (std::size_t i = 0; i < std::min(surroundings.proxies.size(), m_surroundings.proxies.size()); ++i)
        job.proxyPasts[i] = pastOf(surroundings.proxyBodies[i], m_surroundings.proxyBodies[i]);
    job.start = std::array{glsl::rootsMoved, glsl::rootsJumped, glsl::rodsAreNew}[std::size_t(move)];

    m_ticksAwake = std::max(m_ticksAwake - 1, 0);
    if (wouldWake(groom, surroundings))
        wake(groom.fields);
    m_groom = groom;
    m_surroundings = surroundings;
    m_hasJumped = false;
    return move;
}

void GroomHistory::wake(const GroomFields& fields) {
    // A swing dies away at half the rate of its damping, and this waits until a thousandth of it is left.
    const float seconds = std::clamp(7 / (0.2f + 6 * fields.damping), 6.0f, 30.0f);
    m_ticksAwake = int(seconds * glsl::tickRate);
    m_isAtRest = false;
}

} // namespace coif
