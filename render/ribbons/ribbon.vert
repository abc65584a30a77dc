#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/groom.glsl"
#include "../common/packed_color.glsl"
#include "../common/segment.glsl"

layout(std140, binding = jobSlot) uniform Job {
    uint firstStrand; // The first of the groom's strands that this call draws.
};

// An instance is a segment: a strip that faces the camera and is never under a pixel wide.
layout(location = 0) in vec4 firstPoint;
layout(location = 1) in vec4 secondPoint;
layout(location = 2) in uint firstColor;
layout(location = 3) in uint secondColor;
layout(location = 4) in uint firstTravel;
layout(location = 5) in uint secondTravel;
layout(location = 0) out vec4 colorAndCoverage;
layout(location = 1) out vec3 depthAndTravel;
layout(location = 2) flat out uvec2 strandAndStripes;
layout(location = 3) out vec3 card; // Its opacity, the pixels from its middle and its width.

void main() {
    uint strand = firstStrand + uint(gl_InstanceIndex) / draw.strandPoints;
    strandAndStripes = uvec2(draw.firstPoint + strand, stripesOf(firstPoint.w));
    bool isTip = uint(gl_InstanceIndex + 1) % draw.strandPoints == 0u;
    ScreenSegment s;
    bool inFront = projectSegment(firstPoint, secondPoint, s);

    bool atEnd = gl_VertexIndex >= 2;
    float width = atEnd ? s.widths.y : s.widths.x;
    vec2 along = (s.b - s.a) / max(distance(s.a, s.b), 1e-9);
    float aside = max(width, 1.0) * (0.5 - float(gl_VertexIndex & 1));
    vec2 pixel = (atEnd ? s.b : s.a) + vec2(along.y, -along.x) * aside;
    float depth = atEnd ? s.depths.y : s.depths.x;
    vec2 travel = travelOnScreen(atEnd ? secondPoint.xyz : firstPoint.xyz, unpackTravel(atEnd ? secondTravel : firstTravel));
    depthAndTravel = vec3(depth, frame.hairTravels > 0.0 ? travel : vec2(0.0));
    card = vec3(0.5 * (opacityOf(firstPoint.w) + opacityOf(secondPoint.w)), aside, width);
    colorAndCoverage = vec4(unpackColor(atEnd ? secondColor : firstColor), min(width, 1.0));
    gl_Position = isTip || !inFront ? vec4(2.0, 2.0, 0.0, 1.0) : toClip(vec3((pixel - frame.centre) / frame.focal, 1.0) * depth);
}
