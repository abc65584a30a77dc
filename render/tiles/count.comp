#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "walk_inputs.glsl"

void visit(uint tile, uint segment, float depth) {
    atomicAdd(bins[tile].counts[attempt], 1u);
}

#include "walk.glsl"

void main() {
    if (attempt == 1u && !poolOverflowed())
        return;
    // The second attempt is seldom needed, so it has few threads, each of which takes many segments.
    uint stride = attempt == 0u ? 0x7fffffffu : uint(groupsPerRow * groupSize);
    for (uint k = threadIndex(); k < draw.strandsDrawn * draw.strandPoints; k += stride) {
        bool isTip = (k + 1u) % draw.strandPoints == 0u;
        visible[draw.firstPoint + k] = uint(!isTip && walkTiles(draw.firstPoint + k, attempt == 0u ? 1.0 : keptShare(), 1.0));
    }
}
