// Multiplies the width. The ramp multiplies the factor, so a ramp that ends at 0 tapers a strand to a point.

#ifdef MODIFIER_DESCRIPTION
ModifierType widthType() {
    return {
        .name = "width",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Width"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Makes strands or clumps finer or coarser."),
        .fields = {
            field("factor", QT_TRANSLATE_NOOP("coif::FieldTable", "Factor"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Multiplies the width."),
                  1.0f, {.range = {0, 100}, .slider = Range{0, 3}}),
            field("variation", QT_TRANSLATE_NOOP("coif::FieldTable", "Variation"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How much finer or coarser than that a strand may be, as a share."),
                  0.2f),
        },
        .effect = [](const Modifier& modifier, const ModifierContext&) {
            return ModifierEffect{.a = {modifier.get("factor"), modifier.get("variation"), 0, 0}};
        }};
}
#endif

#ifdef MODIFIER_WIDTH
// entry.a: the factor and the variation.
SHARED float widthWidth(StackEntry entry, ModifierUse use, float u) {
    float factor = entry.a.x * rampOf(entry, u) * (1.0f + entry.a.y * (2.0f * unitFloat(use.bits) - 1.0f));
    return 1.0f + use.weight * (factor - 1.0f);
}
#endif
