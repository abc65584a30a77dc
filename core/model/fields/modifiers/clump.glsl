// Draws strands toward the centre line of their clump. The clumps of the modifiers above carry those centre lines
// along with the strands, so each level nests in the one before.

#ifdef MODIFIER_DESCRIPTION
ModifierType clumpType() {
    return {
        .name = "clump",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Clump"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Gathers strands into clumps, within the clumps above it."),
        .fields = {
            field("count", QT_TRANSLATE_NOOP("coif::FieldTable", "Clumps"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How many clumps there are in all. Only this field regrows the hair."),
                  1000, {.range = {1, 100000}, .slider = Range{10, 12000}, .stages = GrowthStages::Binding}),
            field("strength", QT_TRANSLATE_NOOP("coif::FieldTable", "Strength"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How tightly strands are drawn to the centre of their clump."),
                  0.5f),
            field("shape", QT_TRANSLATE_NOOP("coif::FieldTable", "Shape"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Above 1, clumps gather only toward the tips; below 1, they gather near the roots."),
                  0.7f, {.range = {0.01, 20}, .slider = Range{0.2, 4}}),
            field("variation", QT_TRANSLATE_NOOP("coif::FieldTable", "Variation"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How much the clumps differ in strength and size."),
                  0.5f),
            field("flatness", QT_TRANSLATE_NOOP("coif::FieldTable", "Flatness"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Presses each clump into a ribbon that lies flat on the hair beneath."),
                  0.0f),
            field("twist", QT_TRANSLATE_NOOP("coif::FieldTable", "Twist"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How far each clump turns about its centre, from root to tip."),
                  0.0f, {.range = {-3600, 3600}, .slider = Range{-720, 720}, .unit = Unit::Degrees}),
            field("crossover", QT_TRANSLATE_NOOP("coif::FieldTable", "Crossover"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "The share of the strands that join the next clump instead of their own."),
                  0.05f),
        },
        .effect = [](const Modifier& modifier, const ModifierContext& context) {
            const float strength = modifier.get("strength");
            const float turns = modifier.get("twist") / 360;
            return ModifierEffect{
                .a = {glm::mix(strength, std::max(strength, 0.92f), context.wetness), modifier.get("variation"),
                      modifier.get("flatness"), turns},
                .rampExponent = modifier.get("shape"),
                // A twist swings strands out of the space that the clump filled.
                .furthest = std::min(7 * std::abs(turns), 2.0f) * 1.5f * context.meshSize / std::sqrt(float(modifier.get<int>("count"))),
                .curvature = 0.01f * squared(2 * pi * turns / context.length),
                .turnsPerMetre = std::abs(turns) / context.length};
        },
        .makesClumps = true};
}
#endif

#ifdef MODIFIER_SHAPE
// A 2 x 2 matrix, row by row, times the X and Y of a vector; and `axial` times its Z.
SHARED vec3 squeezed(vec4 section, Real axial, vec3 offset) {
    return vec3(section.x * offset.x + section.y * offset.y, section.z * offset.x + section.w * offset.y, axial * offset.z);
}

// entry.a: strength, variation, flatness, and the twist in turns.
SHARED StackPoint clumpShape(StackPoint point, StackEntry entry, ModifierUse use, Real ramp) {
    uint word = stackWords[entry.level + point.strand.subject.slot];
    if ((word & lineMask) >= posedLines())
        return point;
    int start = int((shape.guideCount + (word & lineMask)) * shape.guidePoints);
    float scale = point.strand.lengthRatio * clumpRatioUnit / rootW(start);
    float clumpRandom = unitFloat(hashBits((word >> lineBits) + entry.salt));
    float looseness = unitFloat(hashBits(point.strand.subject.seed + entry.salt + 1u));
    // Strengths vary from clump to clump, and a few strands of each hang loose. A strand that is much longer than its
    // clump lets go of it.
    float weight = use.weight * (1.0f + entry.a.y * (1.5f * clumpRandom - 0.9f)) *
                   (1.0f - 0.8f * entry.a.y * looseness * looseness * looseness * looseness) *
                   clamp(shortClumpFadeOffset - shortClumpFadeRate * scale * point.strand.end, 0.0f, 1.0f);

    vec3 apart = unrotated(point.frame, point.unclumped - vec3(positionAt(start, stationAt(point.along * scale))));
    vec3 offset = squeezed(point.section, point.axial, apart) + point.own;
    // A strand leans toward its clump by no more than its distance from the root. So clumps have broad
    // bases, which leave no bare skin, and short hair is not stretched.
    Real limit = 0.5f * point.metres;
    Real profile = min(weight * ramp * limit / sqrt(limit * limit + 0.25f * dot(offset, offset) + 1e-30f), 4.0f);
    Real kept = 1.0f - min(entry.a.x * profile, 1.0f);
    Real flattened = entry.a.z * min(profile, 1.0f);
    Real across = kept + 0.6f * flattened * (1.0f - kept);
    Real outward = kept * (1.0f - flattened);
    vec4 change = vec4(across, 0.0f, 0.0f, outward);
    if (entry.a.w != 0.0f) {
        Real turns = 16.0f + entry.a.w * use.weight * point.share;
        vec4 turn = sinTurns(vec4(turns, turns + cosinePhase, 0.0f, 0.0f));
        Real cosine = pick(point.metres > 0.0f, turn.y, Real(1.0f));
        change = vec4(cosine * across, -1.0f * turn.x * outward, turn.x * across, cosine * outward);
    }
    point.moved += squeezed(change, kept, offset) - offset;
    point.own = squeezed(change, kept, point.own);
    point.section = vec4(change.x * point.section.x + change.y * point.section.z, change.x * point.section.y + change.y * point.section.w,
                         change.z * point.section.x + change.w * point.section.z, change.z * point.section.y + change.w * point.section.w);
    point.axial *= kept;
    return point;
}
#endif
