#pragma once

#include "core/commands/grooming/apply_preset.h"
#include "core/storage/project/presets.h"

/// What the command preset_apply decides, so that a preset does what an artist who picks it expects.
namespace coif {

/// The groom that a preset is meant for, or null if it should be added. That is the chosen one, by default
/// the first, but a beard does not replace the scalp's hair, nor the reverse: each finds its like. A groom
/// that came with another's preset stands for that one.
const Groom* groomForPreset(const Entity& entity, std::optional<GroomId> chosen, const Preset& preset);

/// Puts the preset on that groom, or on a new one called `newName`, and returns which. The groom keeps its
/// strand file. Fur on a textured mesh takes the mesh's colours, for which it opens the mesh.
GroomId wearPreset(Document& document, Entity& entity, std::optional<GroomId> chosen, const Preset& preset,
                   const QString& newName, PaintAndSculptChoice choice, Call& call);

/// Whether the groom wears a fur preset in its mesh's colours.
bool showsMarkings(const Groom& groom);

} // namespace coif
