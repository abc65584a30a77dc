#pragma once

#include "widgets/model/requests/export_settings.h"

namespace coif {

/// What the destination gets, in a sentence.
QString adviceFor(Destination destination);

/// What to set in the program that reads the file. Empty if the export is for no program in particular.
QString importSettingsFor(const ExportSettings& settings);

} // namespace coif
