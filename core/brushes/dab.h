#pragma once

#include "core/brushes/sculpt_stroke.h"
#include "core/groom/surface/surface.h"

namespace coif {

/// One short step of a sculpting stroke.
struct Dab {
    vec3 centre;
    vec3 travel; ///< To where the brush goes next.
    std::optional<vec3> eye;
    float strength; ///< With the pressure.
    float amount;   ///< 1 as the brush comes down, then the distance travelled in radii.
    bool isTwin;    ///< The mirror image of the dab before it.

    /// The point of the brush's axis that is nearest to `point`; of a sphere, its centre.
    vec3 axisNear(vec3 point) const {
        if (!eye)
            return centre;
        const vec3 axis = centre - *eye;
        return *eye + axis * std::max(glm::dot(point - *eye, axis) / glm::dot(axis, axis), 1e-6f);
    }

    /// In a cone, as it looks from the eye.
    float distanceTo(vec3 point) const {
        const vec3 near = axisNear(point);
        const float squared = glm::dot(point - near, point - near);
        return std::sqrt(eye ? squared * glm::dot(centre - *eye, centre - *eye) /
                                   (glm::dot(near - *eye, near - *eye) + 1e-20f)
                             : squared);
    }

    /// Whether the mesh, which may be null, hides a point from the eye.
    bool isHidden(vec3 point, const Surface* surface, float radius) const;
};

/// Of the part of the stroke that is not done, evenly along it.
std::vector<Dab> dabsOf(const Stroke& stroke, const GuideBrush& brush);

} // namespace coif
