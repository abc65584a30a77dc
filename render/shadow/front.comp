#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "splat_inputs.glsl"

void splat(uint texel, float depth, float layerMetres, float amount) {
    // Most hair lies behind what is there already, and a read is cheaper than an atomic.
    if (encodeFront(depth) > fronts[texel])
        atomicMax(fronts[texel], encodeFront(depth));
}

#include "splat.glsl"
