// The modifiers that change a strand's length or its width.
// Reads: stack_use.glsl.

#define MODIFIER_LENGTH
#define MODIFIER_WIDTH
#include "../../model/fields/modifiers/all.glsl"
#undef MODIFIER_LENGTH
#undef MODIFIER_WIDTH

SHARED float lengthFactorOf(StackEntry entry, ModifierUse use) {
#define APPLY_MODIFIER(id, name) if (entry.type == id) return name##Length(entry, use);
    LENGTH_MODIFIERS(APPLY_MODIFIER)
#undef APPLY_MODIFIER
    return 1.0f;
}

SHARED float widthFactorOf(StackEntry entry, ModifierUse use, float u) {
#define APPLY_MODIFIER(id, name) if (entry.type == id) return name##Width(entry, use, u);
    WIDTH_MODIFIERS(APPLY_MODIFIER)
#undef APPLY_MODIFIER
    return 1.0f;
}

// What the stack does to a strand as a whole, which is worked out once and not at each of its points.
struct StackSummary {
    float lengthFactor; // The share of its length that the cuts leave.
    float takeUp;       // The mean square slope that is added: see StrandShape::curlTakeUp.
    float widthFactor;  // Of the entries that have no ramp.
    uint pointEntries;  // A bit for each entry that must be applied at every point. Most strands need few.
};

SHARED StackSummary summaryOf(StackSubject subject) {
    StackSummary summary;
    summary.lengthFactor = 1.0f;
    summary.takeUp = 0.0f;
    summary.widthFactor = 1.0f;
    summary.pointEntries = 0u;
    FOR_STACK_ENTRIES(0, shape.widthEntriesEnd,
        ModifierUse use = useOf(entry, subject);
        if (use.weight > 0.0f) {
            summary.takeUp += entry.takeUp * use.weight * use.weight;
            if (nth < shape.lengthEntriesEnd)
                summary.lengthFactor *= lengthFactorOf(entry, use);
            else if (nth >= shape.shapeEntriesEnd && entry.ramp == absent)
                summary.widthFactor *= widthFactorOf(entry, use, 0.0f);
            else
                summary.pointEntries |= 1u << uint(nth);
        })
    return summary;
}

SHARED bool widthVariesAlong(StackSummary summary) {
    return (summary.pointEntries >> uint(shape.shapeEntriesEnd)) != 0u;
}

SHARED float stackWidthFactor(StackSubject subject, StackSummary summary, float u) {
    float factor = summary.widthFactor;
    if (widthVariesAlong(summary)) {
        FOR_STACK_ENTRIES(shape.shapeEntriesEnd, shape.widthEntriesEnd,
            if ((summary.pointEntries >> uint(nth) & 1u) != 0u)
                factor *= widthFactorOf(entry, useOf(entry, subject), u);)
    }
    return factor;
}
