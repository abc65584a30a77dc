#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(binding = own0Slot) uniform sampler2D baseColor;
layout(location = 0) in vec2 textureUv;

// A hair card blocks only part of the light, and less if it is pale. Texels are discarded at random, and the shadow
// map's filter averages the holes.
void main() {
    vec4 texel = texture(baseColor, textureUv);
    uint bits = hashBits(uint(gl_FragCoord.x) + hashBits(uint(gl_FragCoord.y) + floatBitsToUint(gl_FragCoord.z)));
    if (unitFloat(bits) > texel.a * mix(1.1, 0.35, max(texel.r, max(texel.g, texel.b))))
        discard;
}
