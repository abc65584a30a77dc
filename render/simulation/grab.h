#pragma once

#include "core/base/math.h"

namespace coif {

/// A hand in the live hair, along the pointer's ray in world space. It closes on the nearest simulated hair
/// in its cone that no mesh hides, and then pulls that lock to wherever the ray points, at the same distance
/// from the eye. It changes no document: let go, and the hair swings back.
struct Grab {
    uint32_t press = 0; ///< Counts the presses: with a new number the hand takes a new hold.
    vec3 eye{0};
    vec3 direction{0, 0, -1}; ///< Of unit length.
    float slope = 0.02f;      ///< The hand's radius for each metre from the eye.

    bool operator==(const Grab&) const = default;
};

} // namespace coif
