#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "splat_inputs.glsl"

void splat(uint texel, float depth, float layerMetres, float amount) {
    // Most hair lies within what is there already, and a read is cheaper than an atomic.
    if (encodeFront(depth) > fronts[2u * texel])
        atomicMax(fronts[2u * texel], encodeFront(depth));
    if (encodeFront(-depth) > fronts[2u * texel + 1u])
        atomicMax(fronts[2u * texel + 1u], encodeFront(-depth));
}

#include "splat.glsl"
