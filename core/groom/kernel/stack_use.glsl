// Which strands each modifier acts on, and how strongly. Also compiles as SIMD lanes: see maths.glsl.
// Reads: StrandShape shape; uint stackWords[]; curveKey(), which gives a value of stackCurves[].

SHARED StackSubject subjectOf(StrandRecord record, uint slot) {
    StackSubject subject;
    subject.slot = slot;
    subject.seed = record.seed;
    subject.clumpSeed = record.clump == noClump ? record.seed : clumpSeedOf(record) + 0x51ed270bu;
    subject.subClumpSeed = record.subClump == noClump ? subject.clumpSeed : (record.subClump >> subClumpBits) + 0xa3c59ac3u;
    return subject;
}

// The choice of the strands depends on the seed and not on the type, so several modifiers can act on the same few.
SHARED ModifierUse useOf(StackEntry entry, StackSubject subject) {
    uint seed = entry.per == perClump ? subject.clumpSeed : (entry.per == perSubClump ? subject.subClumpSeed : subject.seed);
    if (entry.per >= 0) {
        uint word = stackWords[entry.per + subject.slot];
        seed = (word & lineMask) == lineMask ? seed : word >> lineBits;
    }
    uint choice = hashBits(seed + entry.salt);
    ModifierUse use;
    use.weight = unitFloat(choice) < entry.share ? 1.0f : 0.0f;
    if (entry.mask != absent)
        use.weight *= float(stackWords[entry.mask + subject.slot]) / float(fullMask);
    use.bits = hashBits(choice + uint(entry.type));
    return use;
}

// u runs from 0 to 1.
SHARED Real curveAt(int curve, Real u) {
    Real place = u * float(rampSteps);
    Whole index = min(Whole(place), rampSteps - 1);
    Real first = curveKey(index + curve);
    return first + (place - Real(index)) * (curveKey(index + (curve + 1)) - first);
}

SHARED Real rampOf(StackEntry entry, Real u) {
    return entry.ramp == absent ? Real(1.0f) : curveAt(entry.ramp, u);
}
