#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "walk_inputs.glsl"

void visit(uint tile, uint segment, float depth) {
    atomicAdd(bins[tile].count, 1u);
}

#include "walk_marked.glsl"

// Recounts with fewer strands after the pool has overflowed. That is rare, so only one row of groups is dispatched, and
// each group loops over the work of many.
void main() {
    if (!poolOverflowed())
        return;
    uint group = groupIndex();
    while (walkMarked(group, 1.0))
        group += uint(groupsPerRow);
}
