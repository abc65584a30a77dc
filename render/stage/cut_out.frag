#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "fibre_mark.glsl"

// A hair card, whose strands run down its texture. It has a shader of its own, since one that may discard loses
// the early depth test.
layout(binding = own0Slot) uniform sampler2D baseColor;
layout(location = 0) in vec4 normalAndDepth;
layout(location = 1) in vec2 textureUv;
layout(location = 2) in vec2 normalMapUv;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;

// Hair cards are alpha-tested against a threshold that varies about the cutoff that an export states, as games
// dither it. Over frames that softens the strands' edges.
float cutOutThreshold(vec2 pixel, uint index) {
    return 0.05 + 0.6 * fract(dot(vec3(floor(pixel), index & 255u), vec3(0.7548777, 0.5698403, 0.618034)));
}

void main() {
    vec4 texel = texture(baseColor, textureUv, -0.5);
    vec3 blurred = texture(baseColor, textureUv, 2.0).rgb;
    vec3 position = rayThrough(gl_FragCoord.xy) * normalAndDepth.w;
    vec2 uvRight = dFdx(textureUv);
    vec2 uvDown = dFdy(textureUv);
    vec3 fibre = dFdy(position) * uvRight.x - dFdx(position) * uvDown.x;
    if (texel.a < cutOutThreshold(gl_FragCoord.xy, frame.noiseIndex))
        discard;

    // A strand that stands out from its neighbours also tilts, which breaks the highlight up.
    fibre *= sign(uvRight.x * uvDown.y - uvRight.y * uvDown.x) / max(length(fibre), 1e-30);
    float tilt = clamp(dot(texel.rgb - blurred, vec3(2.0)) / (dot(blurred, vec3(1.0)) + 0.01), -0.3, 0.3);
    vec3 normal = normalize(normalize(normalAndDepth.xyz) + tilt * fibre);
    outColor = vec4(texel.rgb, fibreMark(normal, fibre));
    outNormal = vec4(normal, 0.0);
}
