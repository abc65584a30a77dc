#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(std140, binding = jobSlot) uniform Job {
    mat4 meshToClip;
};
layout(location = 0) in vec3 position;

void main() {
    gl_Position = meshToClip * vec4(position, 1.0);
}
