#include "core/model/fields/color_fields.h"

#include "core/base/spelling.h"
#include "core/model/fields/field_table.h"
#include "core/model/fields/modifier_merge.h"

#include <algorithm>
#include <array>
#include <functional>

namespace coif {
namespace {

bool isPartOfColor(const FieldInfo& field) {
    constexpr std::array<std::string_view, 5> ofFibre{"roughness", "radialRoughness", "specular", "scatter",
                                                      "cuticleTilt"};
    return field.group == FieldGroup::Colour || std::ranges::count(ofFibre, field.name) > 0;
}

/// A colour modifier with a mask belongs with its map, so it is neither replaced nor copied.
bool isColorOfAllHair(const Modifier& modifier) {
    return modifier.type->kind == ModifierKind::Color && modifier.get<QString>("mask").isEmpty();
}

void copyColorModifiers(std::vector<Modifier> from, std::vector<Modifier>& to) {
    std::erase_if(from, std::not_fn(isColorOfAllHair));
    std::erase_if(to, isColorOfAllHair);
    appendModifiers(from, to);
}

} // namespace

void copyColor(const GroomFields& from, GroomFields& to) {
    copyColorModifiers(from.modifiers, to.modifiers);
    for (const Field<GroomFields>& field : groomFields()) {
        if (!isPartOfColor(field))
            continue;
        field.set(to, field.get(from));
        if (from.setByHand.contains(field.name))
            to.setByHand.insert(field.name);
        else
            to.setByHand.erase(field.name);
    }
}

void chooseColor(const GroomFields& preset, GroomFields& to) {
    copyColor(preset, to);
    if (to.showsSource())
        to.colorFromFile = false;
    for (const Field<GroomFields>& field : groomFields()) {
        if (isPartOfColor(field) && field.get(to) != field.defaultValue())
            to.setByHand.insert(field.name);
    }
}

bool hasColorOf(const GroomFields& fields, const GroomFields& preset) {
    GroomFields colored = fields;
    chooseColor(preset, colored);
    colored.setByHand = fields.setByHand;
    // Choosing a colour moves its modifiers to the end of the stack.
    GroomFields reordered = fields;
    std::ranges::stable_partition(reordered.modifiers, std::not_fn(isColorOfAllHair));
    return colored == reordered;
}

bool hasColorSetByHand(const GroomFields& fields) {
    // A fur preset marks colorFromSurface as set by hand, although the artist did not choose it.
    return std::ranges::any_of(fields.setByHand, [](std::string_view field) {
        return isReplacedByFileColors(field) && field != "colorFromSurface";
    });
}

bool isReplacedByFileColors(std::string_view field) {
    const auto found = std::ranges::find(groomFields(), field, &FieldInfo::name);
    return found != groomFields().end() && found->group == FieldGroup::Colour && field != "colorFromFile";
}

GroomFields withoutOwnColor(GroomFields fields) {
    for (const Field<GroomFields>& field : groomFields()) {
        if (field.group == FieldGroup::Colour)
            field.set(fields, field.defaultValue());
    }
    fields.colorVariation = 0;
    return fields;
}

} // namespace coif
