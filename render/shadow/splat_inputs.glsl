#include "../common/groom.glsl"
#include "../common/threads.glsl"
#include "../common/width.glsl"
#include "lights.glsl"
#include "texels.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    SplatJob job;
};
layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
