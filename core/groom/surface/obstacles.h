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

/// The exact collider for a built-in sphere, capsule or plane under `transform`; nothing for any other mesh,
/// or for a sphere or capsule that is scaled unevenly. A plane faces the side that `hairSide` is on.
std::optional<glsl::Proxy> proxyFor(const MeshSource& source, const mat4& transform, vec3 hairSide);

} // namespace coif
