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

    /// Records a tick, and fills in the job's transforms from the previous tick.
    Move observe(const GrownGroom& groom, const Surroundings& surroundings, glsl::RodJob& job);
    /// Whether observe() with these arguments would wake the hair.
    bool wouldWake(const GrownGroom& groom, const Surroundings& surroundings) const;

    /// Keeps the hair awake for as long as it takes to come to rest with these fields.
    void wake(const GroomFields& fields);
    void forgetMoves() { m_hasJumped = true; }

    bool isAwake() const { return m_ticksAwake > 0; }
    bool isAtRest() const { return m_isAtRest; }
    /// True after a jump: the kernel does not know where the roots are until it has run a tick.
    bool needsTick() const { return m_hasJumped; }

private:
    std::optional<GrownGroom> m_groom;
    Surroundings m_surroundings;
    vec3 m_shift{0};       ///< How far the first root moved in the latest tick.
    vec3 m_suddenShift{0}; ///< A shift taken for a teleport. If it repeats, it is real speed.
    int m_ticksAwake = 0;
    bool m_isAtRest = true;
    bool m_hasJumped = true;
};

} // namespace coif
