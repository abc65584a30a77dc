#pragma once

#include "core/groom/grown/grown_groom.h"

namespace coif {

/// What a groom knows of a strand besides its shape.
struct StrandFacts {
    uint32_t guide = 0;     ///< The one that it follows most.
    std::int32_t clump = 0; ///< As clumpIdsOf().
    uint32_t section = 0;   ///< As ScalpSections::at().
    /// Strands on the two sides of a parting differ in this, and so do those of different sections.
    uint32_t region = 0;
    std::optional<float>
        wovenFrom;    ///< The metres from its root at which it enters a braid, a twist or a loc.
    int bundle = 0;   ///< Of its plait or its twist.
    float detail = 1; ///< The card detail map.
};

/// One for each of the groom's strands.
std::vector<StrandFacts> strandFactsOf(const GrownGroom& groom);

} // namespace coif
