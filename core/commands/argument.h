#pragma once

#include "core/io/json/json_value.h"
#include "core/model/fields/field_table.h"

namespace coif {

enum class ArgumentType {
    Bool,
    Int,
    Float,
    Vector,
    Direction,
    Scale,
    Color,
    Choice,
    Choices, ///< A list of options, or true for all of them.
    Text,
    Names,
    Path,
    Points,
    Numbers,      ///< A list, each within the range.
    Ids,          ///< A list of whole numbers.
    NamedNumbers, ///< An object of any names, each with a number within the range, or null.
    Ramp,
    ColorRamp,
    Objects,        ///< A list of objects of `members`.
    Object,         ///< An object of `members`.
    GroomFields,    ///< An object of groom fields, by name.
    ModifierFields, ///< An object of the fields of a type of modifier, by name.
    KeyValue,       ///< A value of the field that another argument names.
};

enum class Presence {
    Optional,
    Required,
    Nullable, ///< Optional, and null has a meaning.
};

/// What a command accepts under one name. Checks, suggestions, help and the reference all come from this.
struct Argument {
    std::string_view name;
    ArgumentType type = ArgumentType::Text;
    QString help;
    Presence presence = Presence::Optional;
    Range range{0, 1}; ///< The range of a number, or of a colour's linear components.
    Unit unit = Unit::None;
    QStringList options;
    /// What the command sees when the argument is left out; a Choice gives its index.
    FieldValue fallback;
    std::vector<Argument> members;
};

/// Throws an Error for an unknown or missing name, a wrong type or a value out of range.
void checkArguments(std::span<const Argument> declared, const JsonValue& given);

/// `given`, and the fallback of each argument that it leaves out.
Json withFallbacks(std::span<const Argument> declared, Json given);
/// Null if the argument has no fallback.
Json fallbackJson(const Argument& argument);

/// The indices of the options that a value of type Choices picks, in order and each once.
std::vector<int> chosenOptions(const JsonValue& value, const QStringList& options);

/// A field as an argument, with no fallback: left out, a field keeps its value.
Argument argumentFor(const FieldInfo& field);

} // namespace coif
