#pragma once

#include "core/groom/grown/grown_scene.h"

#include <map>

namespace coif {

/// A transform without its scale and shear.
mat4 rigidPartOf(const mat4& matrix);

/// A snapshot of the transforms of a scene's meshes and grooms.
class Placements {
public:
    Placements() = default;
    explicit Placements(const GrownScene& scene);

    /// `scene`, with each transform interpolated by `share` from this snapshot to the scene's own. The path
    /// is a parabola through `earlier` too, which was taken `gap` times that interval before this one, and
    /// may be empty.
    GrownScene partWayTo(const GrownScene& scene, float share, const Placements& earlier, float gap) const;

    bool operator==(const Placements&) const = default;

private:
    std::map<EntityId, mat4> m_meshes;
    std::map<GroomId, mat4> m_grooms;
};

} // namespace coif
