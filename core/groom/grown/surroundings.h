#pragma once

#include "core/groom/grown/deformation.h"
#include "core/groom/grown/grown_scene.h"
#include "core/groom/kernel/glsl.h"

#include <span>

namespace coif {

/// A mesh that a groom's hair stays out of, at one moment.
struct Body {
    EntityId entity{};
    std::shared_ptr<const Mesh> mesh;
    std::shared_ptr<const Deformation> deformation; ///< Null while it is in its rest pose.
    mat4 toGroom{1};
    mat3 restStretch{1};

    Bounds bounds() const;
};

/// What a groom's hair may touch, in the groom's space.
struct Surroundings {
    /// `groom` must be one of the grooms of `moment`.
    Surroundings(const GrownGroom& groom, const GrownScene& rest, const GrownScene& moment);
    Surroundings() = default;

    /// Whether every mesh and collider is placed and posed as in `other`, but for rounding.
    bool hasSamePlacements(const Surroundings& other) const;

    std::vector<Body> meshes;
    std::vector<Body> proxyBodies; ///< Spheres, capsules and planes: one for each of `proxies`.
    std::vector<glsl::Proxy> proxies;
    bool meshesAreAtRest = true; ///< If true, the distance grid that the hair was grown with is still valid.
    bool proxiesAreAtRest = true;
    vec3 restDown{0, -1, 0};
};

bool haveSamePlacements(std::span<const Body> a, std::span<const Body> b);

} // namespace coif
