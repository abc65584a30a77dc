#pragma once

#include "core/model/mesh/distance/band.h"

namespace coif::distance {

/// Carries the band's closest points to every node and writes signed distances, times `cellSize`. The band
/// must have at least one foot, and the lattice must have an odd number of nodes along each axis.
void spreadDistances(const Band& band, const Lattice& lattice, std::span<const Side> sides, float cellSize,
                     std::span<float> distances);

} // namespace coif::distance
