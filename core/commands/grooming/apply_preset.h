#pragma once

#include "core/commands/command.h"
#include "core/storage/project/presets.h"

#include <functional>

namespace coif {

enum class PaintAndSculptChoice { FromPreset, Keep };

/// The argument `keepWork`, and its value.
Argument keepWorkArgument();
PaintAndSculptChoice keepWorkChoice(const JsonValue& arguments);

/// Gives a groom the preset's style, lets `adjust` change its fields, and brings the preset's further grooms
/// in place of those of the last one. References to the entity's grooms do not survive it.
///
/// Density that the artist painted stays, unless the preset has its own. Warns of other work that it drops.
/// It opens the mesh only to join or compare work that was done on different meshes.
void applyPreset(Document& document, Entity& entity, GroomId id, const Preset& preset,
                 const std::function<void(Groom&)>& adjust, PaintAndSculptChoice choice, Call& call);

} // namespace coif
