#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"

layout(binding = own0Slot) uniform sampler2D baseColor;
layout(location = 0) in vec2 textureUv;

// A hair card stops only a share of the light, the less the paler it is. The map's filter averages the holes.
void main() {
    vec4 texel = texture(baseColor, textureUv);
    uint bits = hashBits(uint(gl_FragCoord.x) + hashBits(uint(gl_FragCoord.y) + floatBitsToUint(gl_FragCoord.z)));
    if (unitFloat(bits) > texel.a * mix(0.75, 0.2, max(texel.r, max(texel.g, texel.b))))
        discard;
}
