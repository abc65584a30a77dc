// Shortens each strand or clump by a random share.

#ifdef MODIFIER_DESCRIPTION
ModifierType cutType() {
    return {
        .name = "cut",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Cut"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Shortens strands or clumps at random."),
        .fields = {
            field("amount", QT_TRANSLATE_NOOP("coif::FieldTable", "Amount"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "The most that a strand loses, as a share of its length. The ramp is read where it would end."),
                  0.2f),
        },
        .effect = [](const Modifier& modifier, const ModifierContext&) {
            return ModifierEffect{.a = {modifier.get("amount"), 0, 0, 0}};
        }};
}
#endif

#ifdef MODIFIER_LENGTH
// entry.a.x: the amount.
SHARED float cutLength(StackEntry entry, ModifierUse use) {
    float loss = entry.a.x * unitFloat(use.bits);
    return max(1.0f - loss * use.weight * rampOf(entry, 1.0f - loss), 0.01f);
}
#endif
