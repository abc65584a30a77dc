#pragma once

#include "core/cards/lock.h"
#include "core/cards/simplify.h"

namespace coif {

/// The cards' edges, weighted by how much a corner would show there.
std::vector<Outline> outlinesOf(std::span<const Lock> locks);

} // namespace coif
