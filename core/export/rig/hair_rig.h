#pragma once

#include "core/export/hair/hair.h"
#include "core/groom/grown/grown_scene.h"
#include "core/model/mesh/rig.h"

namespace coif {

struct RigSettings {
    static constexpr int mostJoints = 1024;
    static constexpr int usualChains = 48;

    std::optional<int> chains; ///< Unset: the usual number, or as many as fit.
    int chainJoints = 6;
};

/// What the hair grows on.
struct Character {
    EntityId entity{};
    std::shared_ptr<const Rig> rig; ///< Null if it has no joints.
    mat4 toHair{1};                 ///< From its mesh's space.
};

/// The transforms of all the joints, each in its parent's space.
struct HairPose {
    JointPose armature; ///< The parent transform of the joints that have no parent joint.
    std::vector<JointPose> joints;
};

/// A skeleton for hair: the character's joints as its file has them, and then the chains.
struct HairRig {
    /// Joints along a guide, from where it leaves the skin or a tie to the hair's tips. Each joint's +Y
    /// points to the next joint.
    struct Chain {
        std::size_t groom = 0;
        uint32_t guide = 0;
        uint32_t firstJoint = 0;
        std::vector<float> shares; ///< How far along the guide each joint is.
        float radius = 0;          ///< Of the bundle of guides that it stands for.
    };

    Character character;
    JointPose armature;
    std::vector<Joint> joints;
    /// The number of the character's joints. A character with none is given one.
    uint32_t characterJoints = 0;
    /// How many of those joints its skin is bound to. The others are only their ancestors.
    uint32_t characterBones = 0;
    /// Each joint's number in a file: the character's bones in the order of its own skin, so that an engine's
    /// palette for it still holds, then the chains, and last the joints that are in no skin.
    std::vector<uint32_t> places;
    std::vector<Chain> chains;
    std::vector<mat4> atRest; ///< From each joint's space to the hair's.

    std::size_t skinJointCount() const { return characterBones + joints.size() - characterJoints; }
    vec3 restPosition(std::size_t joint) const { return atRest[joint][3]; }
    HairPose restPose() const;
};

/// `hair` holds the samples of `grooms`, at rest or as their deformations carry them. Throws an Error if the
/// joints would pass the limit.
HairRig rigOf(const Character& character, std::span<const GrownGroom> grooms, std::span<const Hair> hair,
              const RigSettings& settings, const Progress& progress);

/// The pose of the skeleton as the timeline and the simulation have moved it. `grooms` are at rest, and
/// `moment` is their scene at the pose's playhead.
HairPose poseOf(const HairRig& rig, const GrownScene& moment, std::span<const GrownGroom> grooms,
                const ScenePose& pose);

/// The character's joints that move the skin nearest to `point`, with their weights, by falling weight. Where
/// the hair does not grow on the character's skinned mesh, this is the first bone alone.
std::vector<std::pair<uint32_t, float>> jointsUnder(const Character& character, const Hair& hair, vec3 point);

} // namespace coif
