#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/distance/sides.h"

#include <span>

namespace coif::distance {

/// The foot of a node: the closest point of the skin, and the normal of the triangle there.
struct Foot {
    vec3 point{0};
    vec3 normal{0};
};

/// The exact closest points of the nodes within a cell of the skin.
struct Band {
    static constexpr uint32_t none = ~0u;

    std::vector<Foot> feet;
    std::vector<uint32_t> footOfNode; ///< An index into `feet`, or `none`.
};

/// Triangles that are buried inside the solid do not count as skin. `scratch` has a float for each node.
Band findBand(const Surface& surface, const Lattice& lattice, std::span<const Side> sides,
              std::span<float> scratch, const Progress& progress);

} // namespace coif::distance
