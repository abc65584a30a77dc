#pragma once

#include "core/model/scene/document.h"

namespace coif {

/// Throws an Error for what no single value can show: a name or id used twice, a reference to nothing, an
/// entity inside itself, or fields that conflict or together pass a limit. It reads no file.
void checkRules(const Document& document);

/// Whether the entity is the ancestor or descends from it, and so cannot become its parent.
bool isWithin(const Document& document, const Entity& entity, EntityId ancestor);

} // namespace coif
