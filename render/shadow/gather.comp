#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "texels.glsl"

// Turns the integers into textures that can be filtered, and clears them for the next frame.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(rgba16f, binding = own2Slot) writeonly uniform image2D frontImage;
layout(rgba16f, binding = own3Slot) writeonly uniform image2D layersImage;

void main() {
    // The atlas is a whole number of tiles wide and high.
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
    uint i = uint(texel.y * imageSize(frontImage).x + texel.x);
    vec4 front = vec4(0.0);
    vec4 cumulative = vec4(0.0);
    if (fronts[i] != 0u) {
        front = vec4(decodeFront(fronts[i]), 1.0, 0.0, 0.0);
        fronts[i] = 0u;
        float sum = 0.0;
        for (uint k = 0u; k < 4u; ++k) {
            sum += float(layers[4u * i + k]) / stepsPerFibre;
            cumulative[k] = min(sum, 1000.0);
            layers[4u * i + k] = 0u;
        }
    }
    imageStore(frontImage, texel, front);
    imageStore(layersImage, texel, cumulative);
}
