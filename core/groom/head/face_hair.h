#pragma once

#include "core/groom/head/face.h"
#include "core/model/fields/groom_fields.h"

#include <array>

/// Where brows, lashes, beards and fuzz grow, and how they lie. No `region` here may be the scalp.
namespace coif::head {

/// The relative density of a region's hair at a point of the skin, from 0 to 1.
float faceCover(const Face& face, HeadRegion region, vec3 position);

/// False only if faceCover() is zero all over the triangle.
bool mayReachRegion(const Face& face, HeadRegion region, const std::array<vec3, 3>& corners);

struct OnEyelid {
    const Eyelid* lid = nullptr; ///< Null if the face has none.
    float along = 0;             ///< From 0 by the nose to 1 at the outer corner.
    float millimetres = 1e9f;    ///< From the lid's line.
};
OnEyelid nearestEyelid(const Face& face, vec3 position);

/// The way that the hair of a region grows. Lashes have a shape of their own.
class FaceFlow {
public:
    struct Growth {
        vec3 along;      ///< Along the skin, and of unit length.
        float exitAngle; ///< In radians above the skin.
        float length;    ///< As a share of the groom's length.
    };

    /// `comb` is the groom's direction in the face's space. It bends the flow only if it was set by hand. A
    /// directionBlend of 0.5 gives the natural exit angles, 1 lays the hair flat, and 0 doubles them.
    FaceFlow(const Face& face, const GroomFields& fields, vec3 comb);

    Growth at(vec3 root, vec3 normal) const;

private:
    const Face* m_face;
    HeadRegion m_region;
    vec3 m_comb;
    float m_steepness;
};

} // namespace coif::head
