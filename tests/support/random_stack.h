#pragma once

#include "core/storage/project/modifier_json.h"
#include "tests/support/random_fields.h"
#include "tests/support/scenes.h"

namespace coif::test {

/// The arguments of a modifier_add for the groom of a Groomed, with each field somewhere on its slider.
inline Json randomModifier(const ModifierType& type, std::mt19937& random) {
    Modifier modifier(type, {});
    for (ModifierField field : type.fields) {
        field.range = field.name == "count" ? Range{1, 80} : field.slider;
        if (field.name == "share" || field.name == "maskNoise" ? random() % 3 == 0 : random() % 5 > 0)
            modifier.set(field.name, randomValue(field, random));
    }
    return {{"entity", "A"}, {"type", type.name}, {"fields", toJson(std::vector{modifier})[0]["fields"]}};
}

inline void addRandomModifier(Groomed& groomed, const ModifierType& type, std::mt19937& random) {
    groomed.session.run("modifier_add", randomModifier(type, random), Progress(), {.grow = false});
}

} // namespace coif::test
