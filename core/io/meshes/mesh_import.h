#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh.h"
#include "core/model/mesh/mesh_source.h"

#include <memory>

namespace coif {

struct FilesRead;
struct Rig;

struct ImportedMesh {
    Mesh mesh; ///< In the file's own unit, Y up, with node transforms applied.
    QStringList warnings;
    std::shared_ptr<const Rig> rig; ///< Null if the file has no bones, clips or blend shapes.
};

/// Reads any file that Assimp knows. Throws an Error that names the file and the cause.
ImportedMesh importMesh(const MeshFile& file, const Progress& progress);
/// Also notes every file that the mesh refers to, whether or not it is there, and whether or not Coif shows
/// it.
ImportedMesh importMesh(const MeshFile& file, FilesRead& files, const Progress& progress);

/// Lower case and without the dot, for file dialogs.
QStringList meshExtensions();

} // namespace coif
