#pragma once

#include "core/commands/argument.h"
#include "core/model/scene/document.h"

/// From the names in a command's arguments to things in the document. A miss throws an Error that
/// suggests the nearest name.
namespace coif {

Argument entityArgument();
Argument groomArgument();

const Entity& entityNamed(const Document& document, QStringView name);
Entity& entityNamed(Document& document, QStringView name);

/// An empty name stands for the entity's only groom.
const Groom& groomNamed(const Entity& entity, QStringView name);
Groom& groomNamed(Entity& entity, QStringView name);

struct GroomOnEntity {
    const Entity& entity;
    const Groom& groom;
};

/// The grooms that match the arguments `entity` and `groom`; one that is left out matches all.
std::vector<GroomOnEntity> selectGrooms(const Document& document, const JsonValue& arguments);

/// `wanted`, or else the first of "wanted 2", "wanted 3"... that is not taken.
QString freeName(const QString& wanted, const QStringList& taken);

} // namespace coif
