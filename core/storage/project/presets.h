#pragma once

#include "core/io/disk/base_folder.h"
#include "core/io/disk/input_files.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/scene/paint_and_sculpt.h"

#include <vector>

namespace coif {

enum class PresetCategory { Hair, Look, Face, Fur, User };
/// As files and replies spell them, in that order.
QStringList presetCategoryNames();

/// A linked groom that a preset adds besides its main one, such as guard hairs with an undercoat.
struct PresetGroom {
    QString name;
    GroomFields fields;
    PaintAndSculpt paintAndSculpt;
};

struct Preset {
    QString name;        ///< What commands call it.
    QString label;       ///< Translated, if built in.
    QString description; ///< Translated, if built in.
    PresetCategory category = PresetCategory::User;
    GroomFields fields;
    PaintAndSculpt paintAndSculpt;
    std::vector<PresetGroom> linkedGrooms;
};

struct PresetList {
    std::vector<Preset> presets; ///< The built-in ones in the browser's order, then the user's by name.
    QStringList warnings;        ///< About user files that could not be read.
};

PresetList loadPresets();

/// A built-in preset, one of the user's, or the preset file at a path (which ends in .json). Throws an
/// Error that suggests the nearest name, or says why the file cannot be read.
Preset findPreset(const QString& nameOrPath, const BaseFolder& folder = {});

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
