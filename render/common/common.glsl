#include "../../core/groom/kernel/maths.glsl"
#include "../../core/groom/kernel/material.glsl"
#include "../../core/groom/kernel/types.glsl"
#include "finite.glsl"
#include "slots.glsl"
#include "types.glsl"

const float pi = 3.14159265;

// The result has unit length if `axis` has.
vec3 anyPerpendicular(vec3 axis) {
    return normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
}
