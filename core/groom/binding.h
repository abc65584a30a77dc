#pragma once

#include "core/groom/flow.h"
#include "core/groom/guides.h"
#include "core/groom/roots.h"

namespace coif {

/// Which guides and which clump each strand follows.
struct Binding {
    Chunked<StrandRecord> strands;    ///< In step with the roots.
    std::vector<StrandRecord> clumps; ///< Then the sub-clumps.
    /// Where each chunk of strands starts in a buffer of `slotCount` records. A chunk that a brush changes
    /// keeps its place if it still fits, so that the others need no upload.
    std::vector<uint32_t> chunkSlots;
    uint32_t slotCount = 0;
    /// The strands' slots, in an order of which any run is spread evenly over the groom.
    std::vector<uint32_t> drawOrder;
    Bounds rootOffsets; ///< How far strands lie from the blend of their guides.
};

/// Strands from a file have no flow, and so no parting.
Binding bindStrands(const RootSet& roots, std::span<const Root> clumpRoots, const Guides& guides,
                    const Obstacles& obstacles, const Flow* flow, const Progress& progress);

} // namespace coif
