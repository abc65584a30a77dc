#pragma once

#include "core/io/meshes/polygons/file_mesh.h"
#include "core/io/meshes/polygons/polygon_scene.h"

namespace coif {

struct FilesRead;

/// Checks a scene, and joins the objects that `file` asks for. Throws an Error that names the file and the
/// cause.
FileMesh fileMeshOf(formats::PolygonScene scene, const MeshFile& file, FilesRead& files);

} // namespace coif
