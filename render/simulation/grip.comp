#version 450
#extension GL_GOOGLE_include_directive : require
// For each guide, grips the point nearest to the grab's centre, if any is within the grab's radius.
#include "hand.glsl"

void main() {
    uint guide = threadIndex();
    if (guide >= shape.guideCount)
        return;
    rods[guide].grippedPoint = 0u;
    if (nearestDepth == noDepth)
        return;
    float depth = uintBitsToFloat(nearestDepth);
    // The radius has a margin, since the point that set the depth may be at the very rim.
    float nearest = 1.3 * max(job.slope * depth, job.leastRadius);
    for (uint i = uint(holds[guide].x); i < job.rodPoints; ++i) {
        vec3 fromHand = toWorld(placeOf(guide, i)) - (job.eye + depth * job.pointer);
        if (length(fromHand) < nearest) {
            nearest = length(fromHand);
            rods[guide].grippedPoint = i;
            rods[guide].grip = fromHand;
            rods[guide].gripDepth = depth;
        }
    }
}
