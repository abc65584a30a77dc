#pragma once

#include "core/groom/surface/surface.h"

namespace coif {

/// A view from an eye, for a line or a lasso that was drawn on the screen.
class Sight {
public:
    /// It looks toward the middle of `points`.
    Sight(vec3 eye, std::span<const vec3> points);

    vec3 eye() const { return m_eye; }
    /// Where a point appears, in metres at the depth of the points. A point behind the eye appears far away.
    vec2 placeOf(vec3 point) const;
    std::vector<vec2> placesOf(std::span<const vec3> points) const;
    /// How many times its true size a point appears.
    float scaleAt(vec3 point) const;
    /// Whether the mesh, which may be null, hides a point by more than a hair's layer.
    bool isHidden(vec3 point, const Surface* surface) const;

private:
    vec3 m_eye;
    mat3 m_axes;
    float m_depth;
};

} // namespace coif
