#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "bins.glsl"
#include "scan.glsl"

// Gives each tile's list its place in the pool, with one atomic a group, and clears its count for the next attempt.
shared uint groupStart;

void main() {
    uint tile = threadIndex();
    bool placed = tile < uint(frame.tiles.x * frame.tiles.y) && (job.attempt != fewerStrands || poolOverflowed());
    uint size = placed ? bins[tile].count : 0u;
    if (gl_LocalInvocationIndex == 0u)
        groupStart = 0u;
    uint before = sumBefore(size);
    if (gl_LocalInvocationIndex == uint(groupSize - 1) && before + size > 0u) {
        groupStart = atomicAdd(totals.ofRounds[job.attempt * mostRounds + roundOf(tile)], before + size);
        atomicMax(totals.peaks[job.attempt], groupStart + before + size);
    }
    barrier();
    if (placed)
        bins[tile] = TileBin(0u, groupStart + before, groupStart + before);
}
