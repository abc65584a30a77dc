// Three 9-bit mantissas with one exponent, as in the RGB9E5 texture format.
uint packColor(vec3 color) {
    color = clamp(color, 0.0, 65000.0);
    // The small excess keeps the brightest mantissa from rounding up to 512.
    float brightest = max(max(color.r, color.g), max(color.b, 1.0 / 65536.0)) * 1.001;
    uint exponent = (floatBitsToUint(brightest) >> 23) - 111u;
    uvec3 mantissas = uvec3(color * uintBitsToFloat((151u - exponent) << 23) + 0.5);
    return mantissas.r | (mantissas.g << 9) | (mantissas.b << 18) | (exponent << 27);
}

vec3 unpackColor(uint bits) {
    return vec3(uvec3(bits, bits >> 9, bits >> 18) & 511u) * uintBitsToFloat(((bits >> 27) + 103u) << 23);
}
