#pragma once

#include "widgets/model/requests/requests.h"

/// The requests of a groom's stack of modifiers.
namespace coif {

struct ModifierType;

struct ModifierName {
    GroomName groom;
    QString modifier;
};

/// The name of the modifier that a request made or changed.
QString modifierOf(const Reply& reply);

namespace requests {

Request addModifier(const ModifierName& modifier, const ModifierType& type);
Request duplicateModifier(const ModifierName& modifier);
Request deleteModifier(const ModifierName& modifier);
Request renameModifier(const ModifierName& modifier, const QString& name);
/// 0 is the top.
Request moveModifier(const ModifierName& modifier, int index);
Request setModifierEnabled(const ModifierName& modifier, bool enabled);
/// Making it solo also switches it on, since a modifier that is off is never shown.
Request setModifierSolo(const ModifierName& modifier, bool solo);
/// An unset value resets the field.
Request setModifierField(const ModifierName& modifier, const FieldInfo& field, const FieldValue& value);

} // namespace requests
} // namespace coif
