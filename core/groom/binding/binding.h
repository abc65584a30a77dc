#pragma once

#include "core/groom/binding/clump_binder.h"

namespace coif {

/// The guides and the clumps that each strand follows, and the values of the painted maps at its root.
struct Binding {
    Chunked<StrandRecord> strands;    ///< One for each root, in the same chunks and order.
    std::vector<StrandRecord> clumps; ///< The records of the clumps of every level.
    /// Where each chunk of strands starts in a buffer of `slotCount` records. A chunk that a brush changes
    /// keeps its slots if it still fits in them, so that the other chunks need no upload.
    std::vector<uint32_t> chunkSlots;
    uint32_t slotCount = 0;
    /// The strands' slots, ordered so that any run of them is spread evenly over the groom.
    std::vector<uint32_t> drawOrder;
    Bounds rootOffsets; ///< Encloses every strand's StrandRecord::rootOffset.

    vec4 highestScales{0}; ///< The highest values of the clump, curl, wave and frizz maps.

    /// What one chunk of strands depends on. With the members below, this tells the next binding which chunks
    /// it can reuse.
    struct Chunk {
        Bounds roots;
        Shared<std::vector<float>> ranks;
        /// For each strand, its choice in each of the stack's levels.
        Shared<std::vector<ClumpChoice>> choices;
        float highestRank = 0;
        float guideReach = 0; ///< No guide further than this from a root affected that root's binding.
        float clumpReach = 0;
        Bounds rootOffsets;
        vec4 highestScales{0};
        uint32_t highestGuide = 0;
        uint32_t highestClump = 0;
        uint32_t slotCapacity = 0; ///< The number of slots that are reserved for the chunk.
    };
    std::vector<Chunk> chunks;
    RootSet roots;
    std::shared_ptr<const ClumpBinder> binder;
    std::array<PaintMap, mapCount> maps;
};

/// Binds each root to its guides and clumps. Chunks that have not changed since `earlier`, which may be null,
/// are reused; only the slots depend on that. Imported strands have no `patches` and no maps.
Binding bindStrands(const RootSet& roots, std::shared_ptr<const ClumpBinder> binder, const Patches* patches,
                    const PaintAndSculpt& paintAndSculpt, const Binding* earlier, const Progress& progress);

} // namespace coif
