#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(std140, binding = jobSlot) uniform Job {
    mat4 meshToClip;
};
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec2 textureUv;

void main() {
    textureUv = vec2(uv.x, 1.0 - uv.y);
    gl_Position = meshToClip * vec4(position, 1.0);
}
