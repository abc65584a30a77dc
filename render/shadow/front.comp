#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "splat_inputs.glsl"

void splat(uint texel, float depth, float layerMetres, bool isPair, float amount) {
    // Most hair lies between the front and back already stored, and a read is cheaper than an atomic.
    uvec2 known = uvec2(fronts[2u * texel], fronts[2u * texel + 1u]);
    if (encodeFront(depth) > known.x)
        atomicMax(fronts[2u * texel], encodeFront(depth));
    if (encodeFront(-depth) > known.y)
        atomicMax(fronts[2u * texel + 1u], encodeFront(-depth));
}

#include "splat.glsl"
