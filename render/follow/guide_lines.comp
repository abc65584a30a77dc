#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "point_output.glsl"

// Draws the guides instead of the strands, each only as far along as strands follow it.
void main() {
    uint i = threadIndex();
    if (i >= draw.strandsDrawn * draw.strandPoints)
        return;
    float u = float(i % draw.strandPoints) / float(draw.strandPoints - 1u);
    vec3 point = toWorld(positionAt(int(i / draw.strandPoints * shape.guidePoints), stationAt(u * shape.reach)).xyz);
    writePoint(i, point, 1.1 * draw.pixelSlope * distance(point, draw.eye));
}
