#pragma once

#include "render/detail/sections.h"

namespace coif {

/// How a groom appears in one picture.
struct Appearance {
    std::size_t strands = 0;
    std::size_t guides = 0;
    float sizePixels = 0;  ///< Of the groom's longest side.
    float widthPixels = 0; ///< Of a mean strand.
    uint32_t strandPoints = 2;
};

/// A level of detail. Both members change continuously with the size on screen, so there is no popping.
struct Detail {
    float share = 1;      ///< The share of the strands that is drawn, widened to stand for the rest.
    float coarseness = 0; ///< 0 is strands and 1 is cards. Values between are clusters.
};

/// Clusters start at this many times `cardsBelow`.
inline constexpr float clustersBelowCards = 2.5f;

/// A progressive render draws every strand, unless the fields force a level of detail.
Detail chooseDetail(const GroomFields& fields, const DetailSection& section, const Appearance& appearance,
                    bool isProgressive);

} // namespace coif
