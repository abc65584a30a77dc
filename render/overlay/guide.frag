#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"
#include "skin_depth.glsl"

// A guide is a bright core between dark edges, and dimmer the further away it is. Nothing is blended: the
// nearest guide takes the pixel, so a thousand of them veil the hair no more than one does.
layout(location = 0) flat in vec4 lineColor;
layout(location = 1) in vec3 offsetReachDepth;
layout(location = 0) out vec4 outColor;

const float edgePixels = 0.65;

void main() {
    float inside = offsetReachDepth.y - abs(offsetReachDepth.x);
    if (inside < 0.1 || isBehindSkin(offsetReachDepth.z))
        discard;
    float core = clamp(inside - edgePixels * job.pixelRatio, 0.0, 1.0);
    float depth = clamp((offsetReachDepth.z - job.guideDepths.x) / job.guideDepths.y, 0.0, 1.0);
    float away = smoothstep(0.1, 0.8, depth);
    outColor = vec4(lineColor.rgb * core * mix(1.0, 0.5, away), 1.0) *
               (lineColor.a * min(inside, 1.0) * mix(1.0, 0.7, away));
    // Opaque guides are the selected ones, which lie over all others.
    gl_FragDepth = (lineColor.a > 0.999 ? 0.99 : 0.49) - 0.48 * depth;
}
