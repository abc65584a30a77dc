#pragma once

#include "core/export/hair/hair.h"

namespace coif {

/// The outward direction in a head of hair: the skin's normal near the skin, and further off the normal of
/// the hair's own mass, so that a ponytail is round and a curtain faces away from the neck.
class Outward {
public:
    /// `hair` must outlive this object.
    explicit Outward(const Hair& hair);

    struct Sample {
        vec3 direction{0}; ///< Of unit length.
        float height = 0;  ///< Above the skin; infinite when far from it.
    };
    Sample at(vec3 point) const;

private:
    vec3 awayFromMass(vec3 point) const;

    const Hair& m_hair;
    float m_skinReach = 0;
    float m_softening = 0;
    std::vector<vec4> m_charges; ///< xyz: the position. w: the charge.
};

} // namespace coif
