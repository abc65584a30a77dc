#pragma once

#include "render/detail/sections.h"

namespace coif {

/// How a groom appears in one picture.
struct Appearance {
    std::size_t strands = 0;
    std::size_t guides = 0;
    float sizePixels = 0;  ///< Of its longest side.
    float widthPixels = 0; ///< Of a mean strand.
    uint32_t strandPoints = 2;
};

/// Both change continuously with the size on screen, so no level pops into the next.
struct Detail {
    float share = 1; ///< Of the strands; each that is drawn stands for those that are not.
    float coarseness =
        0; ///< 0 is strands and 1 is cards. Between them, clusters turn from one into the other.
};

/// Clusters start at this many times `cardsBelow`.
inline constexpr float clustersBelowCards = 2.5f;

/// A refined picture has every strand, unless the fields force a level.
Detail chooseDetail(const GroomFields& fields, const Section& section, const Appearance& appearance,
                    bool isProgressive);

} // namespace coif
