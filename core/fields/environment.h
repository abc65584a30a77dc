#pragma once

#include "core/base/color.h"

namespace coif {

/// Light and weather. The field table describes each member.
struct Environment {
    float windSpeed = 0;
    vec3 windDirection{1, 0, 0}; ///< The way it blows.
    float gustiness = 0.5f;

    vec3 sunDirection{0.45f, 0.65f, 0.6f}; ///< Toward the sun.
    float sunIntensity = 3;
    Color sunColor;
    Color skyColor;
    float skyIntensity = 0.4f;

    bool floor = false;    ///< A ground plane at y = 0.
    bool backdrop = false; ///< The camera sees a dark studio wall in place of the sky, which still lights.
    float exposure = 0;    ///< Stops.

    bool operator==(const Environment&) const = default;
};

} // namespace coif
