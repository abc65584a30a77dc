#pragma once

#include "core/model/mesh/mesh.h"
#include "core/model/mesh/rig.h"

namespace coif {

/// What the names of a mesh's parts and joints say about an animal. Any list may be empty.
struct BodyClues {
    /// `rig` may be null.
    BodyClues(const Mesh& mesh, const Rig* rig);

    /// For each part: it is not on the head's skeleton, as a prop that the character holds is not.
    std::vector<bool> isProp;
    /// These are vertices.
    std::vector<vec3> nose;
    std::vector<vec3> eyes;
    std::vector<vec3> teeth;
    std::vector<vec3> head; ///< With the nose, the trunk and the ears.
    std::vector<vec3> skull;
    std::vector<vec3> tail;

    struct Limb {
        std::vector<vec3> top;
        std::vector<vec3> all;
    };
    std::vector<Limb> limbs;
};

vec3 meanOfPoints(std::span<const vec3> points);

} // namespace coif
