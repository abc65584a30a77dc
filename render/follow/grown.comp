#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"
#include "types.glsl"

void main() {
    uint threads = threadsPerStrand(draw.strandPoints);
    uint nth = threadIndex() / threads;
    if (nth >= draw.strandsDrawn)
        return;
    StrandRecord record = records[drawnStrand(nth)];
    Strand strand = prepareStrand(record);
    // The test comes last for the reason given at FOR_DIRECT_LIGHTS.
    uint k = threadIndex() % threads;
    do {
        float u = float(k) / float(draw.strandPoints - 1u);
        vec3 point = toWorld(keptOutside(loosePoint(strand, u)));
        float facing = 0.0;
        if (draw.coarseness > 0.0)
            facing = facingOf(point, blendedFrame(guideStarts(record), record.weights, stationAt(u * shape.reach)));
        writePoint(nth * draw.strandPoints + k, point, standInWidth(strandWidth(record, u), facing, record.seed));
        k += threads;
    } while (k < draw.strandPoints);
}
