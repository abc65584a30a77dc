#pragma once

#include "core/model/mesh/distance/lattice.h"

namespace coif::distance {

enum class Side : std::uint8_t {
    Outside,
    Unenclosed, ///< Sees the back of the surface, but mostly open space: behind a sheet, or near a hole.
    Inside,
};

/// The side of each node, by a vote of the winding numbers along the six axis directions.
std::vector<Side> findSides(const Surface& surface, const Lattice& lattice);

} // namespace coif::distance
