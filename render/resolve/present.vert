#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(std140, binding = jobSlot) uniform Job {
    float clipYSign;
};
layout(location = 0) out vec2 uv;

// One triangle that covers the window.
void main() {
    uv = 2.0 * vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = vec4((2.0 * uv - 1.0) * vec2(1.0, clipYSign), 0.0, 1.0);
}
