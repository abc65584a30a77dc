#pragma once

#include "core/io/disk/input_files.h"
#include "core/model/mesh/mesh.h"

#include <QStringList>

namespace coif {

/// Lower case and without the dot.
QStringList coloredMeshExtensions();

/// Writes the triangles with their normals, UVs and colours as one file, in the format that the extension
/// picks. PLY holds 8 bits a channel, or 16 if `isDeep`; glTF holds floats.
void writeColoredMesh(const QString& path, const InputFiles& inputs, const Mesh& mesh, bool isDeep);

} // namespace coif
