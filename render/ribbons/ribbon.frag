#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"

layout(binding = own0Slot) uniform sampler2D stageDepths;
layout(location = 0) centroid in vec4 colorAndCoverage;
layout(location = 1) centroid in float depth;
layout(location = 2) flat in uint strand;
layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outDepth;

// The coverage that widening added is taken back by keeping each of the four samples with that probability. The
// draw differs with the strand, the pixel and the frame, so that strands hide each other as real ones would.
void main() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    uint bits = hashBits(hashBits(strand + hashBits(frame.noiseIndex)) + pixel.x + pixel.y * 8192u);
    int kept = int(4.0 * colorAndCoverage.a + unitFloat(bits));
    int run = ((1 << kept) - 1) << int(bits & 3u);
    gl_SampleMask[0] = depth < texelFetch(stageDepths, ivec2(pixel), 0).r ? (run | (run >> 4)) & 15 : 0;
    outRadiance = vec4(colorAndCoverage.rgb, 1.0);
    outDepth = vec4(min(depth, 60000.0));
}
