#pragma once

#include "core/io/meshes/mesh_import.h"

namespace coif {

struct BlendShape;

/// The weight that the shape has at rest.
float restingWeight(const BlendShape& shape, const MeshFile& file);

/// Whether the rest pose and the blend shapes that `file` asks for leave the mesh as it was saved.
bool restsAsSaved(const ImportedMesh& saved, const MeshFile& file);

/// Puts the result of importMeshAsSaved() in the rest pose that `file` asks for, with its blend shapes. The
/// vertices and triangles keep their numbers, so paint and sculpt data made in one pose holds in another.
ImportedMesh atRest(std::shared_ptr<const ImportedMesh> saved, const MeshFile& file);

/// Options under which any mesh rests as it was saved.
MeshFile asSaved(MeshFile file);

} // namespace coif
