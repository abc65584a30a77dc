#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"
#include "types.glsl"

// Writes point `k` of the nth drawn strand.
void writeGrownPoint(Strand strand, uint nth, uint k) {
    StrandRecord record = strand.record;
    float u = shareOfLength(float(k) / float(draw.strandPoints - 1u), shape.rootCrowding);
    vec3 point = toWorld(collidedPosition(pointBeforeCollision(strand, u)));
    float facing = 0.0;
    if (draw.coarseness > 0.0)
        facing = facingOf(point, blendedFrame(guideStarts(record), record.weights, stationAt(u * shape.reach)));
    writePoint(nth * draw.strandPoints + k, point, standInWidth(strandWidth(record, strand.stack.subject, strand.summary, u), facing, record.seed));
}

void main() {
    uint threads = threadsPerStrand(draw.strandPoints);
    uint nth = threadIndex() / threads;
    if (nth >= draw.strandsDrawn)
        return;
    Strand strand = prepareStrand(movedRecord(records[drawnStrand(nth)]), drawnStrand(nth));
    // A do-while loop, to avoid the lavapipe crash described at FOR_DIRECT_LIGHTS in shadow/lights.glsl.
    uint k = threadIndex() % threads;
    do {
        writeGrownPoint(strand, nth, k);
        k += threads;
    } while (k < draw.strandPoints);
}
