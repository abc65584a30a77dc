#pragma once

#include "core/export/rig/hair_rig.h"

namespace coif {

/// What VRM's spring bones need to move a rig's chains. Lengths are in metres.
struct SpringBones {
    /// A sphere, or a capsule if it has a tail. Its places are in the space of its joint.
    struct Collider {
        std::optional<uint32_t> joint; ///< Unset: the armature.
        vec3 offset{0};
        std::optional<vec3> tail;
        float radius = 0;
    };
    /// How a joint swings. The radius is that of the ball at the next joint.
    struct Joint {
        float hitRadius = 0;
        float stiffness = 0;
        float gravityPower = 0;
        float dragForce = 0;
    };
    struct Spring {
        std::vector<Joint> joints;
        bool collides = true;
    };

    std::vector<Collider> colliders;
    std::vector<Spring> springs; ///< One for each chain.
};

/// The arguments are those that the rig was made from. The colliders are balls that fill the skin near the
/// chains, and the spheres and capsules among the grooms' colliders.
SpringBones springBonesOf(const HairRig& rig, std::span<const GrownGroom> grooms, std::span<const Hair> hair);

} // namespace coif
