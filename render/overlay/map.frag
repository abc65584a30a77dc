#version 450
#extension GL_GOOGLE_include_directive : require
#include "job.glsl"
#include "map_colors.glsl"
#include "skin_depth.glsl"

layout(location = 0) in vec3 valueFacingDepth;
layout(location = 1) in vec4 shownDye; // Premultiplied by its opacity.
layout(location = 0) out vec4 outColor;

void main() {
    float facing = valueFacingDepth.y;
    float depth = valueFacingDepth.z;
    // The bias is in pixels, since a share of the depth would be far too much through a long lens.
    float pixel = job.pixelRatio * depth / frame.focal;
    float bias = 1.5 * pixel + min(fwidth(depth), 8.0 * pixel);
    if (depth > skinDepth() + bias || facing < -0.3)
        discard;
    vec4 color = mapColor(valueFacingDepth.x, job.mapNeutral);
    color = vec4(color.rgb, 1.0) * color.a + shownDye;
    outColor = vec4(color.rgb * (0.45 + 0.55 * max(facing, 0.0)), color.a) * job.mapOpacity;
}
