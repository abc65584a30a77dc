#pragma once

#include "widgets/model/requests/export_settings.h"

#include <optional>

/// The initial export settings, derived from the scene and the previous export.
namespace coif {

class Workspace;

struct FileSize {
    double scale = 1;      ///< The factor from the scene's size to the size in the mesh's file.
    double metresHere = 0; ///< The mesh's height in the scene.
    bool isCharacter = false;
};

/// The size of the entity's mesh in its own file, if the entity's scale is uniform but is not a unit
/// conversion, as after scaling to head size.
std::optional<FileSize> sizeInItsFile(const Workspace& workspace, const Entity& entity);

/// The path's export extension with its leading dot; it may contain another dot. Empty if the path names no
/// export format.
QString exportExtension(const QString& path);

/// For the selected entity. `last` is this project's latest export.
ExportSettings startingSettings(const Workspace& workspace, const std::optional<ExportSettings>& last);
/// The settings for repeating `last`, allowing for a mesh that has been scaled since.
ExportSettings repeatedSettings(const Workspace& workspace, ExportSettings last);

} // namespace coif
