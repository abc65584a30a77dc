#pragma once

#include "core/io/json/json_value.h"
#include "core/model/scene/keys.h"

/// Keys, clips and the timeline, spelled the same in commands, replies and projects.
namespace coif {

/// Whose fields a set of tracks animates.
enum class KeyOwner { Environment, Transform, Groom };

/// Null if the owner has no field of that name. It may be one that cannot be keyed.
const FieldInfo* findField(KeyOwner owner, const QString& name);
/// Throws an Error unless the owner has such a field and it can be keyed.
const FieldInfo& keyedField(KeyOwner owner, const QString& name);

/// A time of the timeline, with the digits that were written.
double readSeconds(const JsonValue& value);
/// null leaves an optional field unset.
FieldValue readKeyValue(const FieldInfo& field, const JsonValue& value);

/// {field: [{time, value}...]}
Json toJson(const Tracks& tracks, KeyOwner owner);
/// Adds the member "keys" to `object`, unless there are no keys.
void storeKeys(const Tracks& tracks, KeyOwner owner, Json& object);
Tracks restoreKeys(const JsonValue& object, KeyOwner owner);

/// The clip's name, or null.
Json toJson(const ClipChoice& clip);
/// Adds the member "clip" or "testMove". They are separate because a clip in a file may have the name of a
/// test move.
void storeClip(const ClipChoice& clip, Json& entity);
ClipChoice restoreClip(const JsonValue& entity);

Json toJson(const Timeline& timeline);
/// Sets the members that the object names, and ignores its other keys.
void readTimeline(const JsonValue& object, Timeline& timeline);

} // namespace coif
