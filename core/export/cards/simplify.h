#pragma once

#include "core/base/math.h"

#include <array>
#include <span>
#include <vector>

namespace coif {

struct OutlineRow {
    std::array<vec3, 2> edges{};
    float weight = 1; ///< Multiplies the row's error: its distance from the simplified outline.
};

/// A card's edges, at even steps along it. It has at least two rows.
using Outline = std::vector<OutlineRow>;

/// The rows of each outline to keep, in rising order and with both ends. It keeps adding the row with the
/// largest error over all outlines, until there are `segments` segments or no error is above `tolerance`.
std::vector<std::vector<uint32_t>> simplify(std::span<const Outline> outlines, std::size_t segments,
                                            float tolerance);

/// The edges at the kept rows, moved so that the chords between them run through the curve and not inside it,
/// where they would cut into the head and shrink a curl. The first row does not move.
std::vector<std::array<vec3, 2>> straddling(const Outline& outline, std::span<const uint32_t> rows);

} // namespace coif
