#pragma once

#include "core/model/mesh/mesh.h"

#include <functional>

namespace coif {

/// Two coordinates for the vertices of a part of a mesh.
struct Chart {
    std::function<vec2(uint32_t vertex)> coordinatesOf;
    float low = 0; ///< The range of the first.
    float high = 0;
};

/// Triangles that are connected both in space and in their UVs: one card, one tube, or a piece of a shell.
struct Island {
    std::vector<uint32_t> triangles;
    float area = 0;
    bool hasUvs = false;
    Chart chart;     ///< Across the island where it is narrowest, and along it.
    float width = 0; ///< In that direction, over its surface.
};

/// The mesh must outlive their charts.
std::vector<Island> islandsOf(const Mesh& mesh);

} // namespace coif
