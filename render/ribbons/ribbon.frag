#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/width.glsl"

layout(binding = own0Slot) uniform sampler2D stageDepths;
layout(location = 0) centroid in vec4 colorAndCoverage;
layout(location = 1) centroid in vec3 depthAndTravel;
layout(location = 2) flat in uvec2 strandAndStripes;
layout(location = 3) centroid in vec3 card;
layout(location = 0) out vec4 outRadiance;
layout(location = 1) out vec4 outDepth;

// Stochastic transparency: a strand that was widened to a pixel keeps each of the four samples with a probability of
// its true coverage. The random number differs by strand, pixel and frame, so that strands hide each other as real ones
// would.
void main() {
    uvec2 pixel = uvec2(gl_FragCoord.xy);
    uint bits = hashBits(hashBits(strandAndStripes.x + hashBits(frame.noiseIndex)) + pixel.x + pixel.y * 8192u);
    vec2 striped = cardPattern(card.x, strandAndStripes.y, card.y, card.z);
    int kept = int(4.0 * colorAndCoverage.a * striped.x + unitFloat(bits));
    int run = ((1 << kept) - 1) << int(bits & 3u);
    gl_SampleMask[0] = depthAndTravel.x < texelFetch(stageDepths, ivec2(pixel), 0).r ? (run | (run >> 4)) & 15 : 0;
    outRadiance = vec4(striped.y * colorAndCoverage.rgb, 1.0);
    outDepth = vec4(min(depthAndTravel, 60000.0), 0.0);
}
