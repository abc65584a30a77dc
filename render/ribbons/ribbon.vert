#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/groom.glsl"
#include "../common/packed_color.glsl"
#include "../common/segment.glsl"

// An instance is a segment: a strip that faces the camera and is never under a pixel wide.
layout(location = 0) in vec4 firstPoint;
layout(location = 1) in vec4 secondPoint;
layout(location = 2) in uint firstColor;
layout(location = 3) in uint secondColor;
layout(location = 0) out vec4 colorAndCoverage;
layout(location = 1) out float depth;
layout(location = 2) flat out uint strand;

void main() {
    strand = draw.firstPoint + uint(gl_InstanceIndex) / draw.strandPoints;
    bool isTip = uint(gl_InstanceIndex + 1) % draw.strandPoints == 0u;
    ScreenSegment s;
    bool inFront = projectSegment(firstPoint, secondPoint, s);

    bool atEnd = gl_VertexIndex >= 2;
    float width = atEnd ? s.widths.y : s.widths.x;
    vec2 along = (s.b - s.a) / max(distance(s.a, s.b), 1e-9);
    vec2 pixel = (atEnd ? s.b : s.a) + vec2(-along.y, along.x) * max(width, 1.0) * (float(gl_VertexIndex & 1) - 0.5);
    depth = atEnd ? s.depths.y : s.depths.x;
    colorAndCoverage = vec4(unpackColor(atEnd ? secondColor : firstColor), min(width, 1.0));
    gl_Position = isTip || !inFront ? vec4(2.0, 2.0, 0.0, 1.0) : toClip(vec3((pixel - frame.centre) / frame.focal, 1.0) * depth);
}
