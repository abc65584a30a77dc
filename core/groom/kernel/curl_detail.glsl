// What tells real curls from a spring, for the Curl fields and the curl modifier. The switchbacks, the spongy root and
// the locked phase of a coil follow the description of afro-textured hair in Wu et al. 2024, "Curly-Cue".
// Also compiles as SIMD lanes: see maths.glsl.

// The factor on a ringlet's frequency, and the divisor of its radius. So the length of its fibre stays the same.
SHARED float curlTightness(float base, float random, float variation) {
    return base * (1.0f + 0.9f * variation * (random - 0.5f));
}

struct CurlDetail {
    Real turns;      // Added to the phase. Never negative.
    Real radius;     // A factor.
    Real handedness; // A factor, which passes from 1 to -1 at a switchback.
};

// `bits` is the ringlet's random seed. `turns` counts from the root, and `share` is the share of the length.
SHARED CurlDetail curlDetail(uint bits, StackSubject subject, float variation, float switchbacks, Real turns, Real share) {
    float switchRate = 0.25f * switchbacks;
    vec4 drift = sinTurns(vec4(unitFloats(hashBits(bits + 4u))) + turns * vec4(0.13f, 0.21f, switchRate, 0.37f));
    // Each sub-clump holds two threads, which part toward the tip. A few single hairs leave the ringlet altogether.
    float cord = unitFloat(hashBits(subject.subClumpSeed + (subject.seed & 256u) + 5u)) - 0.5f;
    float own = 2.0f * unitFloat(hashBits(subject.seed + 6u)) - 1.0f;
    float loose = own * own * own * own;
    loose *= loose * loose * own;
    // The hairs of a coil leave the skin each in its own phase, and lock together over the first half of their length.
    Real unlocked = max(1.0f - 2.0f * share, 0.0f);

    CurlDetail detail;
    detail.turns = 4.0f + switchbacks * own * unlocked * unlocked +
                   variation * (0.35f * drift.x + 0.07f * drift.w - 1.3f * turns / (turns + 1.5f) +
                                share * (0.7f * cord * share + 0.9f * loose));
    detail.radius = 1.0f + variation * (0.4f * (unitFloat(bits * 0xc2b2ae35u) - 0.5f) + 0.25f * drift.y +
                                        share * (0.25f * cord + 0.3f * loose) + 0.2f * (0.5f - share));
    // A reversal takes about half a turn.
    detail.handedness = switchbacks > 0.0f ? clamp(drift.z * (0.7f / switchRate), -1.0f, 1.0f) : Real(1.0f);
    return detail;
}
