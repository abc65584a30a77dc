#pragma once

#include "core/io/meshes/assimp/scene_reader.h"
#include "core/io/meshes/polygons/file_mesh.h"

namespace coif {

/// The chosen parts of the scene that `reader` holds. Unless they are to be subdivided, it triangulates them.
FileMesh fileMeshOf(SceneReader& reader, const MeshFile& file, FilesRead& files, const Progress& progress);

/// In metres: what an FBX file states, and 1 for glTF.
std::optional<float> declaredUnit(const aiScene& scene, const QString& path);

} // namespace coif
