#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "walk_inputs.glsl"

layout(std430, binding = own3Slot) buffer Entries { uvec2 entries[]; }; // A segment, and its least depth in the tile.

void visit(uint tile, uint segment, float depth) {
    uint place = atomicAdd(bins[tile].end, 1u);
    if (place < capacity)
        entries[place] = uvec2(segment, floatBitsToUint(depth));
}

#include "walk.glsl"

void main() {
    uint i = draw.firstPoint + threadIndex();
    if (threadIndex() < draw.strandsDrawn * draw.strandPoints && visible[i] != 0u)
        walkTiles(i, keptShare(), 0.0);
}
