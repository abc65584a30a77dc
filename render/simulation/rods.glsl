// What every kernel that works on a groom's rods starts with.
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "common/types.glsl"
#include "common/maths.glsl"

layout(std430, binding = own0Slot) buffer Rods { Rod rods[]; };
layout(std430, binding = own1Slot) buffer RodPoints { RodPoint rodPoints[]; };
layout(std430, binding = own2Slot) buffer Motion { GuideMotion motion[]; };
layout(std430, binding = own3Slot) readonly buffer Roots { GuideRoot roots[]; };
layout(std430, binding = own4Slot) readonly buffer Holds { vec2 holds[]; }; // Pinned points, stiffness scale.
layout(std430, binding = gridSlot) readonly buffer Grid { float gridDistances[]; };

#include "../../core/groom/kernel/obstacles.glsl"

// As shares of an edge's length. A curl gives until it is well on the way to straight, and can be pressed together
// a little.
vec2 stretchLimitsOf(float takeUp) {
    return takeUp < 0.01 ? vec2(0.0) : sqrt(1.0 + vec2(-0.3 * min(takeUp, 1.0), 0.5 * takeUp)) - 1.0;
}

// The factor on a curl's radius that keeps its fibre's length: 1 + takeUp = (1 + stretch)^2 + takeUp swell^2.
float swellOf(float stretch, float takeUp) {
    return stretch == 0.0 ? 1.0 : sqrt(1.0 - stretch * (2.0 + stretch) / takeUp);
}
