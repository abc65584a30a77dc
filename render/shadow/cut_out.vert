#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(std140, binding = jobSlot) uniform Job {
    mat4 meshToClip;
    vec4 uvToImageU; // The rows of the affine map from the mesh's UVs to its texture's. w is unused.
    vec4 uvToImageV;
};
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec2 textureUv;

void main() {
    textureUv = vec2(dot(uvToImageU.xyz, vec3(uv, 1.0)), 1.0 - dot(uvToImageV.xyz, vec3(uv, 1.0)));
    gl_Position = meshToClip * vec4(position, 1.0);
}
