#pragma once

#include "core/base/math.h"

namespace coif {

/// The pointer's grab on simulated hair, along its ray in world space. It grips the nearest simulated hair in
/// its cone that no mesh hides, and pulls that hair to wherever the ray points, at the same distance from the
/// eye. It changes no document: on release, the hair swings back.
struct Grab {
    uint32_t press = 0; ///< Counts the presses: a new number starts a new grip.
    vec3 eye{0};
    vec3 direction{0, 0, -1}; ///< Of unit length.
    float slope = 0.02f;      ///< The grab's radius per metre from the eye.

    bool operator==(const Grab&) const = default;
};

} // namespace coif
