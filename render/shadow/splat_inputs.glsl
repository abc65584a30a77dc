#include "../common/runs.glsl"
#include "../common/threads.glsl"
#include "../common/width.glsl"
#include "lights.glsl"
#include "texels.glsl"

layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
