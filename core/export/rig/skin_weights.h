#pragma once

#include "core/export/hair/hair_mesh.h"
#include "core/export/rig/hair_rig.h"

namespace coif {

/// The joints that move a vertex, numbered as in HairRig::places, by falling weight. The weights add up to 1,
/// and an unused joint is 0.
struct SkinWeights {
    std::array<std::uint16_t, 4> joints{};
    vec4 weights{0};
};

/// The weights of each vertex. A strip's root follows the skin under it; the rest of the strip follows the
/// two nearest chains of its groom. A cap follows the skin, and a helmet the nearest strand.
std::vector<SkinWeights> skinWeightsOf(const HairMesh& mesh, const Hair& hair, const HairRig& rig,
                                       const Progress& progress);

} // namespace coif
