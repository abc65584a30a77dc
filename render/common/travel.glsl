// Packs a motion vector, from a point to its place in the previous frame, as three signed 9-bit mantissas with a shared
// exponent. The range is from a few nanometres to 8 metres.
uint packTravel(vec3 metres) {
    metres = clamp(metres, -7.9, 7.9);
    vec3 size = abs(metres);
    // The small excess keeps the largest mantissa from rounding up to 256.
    uint exponent = max(floatBitsToUint(max(size.x, max(size.y, size.z)) * 1.003) >> 23, 98u) - 98u;
    uvec3 mantissas = uvec3(metres * uintBitsToFloat((163u - exponent) << 23) + 256.5);
    return mantissas.x | (mantissas.y << 9) | (mantissas.z << 18) | (exponent << 27);
}

vec3 unpackTravel(uint bits) {
    return (vec3(uvec3(bits, bits >> 9, bits >> 18) & 511u) - 256.0) * uintBitsToFloat(((bits >> 27) + 91u) << 23);
}
