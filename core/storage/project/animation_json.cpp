#include "core/storage/project/animation_json.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/groom/animation/moment.h"
#include "core/storage/project/field_json.h"

#include <nlohmann/json.hpp>

namespace coif {
namespace {

std::vector<const FieldInfo*> fieldsOf(KeyOwner owner) {
    std::vector<const FieldInfo*> fields;
    const auto add = [&](const auto& table) {
        for (const FieldInfo& field : table)
            fields.push_back(&field);
    };
    if (owner == KeyOwner::Environment)
        add(environmentFields());
    else if (owner == KeyOwner::Transform)
        add(transformFields());
    else
        add(groomFields());
    return fields;
}

double readSecondsFrom(const JsonValue& value, double least) {
    return toJson(value.toFloat({least, latestSeconds})).get<double>();
}

} // namespace

const FieldInfo* findField(KeyOwner owner, const QString& name) {
    const std::vector<const FieldInfo*> fields = fieldsOf(owner);
    const auto found =
        std::ranges::find(fields, name, [](const FieldInfo* field) { return toQString(field->name); });
    return found == fields.end() ? nullptr : *found;
}

const FieldInfo& keyedField(KeyOwner owner, const QString& name) {
    const FieldInfo* field = findField(owner, name);
    if (field && !canBeKeyed(*field))
        throw Error(
            Text::tr("%1 cannot be keyed: changing it grows the hair anew or loads a file.").arg(name));
    if (field)
        return *field;
    QStringList names;
    for (const FieldInfo* each : fieldsOf(owner)) {
        if (canBeKeyed(*each))
            names << toQString(each->name);
    }
    throw Error(Text::tr("There is no field \"%1\" to key here. %2").arg(name, spellingHint(name, names)));
}

double readSeconds(const JsonValue& value) {
    return readSecondsFrom(value, 0);
}

FieldValue readKeyValue(const FieldInfo& field, const JsonValue& value) {
    if (&field == findField(KeyOwner::Transform, "scale"))
        return value.toScale();
    return value.isNull() && field.isOptional ? FieldValue() : readValue(field, value);
}

Json toJson(const Tracks& tracks, KeyOwner owner) {
    Json object = Json::object();
    for (const Track& track : tracks) {
        const QString name = toQString(track.field);
        const FieldInfo& field = keyedField(owner, name);
        for (const Key& key : track.keys)
            object[std::string(track.field)].push_back(
                {{"time", key.seconds}, {"value", toJson(field, key.value)}});
    }
    return object;
}

void storeKeys(const Tracks& tracks, KeyOwner owner, Json& object) {
    if (!tracks.empty())
        object["keys"] = toJson(tracks, owner);
}

Tracks restoreKeys(const JsonValue& object, KeyOwner owner) {
    Tracks tracks;
    const auto all = object.find("keys");
    for (const QString& name : all ? all->keys() : QStringList()) {
        const FieldInfo& field = keyedField(owner, name);
        for (const JsonValue& key : object["keys"][field.name].items()) {
            key.allowKeys({"time", "value"});
            setKey(tracks, field.name, {readSeconds(key["time"]), readKeyValue(field, key["value"])});
        }
    }
    return tracks;
}

Json toJson(const ClipChoice& clip) {
    if (const auto* move = std::get_if<TestMove>(&clip))
        return toJson(testMoveNames()[int(*move)]);
    const auto* name = std::get_if<QString>(&clip);
    return name ? toJson(*name) : Json();
}

void storeClip(const ClipChoice& clip, Json& entity) {
    if (!std::holds_alternative<std::monostate>(clip))
        entity[std::holds_alternative<TestMove>(clip) ? "testMove" : "clip"] = toJson(clip);
}

ClipChoice restoreClip(const JsonValue& entity) {
    const auto clip = entity.find("clip"), move = entity.find("testMove");
    if (clip && move)
        throw Error(Text::tr("An entity has a clip or a test move, not both."));
    if (move)
        return TestMove(move->toChoice(testMoveNames()));
    return clip ? ClipChoice(clip->toText()) : ClipChoice();
}

Json toJson(const Timeline& timeline) {
    return {{"time", timeline.seconds},
            {"loop", timeline.loop},
            {"length", timeline.length ? Json(*timeline.length) : Json()}};
}

void readTimeline(const JsonValue& object, Timeline& timeline) {
    if (const auto time = object.find("time"))
        timeline.seconds = readSeconds(*time);
    if (const auto loop = object.find("loop"))
        timeline.loop = loop->toBool();
    if (const auto length = object.find("length"))
        timeline.length =
            length->isNull() ? std::nullopt : std::optional(readSecondsFrom(*length, shortestTimeline));
}

} // namespace coif
