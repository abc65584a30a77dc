#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh.h"

namespace coif {

struct RepairCounts {
    std::size_t nonFiniteTriangles = 0; ///< Dropped.
    std::size_t turnedTriangles = 0;    ///< Wound the other way, to face outward.
    std::vector<uint32_t> origins;      ///< The index that each vertex had before.
};

/// Makes a mesh that was read from a file meet the invariants of Mesh. It drops triangles with no area and
/// parts left empty, flips inside-out surfaces, replaces zero normals with smooth ones, merges vertices that
/// agree in every attribute, and sets the bounds. Vertices on a seam get the same position to the bit.
RepairCounts repair(Mesh& mesh, const Progress& progress);

/// A repaired mesh with no hard edges.
Mesh withSmoothNormals(Mesh mesh);

} // namespace coif
