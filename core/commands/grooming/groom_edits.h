#pragma once

#include "core/base/error.h"
#include "core/commands/command.h"

/// The steps that several commands share.
namespace coif {

class Surface;

/// Adds a groom of default fields, but for a facing that was set on the entity. An empty name picks a free
/// one.
Groom& addGroom(Document& document, Entity& entity, const QString& name);

/// The surface of the entity's mesh, or of the target of `fields`, facing as they say. Throws an Error if the
/// mesh cannot be read.
std::shared_ptr<const Surface> surfaceToGrowOn(const Document& document, const Entity& entity,
                                               const GroomFields& fields, Call& call);

/// Copies the fields that say how to find the head, and whether each was set by hand. They describe a mesh,
/// not a style.
void copyFacing(const GroomFields& from, GroomFields& to);

/// The fields of the first groom on the entity's own mesh whose facing was set by hand, or else the defaults.
GroomFields facingSetOn(const Entity& entity);

/// Makes `strands` the exact count under the density map as it now is.
void recount(Groom& groom);

/// Sets the fields that `object` names and marks them as set by hand. Calls recount() if one is `strands` or
/// a mask field. Setting a Colour field on a file's strands turns colorFromFile off, so that it shows.
void setFields(Groom& groom, const JsonValue& object, const BaseFolder& folder);

/// The undo label for a change of the fields that `object` names. If there is just one, the label names it.
template <class Owner>
QString changeLabel(std::span<const Field<Owner>> table, const JsonValue& object, const QString& several) {
    if (object.keys().size() == 1)
        for (const FieldInfo& field : table)
            if (object.find(field.name))
                return Text::tr("Change %1").arg(field.label());
    return several;
}

} // namespace coif
