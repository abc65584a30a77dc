#pragma once

#include "core/base/progress.h"
#include "core/mesh/mesh.h"

#include <span>
#include <vector>

namespace coif {

/// Signed distance to a surface in metres, negative inside, sampled at origin + cellSize * (x, y, z).
struct DistanceGrid {
    vec3 origin{0};
    float cellSize = 1;
    ivec3 size{0};
    std::vector<float> distances; ///< x runs fastest, then y.
};

/// The grid of the union of the meshes, over their bounds and a margin. They may be open, overlap and
/// hold inner parts.
DistanceGrid buildDistanceGrid(std::span<const Mesh* const> meshes, const Progress& progress);

} // namespace coif
