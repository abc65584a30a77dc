#pragma once

#include "core/base/math.h"

namespace coif {

/// An orthographic view is a perspective one of this narrow a field, from as far away as keeps the framing.
/// Its rays are parallel to within a quarter of a degree, and floats still resolve a head to a few microns.
inline constexpr float orthographicFovDegrees = 0.5f;

/// Y is up on screen, or -Z when it looks straight down.
struct Camera {
    vec3 eye{0, 0, 1};
    vec3 target{0};
    float fovDegrees = 30; ///< Vertical.

    bool isOrthographic() const { return fovDegrees <= orthographicFovDegrees; }
    /// The height of the view in metres, at a depth of one metre.
    float slope() const { return 2 * std::tan(glm::radians(fovDegrees) / 2); }

    bool operator==(const Camera&) const = default;
};

/// To a space with x right, y down and z forward.
mat4 worldToView(const Camera& camera);

/// The camera with another field of view, moved along its axis so that what lies at the target keeps its
/// size.
Camera withFov(const Camera& camera, float fovDegrees);

/// False only if no part of the bounds can be in the picture.
bool maySee(const Camera& camera, float aspect, const Bounds& bounds);

/// A three-quarter view from the front.
inline constexpr vec3 defaultViewDirection{0.5f, 0.14f, 0.85f};

/// The camera that shows all of `bounds` from the side that `towardEye` points to.
Camera framing(const Bounds& bounds, float fovDegrees, float aspect, vec3 towardEye = defaultViewDirection);

} // namespace coif
