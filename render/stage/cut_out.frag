#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/srgb.glsl"
#include "fibre_mark.glsl"
#include "types.glsl"

// A hair card, whose strands run down its texture. It has a shader of its own, since one that may discard loses
// the early depth test.
layout(std140, binding = jobSlot) uniform Job {
    MeshJob job;
};
layout(binding = own0Slot) uniform sampler2D baseColor;
layout(location = 0) in vec4 normalAndDepth;
layout(location = 1) in vec2 textureUv;
layout(location = 2) in vec2 normalMapUv;
layout(location = 3) in vec3 vertexColor;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;

// Hair cards are alpha-tested against a threshold that varies about the cutoff that an export states, as games
// dither it. Over frames that softens the strands' edges. A blended cap's varies over the whole range.
float cutOutThreshold(vec2 pixel, uint index) {
    float noise = fract(dot(vec3(floor(pixel), index & 255u), vec3(0.7548777, 0.5698403, 0.618034)));
    return job.isBlended > 0.0 ? 0.004 + 0.992 * noise : 0.05 + 0.75 * noise;
}

void main() {
    vec4 texel = texture(baseColor, textureUv, -0.5);
    vec3 blurred = texture(baseColor, textureUv, 2.0).rgb;
    vec3 position = rayThrough(gl_FragCoord.xy) * normalAndDepth.w;
    vec2 uvRight = dFdx(textureUv);
    vec2 uvDown = dFdy(textureUv);
    vec3 fibre = dFdy(position) * uvRight.x - dFdx(position) * uvDown.x;
    vec3 fromEdges = vertexColor / max(fwidth(vertexColor), 1e-6);
    if (job.isWireframe > 0.0 && min(fromEdges.x, min(fromEdges.y, fromEdges.z)) < 0.5) {
        outColor = vec4(job.isBlended > 0.0 ? vec3(0.3, 0.75, 1.0) : vec3(1.0, 0.75, 0.35), 1.0);
        outNormal = vec4(-normalize(position), 0.0);
        return;
    }
    if (texel.a < cutOutThreshold(gl_FragCoord.xy, frame.noiseIndex))
        discard;

    // A strand that stands out from its neighbours also tilts, which breaks the highlight up.
    fibre *= sign(uvRight.x * uvDown.y - uvRight.y * uvDown.x) / max(length(fibre), 1e-30);
    float tilt = clamp(dot(texel.rgb - blurred, vec3(2.0)) / (dot(blurred, vec3(1.0)) + 0.01), -0.3, 0.3);
    vec3 normal = normalize(normalize(normalAndDepth.xyz) + tilt * fibre);
    vec3 tint = job.isWireframe > 0.0 ? vec3(0.5) : vertexColor;
    outColor = vec4(encodeSrgb(tint * decodeSrgb(texel.rgb)), fibreMark(normal, fibre));
    outNormal = vec4(normal, 0.0);
}
