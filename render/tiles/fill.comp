#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "walk_inputs.glsl"

layout(std430, binding = own3Slot) writeonly buffer Entries { uvec2 entries[]; }; // A segment, and its sorting depth.

void visit(uint tile, uint segment, float depth) {
    if (roundOf(tile) != job.ownRound)
        return;
    uint place = atomicAdd(bins[tile].end, 1u);
    if (place < job.capacity)
        entries[place] = uvec2(segment, floatBitsToUint(depth));
}

#include "walk_marked.glsl"

void main() {
    walkMarked(groupIndex(), 0.0);
}
