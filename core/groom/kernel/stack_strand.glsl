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

// The share of its length that the stack leaves a strand.
SHARED float stackLengthFactor(StackSubject subject) {
    float factor = 1.0f;
    FOR_STACK_ENTRIES(0, shape.lengthEntriesEnd, factor *= lengthFactorOf(entry, useOf(entry, subject));)
    return factor;
}

// The mean square slope that the stack adds to a strand: see StrandShape::curlTakeUp.
SHARED float stackTakeUp(StackSubject subject) {
    float takeUp = 0.0f;
    FOR_STACK_ENTRIES(shape.lengthEntriesEnd, shape.shapeEntriesEnd,
        if (entry.takeUp > 0.0f) {
            float weight = useOf(entry, subject).weight;
            takeUp += entry.takeUp * weight * weight;
        })
    return takeUp;
}

SHARED float stackWidthFactor(StackSubject subject, float u) {
    float factor = 1.0f;
    FOR_STACK_ENTRIES(shape.shapeEntriesEnd, shape.widthEntriesEnd, factor *= widthFactorOf(entry, useOf(entry, subject), u);)
    return factor;
}
