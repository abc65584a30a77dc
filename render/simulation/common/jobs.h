#pragma once

#include "core/groom/guides/guides.h"
#include "render/common/shader_types.h"

#include <glm/gtc/quaternion.hpp>

namespace coif {

namespace glsl {
#include "render/simulation/common/types.glsl"
static_assert(mostGuidePoints == Guides::mostPoints);
} // namespace glsl

/// The rigid transform from space `from` to space `to`, both given as transforms to a common third space. It
/// is exactly the identity if they are equal.
inline glsl::Rigid rigidBetween(const mat4& from, const mat4& to) {
    if (from == to)
        return {glsl::noRotation()};
    const mat3 back = glm::transpose(mat3(to));
    const glm::quat turn = glm::normalize(glm::quat_cast(back * mat3(from)));
    return {vec4(turn.x, turn.y, turn.z, turn.w), back * vec3(from[3] - to[3])};
}

} // namespace coif
