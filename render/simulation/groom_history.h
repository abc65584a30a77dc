#pragma once

#include "core/groom/grown/surroundings.h"
#include "render/simulation/common/jobs.h"

#include <optional>

namespace coif {

/// What has happened to a simulated groom from tick to tick: how it and its colliders moved, and so whether
/// its hair is awake.
class GroomHistory {
public:
    enum class Move { Continuous, Jump, Teleport };

    /// Notes a tick, and fills in what the job says of the way from the tick before.
    Move observe(const GrownGroom& groom, const Surroundings& surroundings, glsl::RodJob& job);
    /// Whether observing this would wake it.
    bool wouldWake(const GrownGroom& groom, const Surroundings& surroundings) const;

    /// For as long as hair with these fields takes to come to rest.
    void wake(const GroomFields& fields);
    void forgetMoves() { m_hasJumped = true; }

    bool isAwake() const { return m_ticksAwake > 0; }
    bool isAtRest() const { return m_isAtRest; }
    /// Until it has had a tick, the kernel does not know where its roots are.
    bool needsTick() const { return m_hasJumped; }

private:
    std::optional<GrownGroom> m_groom;
    Surroundings m_surroundings;
    vec3 m_shift{0};       ///< Of its first root, in the latest tick.
    vec3 m_suddenShift{0}; ///< One that was taken for a teleport. If it comes again, it is a speed.
    int m_ticksAwake = 0;
    bool m_isAtRest = true;
    bool m_hasJumped = true;
};

} // namespace coif
