#pragma once

#include "core/base/math.h"

namespace coif {

/// Y is up on screen.
struct Camera {
    vec3 eye{0, 0, 1};
    vec3 target{0};
    float fovDegrees = 30; ///< Vertical.

    bool operator==(const Camera&) const = default;
};

/// To a space with x right, y down and z forward.
mat4 worldToView(const Camera& camera);

/// False only if no part of the bounds can be in the picture.
bool maySee(const Camera& camera, float aspect, const Bounds& bounds);

/// A three-quarter view from the front.
inline constexpr vec3 defaultViewDirection{0.5f, 0.14f, 0.85f};

/// The camera that shows all of `bounds` from the side that `towardEye` points to.
Camera framing(const Bounds& bounds, float fovDegrees, float aspect, vec3 towardEye = defaultViewDirection);

} // namespace coif
