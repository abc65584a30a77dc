#pragma once

#include "widgets/model/requests/export_settings.h"

namespace coif {

/// One sentence that describes what an export to this destination contains.
QString adviceFor(Destination destination);

/// What to set in the program that reads the file. Empty if the export is for no program in particular.
QString importSettingsFor(const ExportSettings& settings);

} // namespace coif
