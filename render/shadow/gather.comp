#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "lights.glsl"
#include "texels.glsl"

// Converts the deep opacity maps from integer buffers to filterable textures, and clears the buffers for the next
// frame.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(rgba16f, binding = own2Slot) writeonly uniform image2D frontImage; // Front, back, 1, and all the fibres.
layout(rgba16f, binding = own3Slot) writeonly uniform image2D layersImage;

const float mostFibres = 1000.0;

// For each of `values`, how many of `others` are no greater.
vec4 ranksAmong(vec4 values, vec4 others) {
    return step(others.x, values) + step(others.y, values) + step(others.z, values) + step(others.w, values);
}

void main() {
    // The atlas is a whole number of tiles wide and high.
    uvec2 texel = gl_GlobalInvocationID.xy;
    bool isPair = texel.x < skyPairs * job.skySide;
    if (isPair && texel.y >= job.skySide)
        return;
    uint i = texel.y * job.atlasWidth + texel.x;
    vec4 front = vec4(0.0);
    vec4 fromFront = vec4(0.0);
    vec4 fromBack = vec4(0.0);
    if (fronts[2u * i] != 0u) {
        front = vec4(decodeFront(fronts[2u * i]), -decodeFront(fronts[2u * i + 1u]), 1.0, 0.0);
        fronts[2u * i] = 0u;
        fronts[2u * i + 1u] = 0u;

        // The last part of each layer from the front, and the first of each from the back.
        vec4 frontEnds = layerEnds * lights.views[0].layerMetres;
        vec4 backEnds = front.y - front.x - frontEnds;
        vec4 lasts = vec4(0.0, 1.0, 2.0, 3.0) + (isPair ? ranksAmong(frontEnds, backEnds) : vec4(0.0));
        vec4 firsts = vec4(4.0, 3.0, 2.0, 1.0) + 4.0 - ranksAmong(-backEnds, -frontEnds);
        [[unroll]] for (uint part = 0u; part < 2u * layersPerTexel - 1u; ++part) {
            if (part < layersPerTexel || isPair) {
                float fibres = float(layers[partIndex(i, part)]) / stepsPerFibre;
                layers[partIndex(i, part)] = 0u;
                fromFront += fibres * step(vec4(part), lasts);
                fromBack += fibres * step(firsts, vec4(part));
                front.w += fibres;
            }
        }
        front.w = min(front.w, mostFibres);
    }
    imageStore(frontImage, ivec2(texel), front);
    imageStore(layersImage, ivec2(texel), min(fromFront, mostFibres));
    if (isPair) {
        ivec2 below = ivec2(texel.x, texel.y + job.skySide);
        imageStore(layersImage, below, min(fromBack, mostFibres));
        // This texel is never looked up, but filtering at the edge of a square may touch it.
        imageStore(frontImage, below, vec4(0.0));
    }
}
