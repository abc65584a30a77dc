#include "core/storage/project/modifier_json.h"

#include "core/base/spelling.h"
#include "core/storage/project/field_json.h"

#include <nlohmann/json.hpp>

namespace coif {

Json toJson(const std::vector<Modifier>& stack) {
    Json list = Json::array();
    for (const Modifier& modifier : stack) {
        Json fields = Json::object();
        for (const ModifierField& field : modifier.type->fields)
            fields[std::string(field.name)] = toJson(field, modifier.value(field.name));
        list.push_back({{"name", toJson(modifier.name)},
                        {"type", modifier.type->name},
                        {"enabled", modifier.enabled},
                        {"solo", modifier.solo},
                        {"fields", fields}});
    }
    return list;
}

std::vector<Modifier> readModifiers(const JsonValue& list) {
    std::vector<Modifier> stack;
    for (const JsonValue& item : list.items()) {
        item.allowKeys({"name", "type", "enabled", "solo", "fields"});
        Modifier& modifier = stack.emplace_back(readModifierType(item["type"]), item["name"].toText());
        if (const auto enabled = item.find("enabled"))
            modifier.enabled = enabled->toBool();
        if (const auto solo = item.find("solo"))
            modifier.solo = solo->toBool();
        if (const auto fields = item.find("fields"))
            readFields(*fields, modifier);
    }
    checkStack(stack);
    return stack;
}

void readFields(const JsonValue& object, Modifier& modifier) {
    object.allowKeys(namesOf(modifier.type->fields));
    for (const ModifierField& field : modifier.type->fields) {
        if (const auto value = object.find(field.name))
            modifier.set(field.name, value->isNull() ? field.defaultValue : readValue(field, *value));
    }
}

const ModifierType& readModifierType(const JsonValue& name) {
    return modifierTypes()[std::size_t(name.toChoice(namesOf(modifierTypes())))];
}

} // namespace coif
