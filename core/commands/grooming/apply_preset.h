#pragma once

#include "core/commands/command.h"
#include "core/storage/project/presets.h"

#include <functional>

namespace coif {

enum class PaintAndSculptChoice { FromPreset, Keep };

/// Whether the artist's colour modifiers stay even if the rest of the artist's work is replaced.
enum class ColorModifierChoice { WithTheRest, Keep };

/// The groom's modifiers that no preset brought, going by their names.
std::vector<Modifier> artistModifiers(const Groom& groom);

/// The argument `keepWork`, and its value.
Argument keepWorkArgument();
PaintAndSculptChoice keepWorkChoice(const JsonValue& arguments);

/// Gives a groom and its linked grooms the preset's colour, and changes nothing else.
void applyColor(Entity& entity, GroomId id, const Preset& preset);

/// Applies the preset to a groom, lets `adjust` change its fields, and replaces the last preset's linked
/// grooms with this preset's. It invalidates references to the entity's grooms.
///
/// The artist's density, dye and named maps stay, unless the preset has its own. A warning reports any other
/// paint and sculpt data that is dropped. The mesh is opened only to merge or compare data that was made on
/// different meshes. The artist's modifiers follow the preset's if `choice` is Keep, and are otherwise
/// reported too.
void applyPreset(Document& document, Entity& entity, GroomId id, const Preset& preset,
                 const std::function<void(Groom&)>& adjust, PaintAndSculptChoice choice, Call& call,
                 ColorModifierChoice colors = ColorModifierChoice::WithTheRest);

} // namespace coif
