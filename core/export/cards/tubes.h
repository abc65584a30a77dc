#pragma once

#include "core/export/cards/card_clump.h"
#include "core/groom/surface/nearest_points.h"

namespace coif {

/// What one tube holds.
enum class Tubes {
    Ropes,  ///< A whole braid, twist or loc, with the weave painted on it.
    Bundles ///< One bundle of it, which the tube follows over and under the others.
};

/// The tubes of the groom's woven hair, the thickest first. A member's `start` is where it
/// enters the tube, in metres from its root.
std::vector<CardClump> tubesOf(const Axes& axes, Tubes kind, const Progress& progress);

/// The point of a tube's skin at a station, `turns` of the way around from its `side`.
vec3 onTube(const CardClump::Station& station, float turns);

/// Finds where points lie in a tube, which must outlive it.
class TubePlaces {
public:
    struct Place {
        float share = 0; ///< Of the tube's length.
        float turns = 0; ///< From 0 to 1.
        float radius = 0;
    };

    explicit TubePlaces(const CardClump& tube);
    Place of(vec3 point) const;

private:
    const CardClump& m_tube;
    NearestPoints m_centres;
};

} // namespace coif
