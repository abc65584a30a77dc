// Moves strands aside by two octaves of sines, the second a fifth as high. More octaves look like straw.

#ifdef MODIFIER_DESCRIPTION
ModifierType noiseType() {
    return {
        .name = "noise",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Noise"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Makes strands or clumps wander."),
        .fields = {
            field("amount", QT_TRANSLATE_NOOP("coif::FieldTable", "Amount"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How far they wander."),
                  0.002f, {.range = {0, 10}, .slider = Range{0, 0.02}, .unit = Unit::Metres}),
            field("wavelength", QT_TRANSLATE_NOOP("coif::FieldTable", "Wavelength"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "The length of one swing. Long is loose; short is crinkled."),
                  0.15f, {.range = {0.0005, 100}, .slider = Range{0.005, 0.5}, .unit = Unit::Metres}),
        },
        .effect = [](const Modifier& modifier, const ModifierContext& context) {
            const float amount = modifier.get("amount") * context.disorder * (1 - 0.6f * context.wetness);
            const float rate = 1 / modifier.get("wavelength");
            return ModifierEffect{.a = {amount, rate, 1 / std::max(0.3f / rate, 4 * amount), 0},
                                  .furthest = 2.6f * amount,
                                  .curvature = 2 * amount * squared(2 * pi * rate),
                                  .takeUp = 1.2f * squared(2 * pi * rate * amount)};
        }};
}
#endif

#ifdef MODIFIER_SHAPE
// entry.a: the amount, the turns a metre, and one over the length in which the noise opens from the root.
SHARED StackPoint noiseShape(StackPoint point, StackEntry entry, ModifierUse use, Real ramp) {
    uint moreBits = hashBits(use.bits);
    vec4 rates = vec4(0.7f, 0.7f, 1.6f, 1.6f) + vec4(0.6f, 0.6f, 1.4f, 1.4f) * vec4(unitFloats(moreBits));
    vec4 swing = sinTurns(vec4(unitFloats(use.bits)) + (point.metres * entry.a.y) * rates);
    Real open = min(point.metres * entry.a.z, 1.0f);
    float amount = entry.a.x * use.weight * (0.4f + 1.1f * unitFloat(moreBits * 0x9e3779b9u));
    return displaced(point, entry, vec3(swing.x + 0.2f * swing.z, swing.y + 0.2f * swing.w, 0.0f) *
                                       (amount * ramp * point.spread * open * (2.0f - open)));
}
#endif
