#pragma once

#include "core/model/mesh/cage.h"
#include "core/model/mesh/stencils.h"

namespace coif {

struct SubdividedCage {
    Cage cage;         ///< Its smoothed vertices have no normals.
    Stencils vertices; ///< From the vertices of the cage that it was made of.
};

/// Divides the faces of the parts that are subdivision surfaces `levels` times by Catmull and Clark's rules,
/// and puts the points on the limit surface. UVs are smoothed too, but keep the borders of their islands.
SubdividedCage subdivided(const Cage& cage, int levels);

/// How many triangles subdivided() gives.
std::uint64_t trianglesAfter(const Cage& cage, int levels);

} // namespace coif
