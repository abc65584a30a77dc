#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    MeshJob job;
};
layout(binding = own0Slot) uniform sampler2D baseColor;
layout(binding = own1Slot) uniform sampler2D normalMap;
layout(location = 0) in vec4 normalAndDepth;
layout(location = 1) in vec2 textureUv;
layout(location = 2) in vec2 normalMapUv;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;

// The tangents are the ways in which the map's u and v rise, found from how they and the position change across
// the screen. The picture's rows run against v.
vec3 mappedNormal(vec3 normal) {
    vec3 position = rayThrough(gl_FragCoord.xy) * normalAndDepth.w;
    vec2 uvRight = dFdx(normalMapUv);
    vec2 uvDown = dFdy(normalMapUv);
    float handedness = sign(uvRight.x * uvDown.y - uvRight.y * uvDown.x);
    vec3 alongU = handedness * (dFdx(position) * uvDown.y - dFdy(position) * uvRight.y);
    vec3 alongV = handedness * (dFdx(position) * uvDown.x - dFdy(position) * uvRight.x);
    alongU -= normal * dot(normal, alongU);
    alongU /= max(length(alongU), 1e-18);
    vec3 across = cross(normal, alongU);
    vec3 texel = 2.0 * texture(normalMap, normalMapUv).rgb - 1.0;
    return texel.x * alongU + texel.y * sign(dot(across, alongV)) * across + max(texel.z, 0.05) * normal;
}

void main() {
    outColor = vec4(job.encodedColor * texture(baseColor, textureUv).rgb, 1.0);
    vec3 normal = job.hasNormalMap > 0.0 ? mappedNormal(normalize(normalAndDepth.xyz)) : normalAndDepth.xyz;
    outNormal = vec4(normal, job.wetness);
}
