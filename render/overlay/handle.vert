#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

// An instance is a line with round ends, and a pixel to spare for its smooth edge. One of no length is a dot.
layout(std140, binding = jobSlot) uniform Job {
    float clipYSign;
    float pixelRatio;
    vec2 windowSize;
};
layout(location = 0) in vec4 ends;
layout(location = 1) in float width;
layout(location = 2) in vec4 color;

layout(location = 0) flat out vec4 lineColor;
layout(location = 1) out vec4 placeSpanReach;

void main() {
    vec2 start = ends.xy * windowSize.y;
    vec2 along = ends.zw * windowSize.y - start;
    float span = length(along);
    along = span > 1e-3 ? along / span : vec2(1.0, 0.0);
    float reach = 0.5 * (width * pixelRatio + 1.0);
    vec2 place = vec2(gl_VertexIndex >= 2 ? span + reach : -reach, (gl_VertexIndex & 1) == 0 ? -reach : reach);
    vec2 pixel = start + along * place.x + vec2(-along.y, along.x) * place.y;

    lineColor = color;
    placeSpanReach = vec4(place, span, reach);
    gl_Position = vec4(2.0 * pixel / windowSize * vec2(1.0, clipYSign), 0.0, 1.0);
}
