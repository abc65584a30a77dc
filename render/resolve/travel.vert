#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 back;
layout(location = 0) out vec4 backAndDepth;

void main() {
    vec3 view = toView(position);
    backAndDepth = vec4(back, view.z);
    gl_Position = toClip(view);
}
