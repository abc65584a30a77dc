#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    MeshJob job;
};
layout(binding = own0Slot) uniform sampler2D baseColor;
layout(location = 0) in vec4 normalAndDepth;
layout(location = 1) in vec2 textureUv;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;

void main() {
    outColor = vec4(job.encodedColor, 1.0);
    if (job.textured > 0.0)
        outColor.rgb = texture(baseColor, textureUv).rgb;
    outNormal = vec4(normalAndDepth.xyz, 0.0);
}
