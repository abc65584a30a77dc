#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "pool.glsl"

// Copies the BinTotals at the start of the bins into a row of texels, for the host to read back.
layout(std430, binding = own0Slot) readonly buffer Bins { uint words[]; };
layout(r32ui, binding = own1Slot) uniform writeonly uimage2D totals;

void main() {
    uint word = threadIndex();
    if (word < binTotalsWords)
        imageStore(totals, ivec2(word, 0), uvec4(words[word]));
}
