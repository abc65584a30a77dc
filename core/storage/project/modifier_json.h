#pragma once

#include "core/io/json/json_value.h"
#include "core/model/fields/modifier.h"

namespace coif {

/// A list of {name, type, enabled, solo, fields}, with every field.
Json toJson(const std::vector<Modifier>& stack);

/// Throws an Error for a stack that checkStack() refuses, or as readFields() does.
std::vector<Modifier> readModifiers(const JsonValue& list);

/// Sets the fields that the object names; null sets the default. Throws an Error for an unknown name or a
/// value that its field does not allow.
void readFields(const JsonValue& object, Modifier& modifier);

const ModifierType& readModifierType(const JsonValue& name);

} // namespace coif
