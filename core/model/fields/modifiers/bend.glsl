// Lifts strands off the skin, and turns their ends along an arc.

#ifndef shortestBendArc
#define shortestBendArc 0.02f // Metres.
#endif

#ifdef MODIFIER_DESCRIPTION
ModifierType bendType() {
    return {
        .name = "bend",
        .labelText = QT_TRANSLATE_NOOP("coif::FieldTable", "Bend"),
        .helpText = QT_TRANSLATE_NOOP("coif::FieldTable", "Lifts strands off the skin, or turns their ends under or out."),
        .fields = {
            field("lift", QT_TRANSLATE_NOOP("coif::FieldTable", "Lift"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "How far strands arch off the skin. With a ramp that rises from 0, only their ends lift, as flyaways do."),
                  0.003f, {.range = {-10, 10}, .slider = Range{-0.01, 0.04}, .unit = Unit::Metres}),
            field("angle", QT_TRANSLATE_NOOP("coif::FieldTable", "Angle"),
                  QT_TRANSLATE_NOOP("coif::FieldTable", "Turns the ends out, or if negative under."),
                  0.0f, {.range = {-180, 180}, .unit = Unit::Degrees}),
        },
        .effect = [](const Modifier& modifier, const ModifierContext& context) {
            // A lift of a few hairs is untidy; a lift of them all is volume.
            const float disorder = modifier.get("share") < 0.5f ? context.disorder : 1;
            const float lift = modifier.get("lift") * disorder * (1 - 0.85f * context.wetness);
            const float angle = glm::radians(modifier.get("angle"));
            const float arc = std::min(std::max(0.25f * context.length, shortestBendArc), context.length);
            return ModifierEffect{.a = {lift, angle, arc, 0},
                                  .furthest = std::abs(lift) + 0.5f * std::abs(angle) * arc,
                                  .curvature = std::abs(angle) / arc};
        }};
}
#endif

#ifdef MODIFIER_SHAPE
// entry.a: the lift, the angle in radians, and the length of the arc.
SHARED StackPoint bendShape(StackPoint point, StackEntry entry, ModifierUse use, Real ramp) {
    // The lift rises at about 35 degrees from the root, and levels out.
    float lift = entry.a.x * use.weight;
    Real rise = 0.7f * point.metres;
    vec3 offset = vec3(0.0f, lift * ramp * point.spread * rise / sqrt(rise * rise + lift * lift + 1e-30f), 0.0f);
    if (entry.a.y != 0.0f) {
        // Short hair among long, such as a fringe, turns over a shorter arc.
        float arc = min(entry.a.z, min(point.strand.metres, max(0.25f * point.strand.metres, shortestBendArc))) + 1e-12f;
        Real bent = max(point.metres - (point.strand.metres - arc + 1e-12f), 0.0f);
        Real angle = clamp(entry.a.y * use.weight / arc * ramp * bent, -3.2f, 3.2f);
        // The series of (1 - cos a) / a and of sin a / a - 1, which unlike those quotients are exact near 0.
        Real a2 = angle * angle;
        offset += vec3(0.0f, angle * (0.5f - a2 * (0.0416667f - a2 * (0.00138889f - a2 * 0.0000222f))),
                       a2 * (a2 * (0.00833333f - a2 * (0.00019841f - a2 * 0.00000253f)) - 0.166667f)) * bent;
    }
    return displaced(point, entry, offset);
}
#endif
