#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh.h"
#include "core/model/mesh/mesh_source.h"

#include <memory>
#include <optional>

namespace coif {

struct FilesRead;
struct Rig;

struct ImportedMesh {
    Mesh mesh; ///< In the file's own unit, Y up, with node transforms applied.
    QStringList warnings;
    std::shared_ptr<const Rig> rig;     ///< Null if the file has no bones, clips or blend shapes.
    std::optional<float> metresPerUnit; ///< The unit that an FBX, glTF or USD file declares.
    bool hasTexturePlacement = false;   ///< Whether MeshFile::placeTextures makes any difference.
    QStringList uvSets;
    QStringList clipRefusals; ///< Why files of clips were left out. They are among the warnings too.
    int subdivision = 0;      ///< How many times its faces were divided.
    /// The mesh that this one was posed from, if any. Holding it saves reading the file for another pose.
    std::shared_ptr<const ImportedMesh> asSaved;
};

/// Reads Alembic, USD and any file that Assimp knows. Throws an Error that names the file and the cause.
ImportedMesh importMesh(const MeshFile& file, const Progress& progress);
/// The first half of importMesh(), which leaves the mesh in its saved pose with no blend shapes; atRest() is
/// the second. Notes every file that the mesh refers to, whether or not it is there, and whether or not Coif
/// shows it.
ImportedMesh importMeshAsSaved(const MeshFile& file, FilesRead& files, const Progress& progress);

/// Whether a file of Alembic or USD, which can hold strands too, has meshes and no curves.
bool holdsOnlyMeshes(const QString& path);

/// Lower case and without the dot, for file dialogs.
QStringList meshExtensions();

} // namespace coif
