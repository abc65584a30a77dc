#pragma once

#include "core/io/disk/base_folder.h"
#include "core/io/json/json_value.h"
#include "core/model/fields/field_table.h"

namespace coif {

/// The value as commands and files spell it; an unset one is null. Reading it back gives the same bits.
Json toJson(const FieldInfo& field, const FieldValue& value, const BaseFolder& folder = {});

/// Throws an Error for a value that the field does not allow.
FieldValue readValue(const FieldInfo& field, const JsonValue& value, const BaseFolder& folder = {});

/// Every field, in the table's order.
Json toJson(const GroomFields& fields, const BaseFolder& folder = {});
Json toJson(const Environment& environment, const BaseFolder& folder = {});

/// Sets the fields that the object names; null sets the default. Throws an Error for an unknown name or a
/// value that its field does not allow.
void readFields(const JsonValue& object, GroomFields& fields, const BaseFolder& folder);
/// A list of lamps or of cameras replaces the one that is there. `otherKeys` are the caller's to read.
void readFields(const JsonValue& object, Environment& environment, const BaseFolder& folder = {},
                const QStringList& otherKeys = {});

/// As readFields(), but also marks each given field as set by hand. A null value removes that mark.
void readFieldsSetByHand(const JsonValue& object, GroomFields& fields, const BaseFolder& folder);

/// The members "fields", "setByHand", "modifiers" and "ties", as projects and presets store them.
void storeFields(const GroomFields& fields, Json& owner, const BaseFolder& folder);
void restoreFields(const JsonValue& owner, GroomFields& fields, const BaseFolder& folder);

} // namespace coif
