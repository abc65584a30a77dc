#pragma once

#include "core/fields/groom_fields.h"

#include <vector>

namespace coif {

enum class PresetCategory { Hair, Look, Fur, User };

struct Preset {
    QString name;        ///< What commands call it.
    QString label;       ///< Translated, if built in.
    QString description; ///< Translated, if built in.
    PresetCategory category = PresetCategory::User;
    GroomFields fields;
};

struct PresetList {
    std::vector<Preset> presets; ///< The built-in ones in the browser's order, then the user's by name.
    QStringList warnings;        ///< About user files that could not be read.
};

PresetList loadPresets();

/// COIF_PRESET_DIR, or else `presets` in the user's application data.
QString userPresetFolder();

} // namespace coif
