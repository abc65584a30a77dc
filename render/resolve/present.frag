#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(binding = own0Slot) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 outColor;

void main() {
    outColor = textureLod(picture, uv, 0.0);
}
