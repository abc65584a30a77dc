#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"

void main() {
    uint i = threadIndex();
    if (i >= draw.strandsDrawn * draw.strandPoints)
        return;
    float u = float(i % draw.strandPoints) / float(draw.strandPoints - 1u);
    StrandRecord record = records[drawnStrand(i / draw.strandPoints)];
    vec3 point = toWorld(keptOutside(loosePoint(prepareStrand(record), u)));
    float facing = 0.0;
    if (draw.coarseness > 0.0)
        facing = facingOf(point, blendedFrame(guideStarts(record), record.weights, stationAt(u * shape.reach)));
    writePoint(i, point, standInWidth(strandWidth(record, u), facing, record.seed));
}
