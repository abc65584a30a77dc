#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "splat_inputs.glsl"

void splat(uint texel, float depth, float layerMetres, bool isPair, float amount) {
    vec4 beyond = step(layerEnds * layerMetres, vec4(depth - decodeFront(fronts[2u * texel])));
    if (isPair)
        beyond += step(vec4(-decodeFront(fronts[2u * texel + 1u]) - depth), layerEnds * layerMetres);
    atomicAdd(layers[partIndex(texel, uint(dot(beyond, vec4(1.0))))], uint(amount));
}

#include "splat.glsl"
