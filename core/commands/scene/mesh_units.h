#pragma once

#include "core/commands/command.h"

#include <optional>

namespace coif {

/// The scale that shows the entity's mesh at the size that its file declares. Nothing if it declares no unit,
/// as OBJ does not, or cannot be read. No unit is applied twice: not under a parent whose mesh is an FBX or
/// USD file, nor under parents whose scale is that unit.
std::optional<float> declaredScale(const Document& document, const Entity& entity, Call& call);

/// For an entity whose mesh has been replaced. If its scale is still what the old mesh got by default, it
/// becomes the new mesh's declared scale. A scale that was set by hand stays.
void followDeclaredScale(const Document& document, const Entity& before, Entity& entity, Call& call);

} // namespace coif
