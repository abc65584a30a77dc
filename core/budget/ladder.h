#pragma once

#include "core/budget/fit.h"

namespace coif {

/// One way to make grooms cheaper, from a depth of 0, where it has done least, to 1.
struct Ladder {
    enum class Lowers { Strands, Detail, Segments };

    /// At the bottom, about this share of the work is left. It falls by a steady factor on the way.
    static constexpr double leastShare = 1.0 / 64;

    Lowers lowers = Lowers::Strands;
    /// At every depth: 0 keeps the segments, and 1 leaves the fewest that hold the strands' shape.
    double segmentCut = 0;
};

/// The ladders that the settings allow, less those that would come to the same for these grooms.
std::vector<Ladder> laddersFor(std::span<const GrownGroom> grooms, const FitSettings& settings);

/// The document with the fields of `grooms` at a depth of the ladder. Fewer strands are made wider by as
/// much, and keep their guides, so the style, its sculpting and its coverage stay.
Document lowered(Document document, std::span<const GrownGroom> grooms, const Ladder& ladder, double depth,
                 const FitSettings& settings);

} // namespace coif
