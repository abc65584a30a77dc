#include "../common/runs.glsl"
#include "../common/threads.glsl"
#include "../common/marks.glsl"
#include "bins.glsl"

layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own1Slot) readonly buffer TileDepths { float tileDepths[]; };
