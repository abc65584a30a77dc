#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "walk_inputs.glsl"

void visit(uint tile, uint segment, float depth) {
    atomicAdd(bins[tile].count, 1u);
}

#include "walk_marked.glsl"

// It is seldom needed, so it has one row of groups, each of which takes the place of many.
void main() {
    if (!poolOverflowed())
        return;
    uint group = groupIndex();
    while (walkMarked(group, 1.0))
        group += uint(groupsPerRow);
}
