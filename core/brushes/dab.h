#pragma once

#include "core/brushes/sculpt_stroke.h"
#include "core/groom/surface/surface.h"

namespace coif {

/// One short step of a sculpting stroke.
struct Dab {
    vec3 centre;
    vec3 travel; ///< The vector to the brush's next position.
    std::optional<vec3> eye;
    float strength;     ///< Includes the pen's pressure.
    float amount;       ///< 1 for a stroke's first dab, then the distance travelled, in brush radii.
    bool isMirrorImage; ///< This dab is the mirror image of the one before it.

    /// The point on the brush's axis that is nearest to `point`. For a spherical brush, its centre.
    vec3 axisNear(vec3 point) const {
        if (!eye)
            return centre;
        const vec3 axis = centre - *eye;
        return *eye + axis * std::max(glm::dot(point - *eye, axis) / glm::dot(axis, axis), 1e-6f);
    }

    /// The distance from the brush's centre to `point`. For a cone brush, that distance as it appears from
    /// the eye.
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

/// Evenly spaced dabs along the part of the stroke that has not been applied yet.
std::vector<Dab> dabsOf(const Stroke& stroke, const GuideBrush& brush);

} // namespace coif
