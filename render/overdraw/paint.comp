#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/srgb.glsl"
#include "heat.glsl"

layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std430, binding = own0Slot) readonly buffer Counts { uint counts[]; };
layout(std430, binding = own1Slot) readonly buffer Nearest { uint nearest[]; };
layout(binding = own2Slot) uniform sampler2D stageDepths;
layout(rgba16f, binding = own3Slot) writeonly uniform image2D radianceImage;
layout(rgba16f, binding = own4Slot) writeonly uniform image2D depthImage;

// Where there is no hair the scene is dimmed, so that its colours cannot be mistaken for the heat map's.
const float veil = 0.9;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, frame.size)))
        return;
    int i = pixel.x + pixel.y * frame.size.x;
    vec4 color = vec4(0.0, 0.0, 0.0, frame.hidesSky > 0.0 ? 0.0 : veil);
    float depth = texelFetch(stageDepths, pixel, 0).r;
    if (counts[i] > 0u) {
        color = vec4(decodeSrgb(heatColor(log2(float(counts[i])) / float(heatOctaves))) / frame.exposure, 1.0);
        depth = uintBitsToFloat(nearest[i]);
    }
    imageStore(radianceImage, pixel, color);
    imageStore(depthImage, pixel, vec4(color.a * min(depth, 60000.0), 0.0, 0.0, 0.0));
}
