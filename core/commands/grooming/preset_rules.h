#pragma once

#include "core/commands/grooming/apply_preset.h"
#include "core/storage/project/presets.h"

/// What the command preset_apply decides, so that a preset does what an artist who picks it expects.
namespace coif {

/// The groom that a preset should replace, or null if a new groom should be added. That is `chosen`, by
/// default the first groom; a linked groom stands for the groom that it is linked to. Facial hair is the
/// exception: a Face preset only replaces a groom of the same preset, and no other built-in preset replaces
/// facial hair.
const Groom* groomForPreset(const Entity& entity, std::optional<GroomId> chosen, const Preset& preset);

/// What becomes of a groom's colour when it takes a preset.
enum class ColorChoice {
    WithTheRest, ///< It is the preset's, as the shape is. A preset of the category Color gives only its
                 ///< colour.
    Only, ///< It is the preset's, and nothing else changes. An entity with no groom takes the whole preset.
    KeepChosen, ///< It stays if the artist chose it, or if it is a strand file's. Otherwise it is the
                ///< preset's.
};

/// As commands spell them, in that order.
QStringList colorChoiceNames();

/// What a click on the preset's tile asks for.
ColorChoice colorChoiceOfTile(const Preset& preset);

/// Applies the preset to the groom that groomForPreset() finds, or to a new one called `newName`, and returns
/// that groom's id. The groom keeps its strand file. Fur on a textured mesh takes the mesh's colours;
/// checking for that opens the mesh. A colour alone goes to `chosen` even if that is facial hair.
GroomId wearPreset(Document& document, Entity& entity, std::optional<GroomId> chosen, const Preset& preset,
                   const QString& newName, PaintAndSculptChoice choice, ColorChoice color, Call& call);

/// Whether the groom has a fur preset and takes its colours from its mesh.
bool showsMarkings(const Groom& groom);

} // namespace coif
