#pragma once

#include "core/groom/binding/clump_binder.h"

namespace coif {

/// Which guides and which clumps each strand follows, and what the maps make of it.
struct Binding {
    Chunked<StrandRecord> strands;    ///< In step with the roots.
    std::vector<StrandRecord> clumps; ///< Of both levels.
    /// Where each chunk of strands starts in a buffer of `slotCount` records. A chunk that a brush changes
    /// keeps its place if it still fits, so that the others need no upload.
    std::vector<uint32_t> chunkSlots;
    uint32_t slotCount = 0;
    /// The strands' slots, in an order of which any run is spread evenly over the groom.
    std::vector<uint32_t> drawOrder;
    Bounds rootOffsets; ///< How far strands lie from the blend of their guides.

    vec4 highestScales{0}; ///< Of the maps on clump, curl, wave and frizz.

    /// What it was made from, by which the next binding tells what it can keep.
    struct Chunk {
        Bounds roots;
        Shared<std::vector<float>> ranks;
        float highestRank = 0;
        float guideReach = 0; ///< No guide that is further from the roots had a say.
        float clumpReach = 0;
        Bounds rootOffsets;
        vec4 highestScales{0};
        uint32_t highestGuide = 0;
        uint32_t highestClump = 0;
        uint32_t room = 0; ///< The slots that are its own.
    };
    std::vector<Chunk> chunks;
    RootSet roots;
    std::shared_ptr<const ClumpBinder> binder;
    std::array<PaintMap, mapCount> maps;
};

/// Binds again only the chunks that differ from those of `earlier`, which may be null; the result is the same
/// without it, but for the slots. Strands from a file have no `patches`, and no maps.
Binding bindStrands(const RootSet& roots, std::shared_ptr<const ClumpBinder> binder, const Patches* patches,
                    const PaintAndSculpt& paintAndSculpt, const Binding* earlier, const Progress& progress);

} // namespace coif
