#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

const uint bucketsPerThread = 4u;
const bool stopsAtOnce = true;
#include "tile.glsl"

// The occlusion pre-pass. Most of a dense groom is hidden by its own outer layer. This draws an even sample of the
// strands, with no colour, to find for each tile the depth at which all of its pixels have become opaque. Nothing
// behind that depth is binned or shaded.
layout(std430, binding = own7Slot) writeonly buffer TileDepths { float tileDepths[]; };

// enoughFibres let through 1% of the light. The sample may overestimate one pixel's coverage, but the least covered of
// the tile's 64 pixels decides, and mostFromOne keeps a single strand from making a pixel opaque.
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
    // Positive floats sort as their bits do. The factor keeps a flat sheet of hair from culling itself.
    atomicMax(furthest, floatBitsToUint(isOpen() ? stageDepth : min(1.0001 * deepest, stageDepth)));
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        tileDepths[tileIndex()] = uintBitsToFloat(furthest);
}
