#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "framing_job.glsl"

layout(std140, binding = jobSlot) uniform Job { FramingJob job; };
layout(binding = own0Slot) uniform sampler2D picture;
layout(binding = own1Slot) uniform sampler2D reference;

layout(location = 0) out vec4 outColor;

// In pixels, and negative inside.
float outside(vec2 fromCentre, vec2 size) {
    vec2 beyond = abs(fromCentre) - 0.5 * size;
    return max(beyond.x, beyond.y);
}

vec4 referenceAt(vec2 place) {
    vec2 fromCentre = place - job.referenceCentre;
    // The sampler repeats, so it is kept off the edge of the coarser level that it reads.
    vec2 edge = min(0.5 * exp2(ceil(job.referenceLevel)) / vec2(textureSize(reference, 0)), 0.5);
    vec2 uv = clamp(0.5 + fromCentre / job.referenceSize, edge, 1.0 - edge);
    float coverage = clamp(0.5 - outside(fromCentre, job.referenceSize), 0.0, 1.0);
    return textureLod(reference, uv, job.referenceLevel) * (coverage * job.referenceOpacity);
}

void main() {
    vec2 place = gl_FragCoord.xy - 0.5 * job.windowSize;
    vec4 traced = referenceAt(place);
    vec3 color = traced.rgb + (1.0 - traced.a) * textureLod(picture, gl_FragCoord.xy / job.windowSize, 0.0).rgb;
    float beyondFrame = job.hasFrame * outside(place, job.frameSize);
    if (beyondFrame > 0.0)
        color = beyondFrame <= 1.0 ? vec3(0.6) : 0.3 * color;
    outColor = vec4(color, 1.0);
}
