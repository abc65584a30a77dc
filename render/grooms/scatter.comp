#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"

// Copies packed stretches of rows to their places in a buffer.
layout(std140, binding = jobSlot) uniform Job {
    uint rowCount;
    uint stretchCount;
};
layout(std430, binding = own0Slot) readonly buffer Rows { uvec4 rows[]; };
layout(std430, binding = own1Slot) readonly buffer Stretches { uvec2 stretches[]; }; // Source row, target row.
layout(std430, binding = own2Slot) writeonly buffer Target { uvec4 target[]; };

void main() {
    uint row = threadIndex();
    if (row >= rowCount)
        return;
    uint found = 0u;
    for (uint stride = 1u << findMSB(stretchCount); stride > 0u; stride /= 2u) {
        uint next = min(found + stride, stretchCount - 1u);
        found = stretches[next].x <= row ? next : found;
    }
    target[stretches[found].y + row - stretches[found].x] = rows[row];
}
