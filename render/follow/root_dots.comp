#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"

// Each root as a segment that is as long on the screen as it is wide.
void main() {
    uint i = threadIndex();
    if (i >= 2u * draw.strandsDrawn)
        return;
    StrandRecord record = records[drawnStrand(i / 2u)];
    vec3 root = toWorld(blendedPosition(guideStarts(record), record.weights, stationAt(0.0)).xyz + record.rootOffset);
    vec3 toEye = draw.eye - root;
    float pixel = draw.pixelSlope * length(toEye);
    // Dots are larger when there are few, and are moved toward the camera so that a sloping skin does not hide half.
    float size = clamp(0.0003, 0.8 * pixel, 4.0 * pixel) * (draw.strandsDrawn < 20000u ? 2.0 : 1.0);
    vec3 across = anyPerpendicular(normalize(toEye));
    writePoint(i, root + normalize(toEye) * (3.0 * size) + across * size * (float(i & 1u) - 0.5), size);
}
