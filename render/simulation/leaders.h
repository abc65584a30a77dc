#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/simulation/common/jobs.h"
#include "render/simulation/viewpoint.h"

#include <optional>

namespace coif {

/// The guides that are simulated at a coarse level, and how the others follow them.
struct Leaders {
    uint32_t count = 0;
    std::vector<glsl::RodLink> links; ///< One a guide, those of the leaders first.
};

/// Level 1 has about a quarter of the guides and level 2 a sixteenth, evenly spread.
Leaders leadersOf(const GroomGeometry& geometry, int level);

/// The simulation's level of detail: from 0 where the groom's finest section is drawn as strands, to 2 well
/// before it is drawn as cards; 0 with no viewpoint. The `present` level is kept a little past its threshold,
/// as hysteresis.
int simulationLevel(const GpuGroom& groom, const std::optional<Viewpoint>& viewpoint, int present);

} // namespace coif
