#pragma once

#include "core/groom/surface/surface.h"

namespace coif {

/// Coordinates that mean the same on any head: from the middle of the cranium in its radii, with +Z the way
/// that it faces. On a mesh with no head, they run from -1 to 1 along its longest side.
struct HeadFrame {
    explicit HeadFrame(const Surface& surface)
        : centre(surface.head() ? surface.head()->centre : surface.mesh().bounds.centre()),
          radii(surface.head() ? surface.head()->radii
                               : vec3(std::max(0.5f * surface.mesh().bounds.longestSide(), 1e-9f))) {}

    vec3 placeOf(vec3 point) const { return (point - centre) / radii; }
    vec3 pointAt(vec3 place) const { return centre + place * radii; }
    std::vector<vec3> pointsAt(std::vector<vec3> places) const {
        for (vec3& place : places)
            place = pointAt(place);
        return places;
    }

    vec3 centre;
    vec3 radii;
};

} // namespace coif
