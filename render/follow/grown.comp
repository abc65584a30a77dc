#version 450
#extension GL_GOOGLE_include_directive : require
#include "grown_point.glsl"
#include "types.glsl"

void main() {
    uint threads = threadsPerStrand(draw.strandPoints);
    uint nth = threadIndex() / threads;
    if (nth >= draw.strandsDrawn)
        return;
    Strand strand = prepareStrand(records[drawnStrand(nth)], drawnStrand(nth));
    // A do-while loop, to avoid the lavapipe crash described at FOR_DIRECT_LIGHTS in shadow/lights.glsl.
    uint k = threadIndex() % threads;
    do {
        writeGrownPoint(strand, nth, k, collidedPosition(pointBeforeCollision(strand, shareAt(k))));
        k += threads;
    } while (k < draw.strandPoints);
}
