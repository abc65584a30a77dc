#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "bins.glsl"

void main() {
    uint tile = threadIndex();
    if (tile < uint(frame.tiles.x * frame.tiles.y) && (attempt == 0u || poolOverflowed()) && bins[tile].counts[attempt] > 0u)
        bins[tile].cursor = atomicAdd(totals[attempt], bins[tile].counts[attempt]);
}
