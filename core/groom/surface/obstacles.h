#pragma once

#include "core/groom/kernel/kernel.h"
#include "core/model/mesh/distance/distance_grid.h"
#include "core/model/mesh/mesh_source.h"

#include <memory>
#include <optional>

namespace coif {

/// All that a groom's hair stays out of, in the space that it grows in.
struct Obstacles {
    std::shared_ptr<const DistanceGrid> grid; ///< Empty if there is no mesh.
    std::vector<glsl::Proxy> proxies;

    /// Valid while this object lives.
    glsl::ObstacleKernel kernel() const;
};

/// The exact form of a sphere, a capsule or a plane under `transform`; nothing for any other mesh, or if the
/// transform squashes it. A plane faces the side that `hairSide` is on.
std::optional<glsl::Proxy> proxyFor(const MeshSource& source, const mat4& transform, vec3 hairSide);

} // namespace coif
