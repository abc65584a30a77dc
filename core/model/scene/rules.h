#pragma once

#include "core/model/scene/document.h"

namespace coif {

/// Checks the rules that span several values, and throws an Error for a name or id used twice, a reference to
/// a missing entity, an entity that is its own ancestor, or fields that conflict or together pass a limit. It
/// reads no file.
void checkRules(const Document& document);

/// Whether the entity is the ancestor or descends from it, and so cannot become its parent.
bool isWithin(const Document& document, const Entity& entity, EntityId ancestor);

} // namespace coif
