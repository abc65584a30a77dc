#pragma once

#include "render/common/shader_types.h"
#include "render/meshes/gpu_mesh.h"

#include <map>

namespace coif {

/// Simplified meshes, for those that are small on screen in an interactive frame, as in a crowd.
class CoarseMeshes {
public:
    /// The coarsest triangles that stay within a third of a pixel of the mesh, or null if the full mesh is
    /// needed. The result is valid until forgetAllBut() drops the mesh.
    const CoarseTriangles* choose(Recorder& recorder, const PlacedMesh& placed, const glsl::FrameData& frame);
    void forgetAllBut(std::span<const PlacedMesh> meshes);

private:
    /// By mesh and then level. Each level allows twice the error of the one before.
    std::map<std::shared_ptr<const Mesh>, std::map<int, CoarseTriangles>> m_levels;
};

} // namespace coif
