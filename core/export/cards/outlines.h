#pragma once

#include "core/export/cards/card_clump.h"
#include "core/export/cards/simplify.h"

namespace coif {

/// The cards' edges, weighted by how much a corner would show there.
std::vector<Outline> outlinesOf(std::span<const CardClump> clumps);

} // namespace coif
