#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

const uint bucketsPerThread = 4u;
const bool stopsAtOnce = true;
#include "tile.glsl"

// Most of a dense groom is hidden by its own outer layer. This draws an even sample of the strands, with no colour, to
// find for each tile a depth by which all of them have made every one of its pixels opaque. Nothing behind that is binned
// or shaded.
layout(std430, binding = own7Slot) writeonly buffer TileDepths { float tileDepths[]; };

// So many fibres let through 1% of the light. The sample may flatter one pixel, but the least covered of the tile's
// 64 decides, and no single strand can close it.
const float enoughFibres = 4.6;
const float mostFromOne = 2.4;

shared float sortingDepths[threads];
shared float opacities[threads];
shared uint furthest;

float fibres = 0.0;
float deepest = 0.0;

void loadLook(uint i, vec4 first, vec4 second, vec2 inverseDepths, float t) {
    sortingDepths[gl_LocalInvocationIndex] = sortingDepth(inverseDepths, t);
    opacities[gl_LocalInvocationIndex] = 0.5 * (opacityOf(first.w) + opacityOf(second.w)) / job.strandShare;
}

bool isOpen() {
    return fibres < enoughFibres;
}

void blend(Fragment fragment) {
    deepest = max(deepest, sortingDepths[fragment.k]);
    fibres += min(fragment.coverage * opacities[fragment.k], mostFromOne);
}

void main() {
    if (roundOf(tileIndex()) != job.ownRound)
        return;
    if (gl_LocalInvocationIndex == 0u)
        furthest = 0u;
    barrier();
    float stageDepth = stageDepthHere();
    blendTile(stageDepth, 8u);
    // Positive floats sort as their bits do. The excess keeps a level sheet of hair in front of its own depth.
    atomicMax(furthest, floatBitsToUint(isOpen() ? stageDepth : min(1.0001 * deepest, stageDepth)));
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        tileDepths[tileIndex()] = uintBitsToFloat(furthest);
}
