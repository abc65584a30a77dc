#pragma once

#include "render/common/shader_types.h"
#include "render/meshes/gpu_mesh.h"

#include <map>

namespace coif {

/// Fewer triangles for the meshes that are small in a moving picture, as a crowd's are.
class CoarseMeshes {
public:
    /// The fewest that stay within a third of a pixel of the mesh, or null if it needs them all. They last
    /// until the mesh is forgotten.
    const CoarseTriangles* choose(Recorder& recorder, const PlacedMesh& placed, const glsl::FrameData& frame);
    void forgetAllBut(std::span<const PlacedMesh> meshes);

private:
    /// By their level, each of which strays twice as far as the one before.
    std::map<std::shared_ptr<const Mesh>, std::map<int, CoarseTriangles>> m_levels;
};

} // namespace coif
