#pragma once

#include "core/base/math.h"

namespace coif {

/// A direction as two angles in degrees.
struct Bearing {
    float azimuth = 0;   ///< From +Z toward +X.
    float elevation = 0; ///< Above the ground.

    static Bearing of(vec3 v) {
        return {glm::degrees(std::atan2(v.x, v.z)), glm::degrees(std::atan2(v.y, std::hypot(v.x, v.z)))};
    }

    /// A unit vector. The elevation stops just short of vertical, where the azimuth would be lost.
    vec3 direction() const {
        const float around = glm::radians(azimuth);
        const float up = glm::radians(glm::clamp(elevation, -89.0f, 89.0f));
        return {std::cos(up) * std::sin(around), std::sin(up), std::cos(up) * std::cos(around)};
    }

    /// direction(), rounded so that the numbers are short in a panel or a script.
    vec3 roundedDirection() const { return glm::round(direction() * 1000.0f) / 1000.0f; }
};

} // namespace coif
