#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "splat_inputs.glsl"

void splat(uint texel, float depth, float layerMetres, float amount) {
    vec3 beyond = step(layerEnds.xyz * layerMetres, vec3(depth - decodeFront(fronts[texel])));
    atomicAdd(layers[4u * texel + uint(beyond.x + beyond.y + beyond.z)], uint(amount));
}

#include "splat.glsl"
