#pragma once

#include "core/export/rig/hair_rig.h"

namespace coif {

/// Joints of a HairRig, each with its weight.
using JointShares = std::vector<std::pair<uint32_t, float>>;

/// Weighs a point of the skin so that it stays on the skin. A triangle stays flat however its corners move,
/// but a point with a blend of their weights follows a curve. So the weights are fitted to the character's
/// own clips.
class RootWeights {
public:
    /// Both must outlive this object.
    RootWeights(const HairRig& rig, const Hair& hair);

    /// Of the skin that is nearest to the point: at most four, by falling weight.
    JointShares at(vec3 point) const;

private:
    const HairRig& m_rig;
    const Hair& m_hair;
    std::vector<std::vector<mat4>>
        m_poses; ///< In each, how every joint of the character has moved the hair's space.
};

} // namespace coif
