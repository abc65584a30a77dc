#include "core/commands/argument.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

void checkValue(const Argument& argument, const JsonValue& value) {
    switch (argument.type) {
    case ArgumentType::Bool:
        value.toBool();
        break;
    case ArgumentType::Int:
        value.toInt(argument.range);
        break;
    case ArgumentType::Float:
        value.toFloat(argument.range);
        break;
    case ArgumentType::Vector:
        value.toVector();
        break;
    case ArgumentType::Direction:
        value.toDirection();
        break;
    case ArgumentType::Scale:
        value.toScale();
        break;
    case ArgumentType::Color:
        value.toColor(argument.range);
        break;
    case ArgumentType::Choice:
        value.toChoice(argument.options);
        break;
    case ArgumentType::Choices:
        chosenOptions(value, argument.options);
        break;
    case ArgumentType::Text:
        value.toText();
        break;
    case ArgumentType::Names:
        value.toNames();
        break;
    case ArgumentType::Path:
        if (value.toText().isEmpty())
            value.refuse(Text::tr("the path of a file"));
        break;
    case ArgumentType::Points:
        value.toPoints();
        break;
    case ArgumentType::Numbers:
        for (const JsonValue& item : value.items())
            item.toFloat(argument.range);
        break;
    case ArgumentType::Ids:
        for (const JsonValue& item : value.items())
            item.toInt();
        break;
    case ArgumentType::NamedNumbers:
        for (const QString& name : value.keys()) {
            if (const JsonValue number = value[name.toStdString()]; !number.isNull())
                number.toFloat(argument.range);
        }
        break;
    case ArgumentType::Ramp:
        value.toRamp(argument.range);
        break;
    case ArgumentType::ColorRamp:
        value.toColorRamp();
        break;
    case ArgumentType::Objects:
        for (const JsonValue& item : value.items())
            checkArguments(argument.members, item);
        break;
    case ArgumentType::Object:
        checkArguments(argument.members, value);
        break;
    case ArgumentType::GroomFields:
    case ArgumentType::ModifierFields:
        // The values are checked as they are read into the groom.
        value.keys();
        break;
    case ArgumentType::KeyValue:
        break;
    }
}

ArgumentType typeFor(const FieldInfo& field) {
    switch (field.type) {
    case FieldType::Bool:
        return ArgumentType::Bool;
    case FieldType::Int:
        return ArgumentType::Int;
    case FieldType::Float:
        return ArgumentType::Float;
    case FieldType::Position:
        return ArgumentType::Vector;
    case FieldType::Direction:
        return field.allowsZero ? ArgumentType::Vector : ArgumentType::Direction;
    case FieldType::Color:
        return ArgumentType::Color;
    case FieldType::Choice:
        return ArgumentType::Choice;
    case FieldType::Entity:
    case FieldType::Map:
    case FieldType::ClumpLevel:
        return ArgumentType::Text;
    case FieldType::EntityList:
    case FieldType::PartList:
        return ArgumentType::Names;
    case FieldType::Path:
        return ArgumentType::Path;
    case FieldType::Ramp:
        return ArgumentType::Ramp;
    case FieldType::ColorRamp:
        return ArgumentType::ColorRamp;
    }
    return ArgumentType::Text;
}

} // namespace

void checkArguments(std::span<const Argument> declared, const JsonValue& given) {
    given.allowKeys(namesOf(declared));
    for (const Argument& argument : declared) {
        if (argument.presence == Presence::Required)
            given.require(argument.name);
        const std::optional<JsonValue> value = given.find(argument.name);
        if (value && !(value->isNull() && argument.presence == Presence::Nullable))
            checkValue(argument, *value);
    }
}

Json withFallbacks(std::span<const Argument> declared, Json given) {
    for (const Argument& argument : declared)
        if (Json fallback = fallbackJson(argument); !fallback.is_null() && !given.contains(argument.name))
            given[std::string(argument.name)] = std::move(fallback);
    return given;
}

Json fallbackJson(const Argument& argument) {
    return std::visit(
        [&]<class T>(const T& value) -> Json {
            if constexpr (std::is_same_v<T, std::monostate>)
                return nullptr;
            else if constexpr (std::is_same_v<T, bool>)
                return value;
            else if constexpr (std::is_same_v<T, int>)
                return argument.type == ArgumentType::Choice ? toJson(argument.options[value]) : Json(value);
            else
                return toJson(value);
        },
        argument.fallback);
}

std::vector<int> chosenOptions(const JsonValue& value, const QStringList& options) {
    std::vector<bool> isChosen(std::size_t(options.size()), value.isBool() && value.toBool());
    if (!value.isBool()) {
        for (const JsonValue& item : value.items())
            isChosen[std::size_t(item.toChoice(options))] = true;
    }
    std::vector<int> chosen;
    for (int i = 0; i < options.size(); ++i) {
        if (isChosen[std::size_t(i)])
            chosen.push_back(i);
    }
    return chosen;
}

Argument argumentFor(const FieldInfo& field) {
    return {.name = field.name,
            .type = typeFor(field),
            .help = field.help(),
            .presence = Presence::Nullable,
            .range = field.range,
            .unit = field.unit,
            .options = namesOf(field.options)};
}

} // namespace coif
