#pragma once

#include "core/groom/grown/grown_scene.h"

#include <map>

namespace coif {

/// A transform without its scale and shear.
mat4 rigidPartOf(const mat4& matrix);

/// Where a scene's meshes and grooms were.
class Placements {
public:
    Placements() = default;
    explicit Placements(const GrownScene& scene);

    /// The scene, with each of them only that share of the way from here.
    GrownScene partWayTo(const GrownScene& scene, float share) const;

    bool operator==(const Placements&) const = default;

private:
    std::map<EntityId, mat4> m_meshes;
    std::map<GroomId, mat4> m_grooms;
};

} // namespace coif
