#pragma once

#include "core/groom/surface/nearest_points.h"

namespace coif {

class Surface;

/// The skin that a file's guides stand on and between, as one continuous scalp.
///
/// It is the morphological closing of their roots, measured along the skin: skin is bald only where a disc
/// with no root in it fits, and the disc is a few times as wide as the guides are apart. A gap with guides
/// all round it must be twice as wide again. On a head, what stands out between the guides, as an ear does,
/// is bald too.
class GuideScalp {
public:
    /// `roots` lie on the mesh. There must be at least one.
    GuideScalp(const Surface& surface, std::span<const vec3> roots);

    /// 1 between the guides, and falling to 0 just beyond the outermost.
    float weight(vec3 pointOnSkin) const;

    /// False only if the weight is zero everywhere within `distance` of the point.
    bool isNear(vec3 point, float distance) const;

private:
    float m_discRadius = 0;
    std::optional<NearestPoints> m_samples; ///< Of the skin around the roots. Unset if it has no area.
    std::vector<float> m_depths;            ///< How far inside the scalp's edge each sample is.
};

} // namespace coif
