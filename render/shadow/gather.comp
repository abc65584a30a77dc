#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "texels.glsl"
#include "types.glsl"

// Turns the integers into textures that can be filtered, and clears them for the next frame.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(rgba16f, binding = own2Slot) writeonly uniform image2D frontImage; // Front, back, 1, and all the fibres.
layout(rgba16f, binding = own3Slot) writeonly uniform image2D layersImage;

void main() {
    // The atlas is a whole number of tiles wide and high.
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    uint i = uint(texel.y * imageSize(frontImage).x + texel.x);
    vec4 front = vec4(0.0);
    vec4 cumulative = vec4(0.0);
    if (fronts[2u * i] != 0u) {
        float sum = 0.0;
        for (uint k = 0u; k < layersPerTexel; ++k) {
            sum = min(sum + float(layers[layersPerTexel * i + k]) / stepsPerFibre, 1000.0);
            if (k < 4u)
                cumulative[k] = sum;
            layers[layersPerTexel * i + k] = 0u;
        }
        front = vec4(decodeFront(fronts[2u * i]), -decodeFront(fronts[2u * i + 1u]), 1.0, sum);
        fronts[2u * i] = 0u;
        fronts[2u * i + 1u] = 0u;
    }
    imageStore(frontImage, texel, front);
    imageStore(layersImage, texel, cumulative);
}
