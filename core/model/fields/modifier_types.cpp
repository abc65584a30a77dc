#include "core/model/fields/field_row.h"
#include "core/model/fields/modifier.h"

#include <algorithm>
#include <climits>

namespace coif {
namespace modifier_types {
namespace {

using field_row::Details;

/// A field of the type of its default.
template <class T>
ModifierField field(std::string_view name, const char* label, const char* help, const T& defaultValue,
                    const Details& details = {}) {
    return {field_row::describe(name, label, help, field_row::typeOf<T>(), field_row::isOptional<T>, details),
            field_row::wrap(defaultValue)};
}

float squared(float value) {
    return value * value;
}

#define MODIFIER_DESCRIPTION
#include "core/model/fields/modifiers/all.glsl"
#undef MODIFIER_DESCRIPTION

// clang-format off
const std::vector<ModifierField>& sharedFields() {
    static const std::vector<ModifierField> fields{
        field("ramp", QT_TRANSLATE_NOOP("coif::FieldTable", "Ramp"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "Multiplies the effect from root to tip."),
            Ramp(), {.range = {0, 10}, .slider = Range{0, 2}}),
        field("per", QT_TRANSLATE_NOOP("coif::FieldTable", "Vary by"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "strand, or a level of clumps, whose strands then vary as one: "
                "clump for the nearest level above, clumps or subClumps for those fields, or a clump modifier's name."),
            QString("strand"), {.type = FieldType::ClumpLevel}),
        field("share", QT_TRANSLATE_NOOP("coif::FieldTable", "Share"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "Keeps to this random part of the strands, or of the clumps."), 1.0f),
        field("mask", QT_TRANSLATE_NOOP("coif::FieldTable", "Mask"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "The name of a map, whose value at a root multiplies the effect."),
            QString(), {.type = FieldType::Map}),
        field("maskNoise", QT_TRANSLATE_NOOP("coif::FieldTable", "Mask noise"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "Weakens the effect in random patches of the skin. At 1, half of the "
                "skin has none."), 0.0f),
        field("maskNoiseSize", QT_TRANSLATE_NOOP("coif::FieldTable", "Patch size"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "How far across the patches of Mask noise are."),
            0.03f, {.range = {0.0001, 100}, .slider = Range{0.002, 0.3}, .unit = Unit::Metres}),
        field("seed", QT_TRANSLATE_NOOP("coif::FieldTable", "Seed"),
            QT_TRANSLATE_NOOP("coif::FieldTable", "Another number gives another random result. Modifiers with the same "
                "seed, share and per act on the same hairs."),
            0, {.range = {0, INT_MAX}, .slider = Range{0, 100}}),
    };
    return fields;
}
// clang-format on

ModifierType completed(ModifierType type, ModifierKind kind, int id) {
    type.kind = kind;
    type.id = id;
    type.fields.insert(type.fields.end(), sharedFields().begin(), sharedFields().end());
    return type;
}

} // namespace
} // namespace modifier_types

std::span<const ModifierField> ModifierType::ownFields() const {
    return std::span(fields).first(fields.size() - modifier_types::sharedFields().size());
}

std::span<const ModifierField> ModifierType::commonFields() const {
    return std::span(fields).last(modifier_types::sharedFields().size());
}

std::span<const ModifierType> modifierTypes() {
    static const auto types = [] {
        using namespace modifier_types;
        std::vector<ModifierType> all;
        ModifierKind kind = ModifierKind::Shape;
#define COIF_ADD_TYPE(id, name) all.push_back(completed(name##Type(), kind, id));
        SHAPE_MODIFIERS(COIF_ADD_TYPE)
        kind = ModifierKind::Length;
        LENGTH_MODIFIERS(COIF_ADD_TYPE)
        kind = ModifierKind::Width;
        WIDTH_MODIFIERS(COIF_ADD_TYPE)
        kind = ModifierKind::Color;
        COLOR_MODIFIERS(COIF_ADD_TYPE)
#undef COIF_ADD_TYPE
        std::ranges::sort(all, {}, &ModifierType::id);
        return all;
    }();
    return types;
}

const ModifierType& modifierType(std::string_view name) {
    return *std::ranges::find(modifierTypes(), name, &ModifierType::name);
}

} // namespace coif
