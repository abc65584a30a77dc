#pragma once

#include "core/export/cards/hair_mesh.h"
#include "core/export/cards/hair_rig.h"

namespace coif {

/// The places of the joints that carry a vertex, the heaviest first. The weights add up to 1, and an unused
/// joint is 0.
struct SkinWeights {
    std::array<std::uint16_t, 4> joints{};
    vec4 weights{0};
};

/// One a vertex. A strip's root rides the skin under it; the rest follows the two nearest chains of its
/// groom.
std::vector<SkinWeights> skinWeightsOf(const HairMesh& mesh, const Hair& hair, std::size_t groom,
                                       const HairRig& rig, const Progress& progress);

} // namespace coif
