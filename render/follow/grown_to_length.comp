#version 450
#extension GL_GOOGLE_include_directive : require
// As grown.comp, but keeps each strand at its rest length. That takes several passes along the strand, so there is one
// thread per strand.
#include "grown_point.glsl"
#include "../../core/groom/kernel/fibre_length.glsl"

layout(std430, binding = own0Slot) readonly buffer RestLengths { float restLengths[]; };

void main() {
    uint nth = threadIndex();
    if (nth >= draw.strandsDrawn)
        return;
    Strand strand = prepareStrand(records[drawnStrand(nth)], drawnStrand(nth));
    FibreFit fit = fitFibre(strand, lengthUpTo(strand, 1.0), restLengths[drawnStrand(nth)]);
    uint k = 0u;
    do {
        writeGrownPoint(strand, nth, k, fittedPoint(strand, fit, shareAt(k)));
    } while (++k < draw.strandPoints);
}
