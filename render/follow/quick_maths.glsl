// A GPU converts between integers and floats at a fraction of the rate at which it multiplies, and a noise modifier
// does so 16 times a point. These give the same values as their namesakes in the kernel with fewer conversions, by
// means that its C++ and SIMD versions lack.

vec4 unitFloatsByBits(uint bits) {
    return uintBitsToFloat(uvec4(bits << 15u, bits << 7u, bits >> 1u, bits >> 9u) & 0x7f8000u | 0x3f804000u) - 1.0;
}

vec4 sinTurnsByFract(vec4 turns) {
    vec4 y = 1.0 - 2.0 * fract(turns);
    vec4 y2 = y * y;
    return y * (1.0 - y2) * (3.14159265 + y2 * (-2.02612 + y2 * (0.52404 - 0.07522 * y2)));
}

#define unitFloats unitFloatsByBits
#define sinTurns sinTurnsByFract
