#pragma once

#include "core/base/error.h"
#include "core/commands/command.h"

/// The steps that several commands share.
namespace coif {

/// Adds a groom of default fields. An empty name picks a free one.
Groom& addGroom(Document& document, Entity& entity, const QString& name);

/// What undo calls a change of the fields that `object` names: the field, if it is just one.
template <class Owner>
QString changeLabel(std::span<const Field<Owner>> table, const JsonValue& object, const QString& several) {
    if (object.keys().size() == 1)
        for (const FieldInfo& field : table)
            if (object.find(field.name))
                return Text::tr("Change %1").arg(field.label());
    return several;
}

} // namespace coif
