#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh.h"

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

/// The grid of the union of the meshes, over their bounds and a margin: about a million nodes, or none if
/// the meshes have no area. They may be open, overlap and hold inner parts, which do not count as skin.
///
/// Distances are exact within a cell of the skin. Beyond, they are good to 0.15 of a cell over smooth skin
/// and 0.75 by sharp edges, and the ridge between two equally near surfaces is rounded. A lone sheet is
/// solid for four cells behind its front. There, and across an opening such as a bust's base, the sign
/// changes in one step without passing through zero.
DistanceGrid buildDistanceGrid(std::span<const Mesh* const> meshes, const Progress& progress);

} // namespace coif
