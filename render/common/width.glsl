// The w of a point. For a single strand, w is its diameter. For one that stands for many, w is minus its drawn width,
// and the float's lowest bits hold how densely hair fills that width and which stripe pattern it has as a card.

// `fill` is the total width of that hair over the drawn width; `stripes` is from 1 to 15, or 0 for none.
float packedWidth(float drawn, float fill, uint stripes) {
    uint fillBits = uint(clamp(32.0 * log2(fill) + 96.5, 0.0, 255.0));
    return uintBitsToFloat(((floatBitsToUint(-max(drawn, 1e-12)) + 0x800u) & ~0xfffu) | (fillBits << 4) | stripes);
}

float drawnWidth(float w) {
    return abs(w);
}

float fillOf(float w) {
    return w < 0.0 ? exp2(float((floatBitsToUint(w) >> 4) & 255u) / 32.0 - 3.0) : 1.0;
}

float opacityOf(float w) {
    return min(fillOf(w), 1.0);
}

uint stripesOf(float w) {
    return w < 0.0 ? floatBitsToUint(w) & 15u : 0u;
}

// The procedural strand pattern of a card: its opacity at `aside` pixels from its centre line, and a factor on its
// colour. These average `opacity` and 1, and fade to those values as the stripes get too fine for the pixels.
vec2 cardPattern(float opacity, uint stripes, float aside, float width) {
    if (stripes == 0u)
        return vec2(opacity, 1.0);
    const float lanes = 12.0;
    float place = (aside / max(width, 1e-6) + 2.0) * lanes;
    vec4 lane = unitFloats(hashBits(uint(max(place, 0.0)) + 64u * stripes));
    float contrast = smoothstep(0.7, 2.0, width / lanes);
    float wave = cos(2.0 * pi * place) * (0.6 + 0.4 * lane.x);
    return vec2(opacity - contrast * wave * min(opacity, 1.0 - opacity), 1.0 + contrast * (lane.y - 0.5));
}
