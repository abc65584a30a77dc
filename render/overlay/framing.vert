#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "framing_job.glsl"

layout(std140, binding = jobSlot) uniform Job { FramingJob job; };

// One triangle that covers the window.
void main() {
    vec2 corner = 4.0 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) - 1.0;
    gl_Position = vec4(corner.x, corner.y * job.clipYSign, 0.0, 1.0);
}
