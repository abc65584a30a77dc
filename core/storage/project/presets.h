#pragma once

#include "core/io/disk/base_folder.h"
#include "core/io/disk/input_files.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/scene/paint_and_sculpt.h"

#include <vector>

namespace coif {

/// A Color preset changes only the colour of a groom. A Look is a hairstyle and its colour together.
enum class PresetCategory { Hair, Color, Look, Face, Fur, User };
/// As files and replies spell them, in that order.
QStringList presetCategoryNames();

/// How the browser sorts presets, in its order. A Look is among the colours if its file is in
/// presets/colours, and else among the styles.
enum class PresetSection { Styles, Colors, Face, Fur, User };

/// A linked groom that a preset adds besides its main one, such as guard hairs with an undercoat.
struct PresetGroom {
    QString name;
    GroomFields fields;
    PaintAndSculpt paintAndSculpt;
    std::optional<CoatRecipe> coat;
};

struct Preset {
    QString name;        ///< What commands call it.
    QString label;       ///< Translated, if built in.
    QString description; ///< Translated, if built in.
    PresetCategory category = PresetCategory::User;
    PresetSection section = PresetSection::User;
    GroomFields fields;
    PaintAndSculpt paintAndSculpt;
    std::optional<CoatRecipe> coat; ///< Set for fur that fits itself to its mesh.
    std::vector<PresetGroom> linkedGrooms;
};

struct PresetList {
    std::vector<Preset> presets; ///< The built-in ones by category, then the user's by name.
    QStringList warnings;        ///< About user files that could not be read.
};

PresetList loadPresets();

/// A built-in preset, one of the user's, or the preset file at a path (which ends in .json). Throws an
/// Error that suggests the nearest name, or says why the file cannot be read.
Preset findPreset(const QString& nameOrPath, const BaseFolder& folder = {});

/// A built-in preset as it was up to version 3 of the formats, or null if there was none of that name. Preset
/// files of those versions have these as their bases, and projects of those versions hold their paint.
const Preset* presetOfVersion3(const QString& name);

/// Where the user's preset of this name is, or would be, kept. Throws an Error for the name of a built-in
/// one, or a name that some platform does not allow for a file.
QString userPresetFile(const QString& name);

/// Whether findPreset takes the text for a path.
bool isPresetPath(const QString& text);

/// Writes the label and the grooms, with every field. An empty label leaves the preset to go by its file's
/// name.
void writePreset(const QString& file, const InputFiles& inputs, const Preset& preset);

/// COIF_PRESET_DIR, or else `presets` in the user's application data.
QString userPresetFolder();

} // namespace coif
