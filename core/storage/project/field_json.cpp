#include "core/storage/project/field_json.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/storage/project/modifier_json.h"
#include "core/storage/project/tie_json.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

template <class Owner>
void readAll(std::span<const Field<Owner>> table, const JsonValue& object, Owner& owner,
             const BaseFolder& folder, const QStringList& otherKeys = {}) {
    object.allowKeys(namesOf(table) + otherKeys);
    for (const Field<Owner>& field : table)
        if (const auto value = object.find(field.name))
            field.set(owner, value->isNull() ? field.defaultValue() : readValue(field, *value, folder));
}

template <class Owner>
Json writeAll(std::span<const Field<Owner>> table, const Owner& owner, const BaseFolder& folder) {
    Json object = Json::object();
    for (const Field<Owner>& field : table)
        object[std::string(field.name)] = toJson(field, field.get(owner), folder);
    return object;
}

std::vector<Lamp> readLamps(const JsonValue& list) {
    const std::vector<JsonValue> items = list.items();
    if (std::ssize(items) > mostLamps)
        list.refuse(Text::tr("a list of no more than %1 lamps").arg(mostLamps));
    std::vector<Lamp> lamps;
    for (const JsonValue& item : items)
        readAll(lampFields(), item, lamps.emplace_back(), {});
    return lamps;
}

std::vector<SavedCamera> readCameras(const JsonValue& list) {
    std::vector<SavedCamera> cameras;
    for (const JsonValue& item : list.items()) {
        item.allowKeys({"name", "eye", "target", "fov"});
        SavedCamera camera{item["name"].toText(), item["eye"].toVector(), item["target"].toVector()};
        if (const auto fov = item.find("fov"))
            camera.fov = fov->toFloat(fovRange);
        if (camera.name.isEmpty() || std::ranges::count(cameras, camera.name, &SavedCamera::name) > 0)
            item["name"].refuse(Text::tr("a name that no other camera has"));
        if (camera.eye == camera.target)
            item["target"].refuse(Text::tr("a point other than the eye"));
        cameras.push_back(camera);
    }
    return cameras;
}

} // namespace

FieldValue readValue(const FieldInfo& field, const JsonValue& value, const BaseFolder& folder) {
    switch (field.type) {
    case FieldType::Bool:
        return value.toBool();
    case FieldType::Int:
        return value.toInt(field.range);
    case FieldType::Float:
        return value.toFloat(field.range);
    case FieldType::Position:
        return value.toVector();
    case FieldType::Direction:
        return field.allowsZero ? value.toVector() : value.toDirection();
    case FieldType::Color:
        return value.toColor(field.range);
    case FieldType::Choice:
        return value.toChoice(namesOf(field.options));
    case FieldType::Entity:
    case FieldType::Map:
    case FieldType::ClumpLevel:
        return value.toText();
    case FieldType::EntityList:
    case FieldType::PartList:
        return value.toNames();
    case FieldType::Path:
        return folder.resolve(value.toText());
    case FieldType::Ramp:
        return value.toRamp(field.range);
    case FieldType::ColorRamp:
        return value.toColorRamp();
    }
    return {};
}

Json toJson(const FieldInfo& field, const FieldValue& value, const BaseFolder& folder) {
    if (std::holds_alternative<std::monostate>(value))
        return nullptr;
    switch (field.type) {
    case FieldType::Bool:
        return std::get<bool>(value);
    case FieldType::Int:
        return std::get<int>(value);
    case FieldType::Float:
        return toJson(std::get<float>(value));
    case FieldType::Position:
    case FieldType::Direction:
        return toJson(std::get<vec3>(value));
    case FieldType::Color:
        return toJson(std::get<Color>(value));
    case FieldType::Choice:
        return field.options.at(std::size_t(std::get<int>(value))).name;
    case FieldType::Entity:
    case FieldType::Map:
    case FieldType::ClumpLevel:
        return toJson(std::get<QString>(value));
    case FieldType::EntityList:
    case FieldType::PartList:
        return toJson(std::get<QStringList>(value));
    case FieldType::Path:
        return toJson(folder.spell(std::get<QString>(value)));
    case FieldType::Ramp:
        return toJson(std::get<Ramp>(value));
    case FieldType::ColorRamp:
        return toJson(std::get<ColorRamp>(value));
    }
    return nullptr;
}

Json toJson(const GroomFields& fields, const BaseFolder& folder) {
    return writeAll(groomFields(), fields, folder);
}

Json toJson(const Environment& environment, const BaseFolder& folder) {
    Json object = writeAll(environmentFields(), environment, folder);
    object["lamps"] = Json::array();
    for (const Lamp& lamp : environment.lamps)
        object["lamps"].push_back(writeAll(lampFields(), lamp, {}));
    object["cameras"] = Json::array();
    for (const SavedCamera& camera : environment.cameras) {
        object["cameras"].push_back({{"name", toJson(camera.name)},
                                     {"eye", toJson(camera.eye)},
                                     {"target", toJson(camera.target)},
                                     {"fov", toJson(camera.fov)}});
    }
    return object;
}

void readFields(const JsonValue& object, GroomFields& fields, const BaseFolder& folder) {
    readAll(groomFields(), object, fields, folder);
}

void readFields(const JsonValue& object, Environment& environment, const BaseFolder& folder,
                const QStringList& otherKeys) {
    readAll(environmentFields(), object, environment, folder, QStringList{"lamps", "cameras"} + otherKeys);
    if (const auto lamps = object.find("lamps"))
        environment.lamps = lamps->isNull() ? std::vector<Lamp>() : readLamps(*lamps);
    if (const auto cameras = object.find("cameras"))
        environment.cameras = cameras->isNull() ? std::vector<SavedCamera>() : readCameras(*cameras);
}

void readFieldsSetByHand(const JsonValue& object, GroomFields& fields, const BaseFolder& folder) {
    readFields(object, fields, folder);
    for (const FieldInfo& field : groomFields()) {
        const auto value = object.find(field.name);
        if (value && value->isNull())
            fields.setByHand.erase(field.name);
        else if (value)
            fields.setByHand.insert(field.name);
    }
}

void storeFields(const GroomFields& fields, Json& owner, const BaseFolder& folder) {
    owner["fields"] = toJson(fields, folder);
    owner["setByHand"] = fields.setByHand;
    if (!fields.modifiers.empty())
        owner["modifiers"] = toJson(fields.modifiers);
    for (const Tie& tie : fields.ties)
        owner["ties"].push_back(toJson(tie));
}

void restoreFields(const JsonValue& owner, GroomFields& fields, const BaseFolder& folder) {
    readFields(owner["fields"], fields, folder);
    if (const auto list = owner.find("modifiers"))
        fields.modifiers = readModifiers(*list);
    if (const auto list = owner.find("ties"))
        fields.ties = readTies(*list);
    if (const auto list = owner.find("setByHand")) {
        const QStringList names = namesOf(groomFields());
        for (const JsonValue& name : list->items())
            fields.setByHand.insert(groomFields()[std::size_t(name.toChoice(names))].name);
    }
}

} // namespace coif
