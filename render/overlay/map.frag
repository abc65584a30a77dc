#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"
#include "skin_depth.glsl"

layout(location = 0) in vec3 valueFacingDepth;
layout(location = 1) in vec4 shownDye; // Premultiplied by its opacity.
layout(location = 0) out vec4 outColor;

// The colour and opacity for a map value. Blue and orange stay distinct with most kinds of colour blindness.
vec4 colorOf(float value) {
    if (job.mapNeutral == 0.0)
        return vec4(mix(vec3(0.16, 0.3, 0.9), vec3(0.15, 0.78, 0.86), value), sqrt(clamp(value, 0.0, 1.0)));
    if (value < 1.0)
        return vec4(mix(vec3(0.12, 0.15, 0.8), vec3(0.3, 0.65, 1.0), value), sqrt(1.0 - value));
    float stops = log2(value);
    return vec4(mix(vec3(1.0, 0.72, 0.15), vec3(1.0, 0.15, 0.1), min(stops / 3.0, 1.0)), sqrt(min(stops, 1.0)));
}

void main() {
    float facing = valueFacingDepth.y;
    float depth = valueFacingDepth.z;
    if (depth > 1.001 * skinDepth() + min(fwidth(depth), 0.005 * depth) || facing < -0.3)
        discard;
    vec4 color = colorOf(valueFacingDepth.x);
    color = vec4(color.rgb, 1.0) * color.a + shownDye;
    outColor = vec4(color.rgb * (0.45 + 0.55 * max(facing, 0.0)), color.a) * job.mapOpacity;
}
