#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "bins.glsl"

// Gives each tile's list its place in the pool, with one atomic a group.
shared uint sizes[groupSize];
shared uint groupStart;

void main() {
    uint lane = gl_LocalInvocationIndex;
    uint tile = threadIndex();
    bool placed = tile < uint(frame.tiles.x * frame.tiles.y) && (attempt == 0u || poolOverflowed());
    sizes[lane] = placed ? bins[tile].counts[attempt] : 0u;
    barrier();
    uint before = 0u;
    for (uint k = 0u; k < uint(groupSize); ++k)
        before += k < lane ? sizes[k] : 0u;
    if (lane == uint(groupSize - 1))
        groupStart = atomicAdd(totals[attempt], before + sizes[lane]);
    barrier();
    if (placed) {
        bins[tile].start = groupStart + before;
        bins[tile].end = groupStart + before;
    }
}
