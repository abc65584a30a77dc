#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"
#include "skin_depth.glsl"

layout(location = 0) flat in vec4 lineColor;
layout(location = 1) in vec3 offsetReachDepth;
layout(location = 0) out vec4 outColor;

void main() {
    float seen = isBehindSkin(offsetReachDepth.z) ? 0.0 : 1.0;
    float coverage = clamp(offsetReachDepth.y - abs(offsetReachDepth.x), 0.0, 1.0);
    outColor = vec4(lineColor.rgb, 1.0) * (lineColor.a * coverage * seen);
}
