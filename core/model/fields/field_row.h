#pragma once

#include "core/model/fields/field.h"

#include <optional>
#include <type_traits>
#include <utility>

/// The notation of the field table: row<&Owner::member>(name, label, help, {details}, {conditions}).
namespace coif::field_row {

/// The parts of a row besides its name, label and help. The field's type is deduced from the member unless it
/// is given here.
struct Details {
    Range range{0, 1};
    std::optional<Range> slider; ///< Unset: the whole range.
    Unit unit = Unit::None;
    std::optional<FieldType> type;
    bool allowsZero = false;
    std::vector<FieldOption> options;
    GrowthStages stages = GrowthStages::None;
};

template <class T>
inline constexpr bool isOptional = false;
template <class T>
inline constexpr bool isOptional<std::optional<T>> = true;

template <class Pointer>
struct Member;
template <class O, class V>
struct Member<V O::*> {
    using Owner = O;
    using Value = V;
};

template <class T>
constexpr FieldType typeOf() {
    if constexpr (isOptional<T>)
        return typeOf<typename T::value_type>();
    else if constexpr (std::is_same_v<T, bool>)
        return FieldType::Bool;
    else if constexpr (std::is_same_v<T, int>)
        return FieldType::Int;
    else if constexpr (std::is_same_v<T, float>)
        return FieldType::Float;
    else if constexpr (std::is_same_v<T, vec3>)
        return FieldType::Direction;
    else if constexpr (std::is_same_v<T, Color>)
        return FieldType::Color;
    else if constexpr (std::is_same_v<T, Ramp>)
        return FieldType::Ramp;
    else if constexpr (std::is_same_v<T, ColorRamp>)
        return FieldType::ColorRamp;
    else if constexpr (std::is_enum_v<T>)
        return FieldType::Choice;
    else if constexpr (std::is_same_v<T, QStringList>)
        return FieldType::EntityList;
    else
        return FieldType::Entity;
}

template <class T>
FieldValue wrap(const T& value) {
    if constexpr (isOptional<T>)
        return value ? wrap(*value) : FieldValue();
    else if constexpr (std::is_enum_v<T>)
        return int(value);
    else
        return value;
}

template <class T>
T unwrap(const FieldValue& value) {
    if constexpr (isOptional<T>)
        return std::holds_alternative<std::monostate>(value) ? T() : T(unwrap<typename T::value_type>(value));
    else if constexpr (std::is_enum_v<T>)
        return T(std::get<int>(value));
    else
        return std::get<T>(value);
}

FieldInfo describe(std::string_view name, const char* label, const char* help, FieldType type, bool optional,
                   const Details& details);

template <auto member>
auto row(std::string_view name, const char* label, const char* help, const Details& details = {},
         std::vector<FieldCondition<typename Member<decltype(member)>::Owner>> conditions = {}) {
    using Owner = typename Member<decltype(member)>::Owner;
    using Value = typename Member<decltype(member)>::Value;
    return Field<Owner>{describe(name, label, help, typeOf<Value>(), isOptional<Value>, details),
                        [](const Owner& owner) { return wrap(owner.*member); },
                        [](Owner& owner, const FieldValue& value) { owner.*member = unwrap<Value>(value); },
                        std::move(conditions)};
}

template <class Owner>
struct Rows {
    std::vector<Field<Owner>> all;

    void add(FieldGroup group, std::initializer_list<Field<Owner>> rows) {
        for (const Field<Owner>& field : rows)
            all.emplace_back(field).group = group;
    }
};

} // namespace coif::field_row
