#pragma once

#include "core/groom/grown/grown_groom.h"

namespace coif {

/// For each strand, the number of its clump in the groom's first level of clumps, counted from 1. It is 0 for
/// a strand in no clump.
std::vector<std::int32_t> clumpIdsOf(const GrownGroom& groom);

} // namespace coif
