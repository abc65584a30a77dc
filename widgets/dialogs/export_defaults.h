#pragma once

#include "widgets/model/requests/export_settings.h"

#include <optional>

/// What an export starts from, given the scene and the export before.
namespace coif {

class Workspace;

struct FileSize {
    double scale = 1;      ///< From here to the file.
    double metresHere = 0; ///< The mesh's height.
    bool isCharacter = false;
};

/// Of the entity's mesh, if its scale is even but no unit of length, as after a fit to head size.
std::optional<FileSize> sizeInItsFile(const Workspace& workspace, const Entity& entity);

/// With the dot, which may not be the last one. Empty if it is none that can be exported.
QString exportExtension(const QString& path);

/// For the selected entity. `last` is this project's latest export.
ExportSettings startingSettings(const Workspace& workspace, const std::optional<ExportSettings>& last);
/// The same export again, of a mesh that may have been scaled since.
ExportSettings repeatedSettings(const Workspace& workspace, ExportSettings last);

} // namespace coif
