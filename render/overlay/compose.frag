#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"
#include "skin_depth.glsl"

// Lays the map and the lines over the picture, and the brush's ring over both.
layout(binding = own1Slot) uniform sampler2D picture;
layout(binding = own2Slot) uniform sampler2D marks;

layout(location = 0) out vec4 outColor;

float band(float pixels, float halfWidth) {
    return clamp(halfWidth * job.pixelRatio + 0.5 - abs(pixels), 0.0, 1.0);
}

// On the skin, the ring is where the brush's sphere cuts it. Otherwise it is the rim of the brush's cone.
vec3 withRing(vec3 color, vec4 ring, float opacity) {
    vec3 centre = toView(ring.xyz);
    float depth = job.ringLiesOnSkin > 0.0 ? skinDepth() : centre.z;
    float away = distance(vec3((gl_FragCoord.xy - frame.centre) / frame.focal, 1.0) * depth, centre);
    // The gradient is clamped, since the distance jumps at a silhouette.
    float facingPixel = centre.z / frame.focal;
    float pixel = clamp(length(vec2(dFdx(away), dFdy(away))), 0.3 * facingPixel, 6.0 * facingPixel);

    float rim = (away - ring.w) / pixel;
    float core = (away - ring.w * (1.0 - job.ringFalloff)) / pixel;
    opacity *= step(frame.near, centre.z);
    color = mix(color, vec3(0.0), opacity * (0.45 * band(rim, 1.7) + 0.15 * band(core, 1.3)));
    return mix(color, job.ringColor, opacity * max(band(rim, 0.7), 0.45 * band(core, 0.5)));
}

void main() {
    vec4 mark = texelFetch(marks, ivec2(gl_FragCoord.xy), 0);
    vec3 color = mark.rgb + (1.0 - mark.a) * textureLod(picture, gl_FragCoord.xy / vec2(frame.size), 0.0).rgb;
    if (job.mirroredRing.w > 0.0)
        color = withRing(color, job.mirroredRing, 0.45);
    if (job.ring.w > 0.0)
        color = withRing(color, job.ring, 1.0);
    outColor = vec4(color, 1.0);
}
