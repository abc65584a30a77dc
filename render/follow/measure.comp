#version 450
#extension GL_GOOGLE_include_directive : require
// Writes the length of each drawn strand, at its place in the draw order.
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "../common/threads.glsl"

layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own0Slot) buffer Lengths { float lengths[]; };

void main() {
    uint nth = threadIndex();
    if (nth >= draw.strandsDrawn)
        return;
    float metres = 0.0;
    for (uint i = nth * draw.strandPoints + 1u; i < (nth + 1u) * draw.strandPoints; ++i)
        metres += distance(points[i - 1u].xyz, points[i].xyz);
    lengths[draw.firstInOrder + nth] = metres;
}
