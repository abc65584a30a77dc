// Gives strands another pigment, a dye or bands of colour.

#ifdef MODIFIER_DESCRIPTION
ModifierType colorType() {
    return {
        .name = "color",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Colour"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Colours strands or clumps: highlights, lowlights, ombré and banded hairs."),
        .fields = {
            field("melanin", QT_TRANSLATE_NOOP("coif::FieldTable", "Melanin"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "The melanin of these hairs. Left unset, they keep their own."),
                  std::optional<float>()),
            field("redness", QT_TRANSLATE_NOOP("coif::FieldTable", "Redness"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "The redness of these hairs. Left unset, they keep their own."),
                  std::optional<float>()),
            field("dye", QT_TRANSLATE_NOOP("coif::FieldTable", "Dye"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Multiplies their colour. White is no dye."),
                  Color()),
            field("variation", QT_TRANSLATE_NOOP("coif::FieldTable", "Variation"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How much lighter or darker each may be."),
                  0.15f),
            field("bands", QT_TRANSLATE_NOOP("coif::FieldTable", "Bands"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Colours from root to tip that replace the pigment, as in agouti fur. Each point of a strand has one colour, so narrow bands need more segments."),
                  std::optional<ColorRamp>()),
        },
        .effect = [](const Modifier& modifier, const ModifierContext&) {
            const auto orNegative = [&](std::string_view name) {
                const auto* value = std::get_if<float>(&modifier.value(name));
                return value ? *value : -1.0f;
            };
            const auto* bands = std::get_if<ColorRamp>(&modifier.value("bands"));
            return ModifierEffect{.a = {orNegative("melanin"), orNegative("redness"), modifier.get("variation"), 0},
                                  .b = vec4(modifier.get<Color>("dye").rgb, 0),
                                  .colors = bands ? std::optional(*bands) : std::nullopt};
        }};
}
#endif

#ifdef MODIFIER_COLOR
// entry.a: the melanin and the redness, each negative if unset, and the variation. entry.b: the dye.
SHARED StrandColor colorColor(StrandColor color, StackEntry entry, ModifierUse use, float u) {
    vec4 random = unitFloats(use.bits) - 0.5f;
    // Ramps and bands shift a little from strand to strand, so that they do not end on one line.
    float place = clamp(u + (0.5f * color.stagger + entry.a.z * random.z) * u * (1.0f - u), 0.0f, 1.0f);
    float weight = min(use.weight * rampOf(entry, place), 1.0f);
    if (max(entry.a.x, entry.a.y) >= 0.0f) {
        float melanin = entry.a.x >= 0.0f ? entry.a.x : color.melanin;
        float redness = entry.a.y >= 0.0f ? entry.a.y : color.redness;
        // A colour that is no pigment has no melanin to keep, so redness alone leaves it as it is.
        float share = entry.a.x >= 0.0f ? weight : weight * (1.0f - color.replaced);
        color.pigment = blendedAbsorption(color.pigment, pigmentAbsorption(melanin, redness), share);
        color.melanin = mix(color.melanin, melanin, weight);
        color.redness = mix(color.redness, redness, weight);
    }
    if (entry.colors != absent) {
        vec3 band = vec3(curveAt(entry.colors, place), curveAt(entry.colors + rampSteps + 1, place),
                         curveAt(entry.colors + 2 * (rampSteps + 1), place));
        color.pigment = blendedAbsorption(color.pigment, tintAbsorption(band, material.radialRoughness), weight);
    }
    if (vec3(entry.b) != vec3(1.0f)) {
        vec3 root = sqrt(color.dye) + weight * sqrt(tintAbsorption(vec3(entry.b), material.radialRoughness));
        color.dye = root * root;
        color.toning = max(color.toning, weight * toningOf(vec3(entry.b)));
    }
    color.shade *= exp2(2.5f * entry.a.z * weight * (random.x + random.y));
    return color;
}
#endif
