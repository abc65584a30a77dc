#include "widgets/model/requests/modifier_requests.h"

#include "core/model/fields/modifier.h"
#include "core/storage/project/field_json.h"
#include "widgets/model/requests/request_json.h"

#include <nlohmann/json.hpp>

namespace coif {

QString modifierOf(const Reply& reply) {
    return QString::fromStdString(reply.json->at("modifier").get<std::string>());
}

namespace requests {
namespace {

Request onModifier(const char* command, const ModifierName& name, Json arguments = Json::object()) {
    arguments["modifier"] = toJson(name.modifier);
    return onGroom(command, name.groom, std::move(arguments));
}

} // namespace

Request addModifier(const ModifierName& modifier, const ModifierType& type) {
    return onGroom("modifier_add", modifier.groom,
                   {{"type", type.name}, {"name", toJson(modifier.modifier)}});
}

Request duplicateModifier(const ModifierName& modifier) {
    return onModifier("modifier_duplicate", modifier);
}

Request deleteModifier(const ModifierName& modifier) {
    return onModifier("modifier_delete", modifier);
}

Request renameModifier(const ModifierName& modifier, const QString& name) {
    return onModifier("modifier_update", modifier, {{"name", toJson(name)}});
}

Request moveModifier(const ModifierName& modifier, int index) {
    return onModifier("modifier_update", modifier, {{"index", index}});
}

Request setModifierEnabled(const ModifierName& modifier, bool enabled) {
    return onModifier("modifier_update", modifier, {{"enabled", enabled}});
}

Request setModifierSolo(const ModifierName& modifier, bool solo) {
    Json arguments{{"solo", solo}};
    if (solo)
        arguments["enabled"] = true;
    return onModifier("modifier_update", modifier, std::move(arguments));
}

Request setModifierField(const ModifierName& modifier, const FieldInfo& field, const FieldValue& value) {
    const bool isReset = std::holds_alternative<std::monostate>(value);
    Json fields{{field.name, isReset ? Json() : toJson(field, value)}};
    return onModifier("modifier_update", modifier, {{"fields", std::move(fields)}});
}

} // namespace requests
} // namespace coif
