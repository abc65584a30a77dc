// Winds strands around their own path, as the Curl fields do.

#ifdef MODIFIER_DESCRIPTION
ModifierType curlType() {
    return {
        .name = "curl",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Curl"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Winds strands into coils, or clumps into ringlets."),
        .fields = {
            field("radius", QT_TRANSLATE_NOOP("coif::FieldTable", "Radius"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "The radius of each curl."),
                  0.006f, {.range = {0, 10}, .slider = Range{0, 0.04}, .unit = Unit::Metres}),
            field("frequency", QT_TRANSLATE_NOOP("coif::FieldTable", "Frequency"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Turns in a metre of hair. More turns need more segments."),
                  15.0f, {.range = {0, 1000}, .slider = Range{0, 120}, .unit = Unit::PerMetre}),
            field("variation", QT_TRANSLATE_NOOP("coif::FieldTable", "Variation"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How much curls differ in radius and pitch, loosen toward the root, split and fray."),
                  0.5f),
            field("switchbacks", QT_TRANSLATE_NOOP("coif::FieldTable", "Switchbacks"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How often a coil reverses its direction, as in afro-textured hair. Its root turns spongy too."),
                  0.0f),
        },
        .effect = [](const Modifier& modifier, const ModifierContext&) {
            const float rate = modifier.get("frequency");
            const float radius = rate > 0 ? modifier.get("radius") : 0;
            return ModifierEffect{.a = {radius, rate, modifier.get("variation"), modifier.get("switchbacks")},
                                  .furthest = 4.5f * radius,
                                  .curvature = radius * squared(2 * pi * rate),
                                  .takeUp = squared(2 * pi * rate * radius),
                                  .turnsPerMetre = radius > 0 ? rate : 0};
        }};
}
#endif

#ifdef MODIFIER_SHAPE
// entry.a: the radius, the turns a metre, the variation and the switchbacks.
SHARED StackPoint curlShape(StackPoint point, StackEntry entry, ModifierUse use, Real ramp) {
    float tightness = curlTightness(1.0f, unitFloat(use.bits * 0x9e3779b9u), entry.a.z);
    Real turns = point.metres * (entry.a.y * tightness);
    CurlDetail detail = curlDetail(use.bits, point.strand.subject, entry.a.z, entry.a.w, turns, point.share);
    Real phase = unitFloat(use.bits) + turns + detail.turns;
    vec4 around = sinTurns(vec4(phase, phase + cosinePhase, 0.0f, 0.0f));
    Real radius = entry.a.x * use.weight / tightness * ramp * point.spread * detail.radius * min(turns, 1.0f);
    float handedness = unitFloat(use.bits * 0x85ebca6bu) < 0.5f * entry.a.z ? -1.0f : 1.0f;
    vec3 offset = vec3(radius * around.y, radius * handedness * detail.handedness * around.x, 0.0f);
    if (entry.per == perStrand)
        return displaced(point, entry, offset);
    point.curl += offset;
    point.curlRadius = point.curlRadius + radius;
    return point;
}
#endif
