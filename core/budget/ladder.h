#pragma once

#include "core/budget/fit.h"

namespace coif {

/// One way to make grooms cheaper, in degrees. A depth of 0 changes them least, and a depth of 1 most.
struct Ladder {
    enum class Lowers { Strands, Detail, Segments };

    /// At depth 1, about this share of the work is left. The share falls exponentially with depth.
    static constexpr double leastShare = 1.0 / 64;

    Lowers lowers = Lowers::Strands;
    /// The same at every depth: 0 keeps all the segments, and 1 leaves the fewest that hold the strands'
    /// shape.
    double segmentCut = 0;
};

/// The ladders that the settings allow, without those that would give the same result as another for these
/// grooms.
std::vector<Ladder> laddersFor(std::span<const GrownGroom> grooms, const FitSettings& settings);

/// The document with the fields of `grooms` at a depth of the ladder. When strands are removed, the others
/// are widened in proportion and the guides are kept, so the style, its sculpting and its coverage stay.
Document lowered(Document document, std::span<const GrownGroom> grooms, const Ladder& ladder, double depth,
                 const FitSettings& settings);

} // namespace coif
