#pragma once

#include "core/groom/binding/clump_binder.h"
#include "core/model/fields/groom_fields.h"

namespace coif {

/// The fields that decide how far apart ringlets lie.
struct RingletSize {
    explicit RingletSize(const GroomFields& fields);

    float radius;
    float frequency;
    float spacing; ///< 0 if ringlets stay where their clumps are.
};

/// The offsets that move the ringlets of the Curl fields out of each other. They are found for the unsculpted
/// guides and kept in the guides' frames, so they follow combing and motion at no cost.
struct RingletOffsets {
    RingletOffsets(std::shared_ptr<const ClumpBinder> clumpBinder, RingletSize size);

    std::shared_ptr<const ClumpBinder> binder;
    /// The share of the guides' length that the curves cover.
    float reach = 1;
    /// For each clump of the binder up to the last ringlet, two of the kernel's curves: its offset across the
    /// skin and away from it, in curl radii. Empty if there is no spacing.
    std::vector<float> curves;
};

} // namespace coif
