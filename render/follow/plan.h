#pragma once

#include "render/frame/frame_view.h"
#include "render/simulation/simulation.h"

#include <set>

namespace coif {

struct PlannedSection {
    const GpuGroom& groom;
    glsl::GroomDraw draw; ///< But for where its points lie.
};

struct PlanSettings {
    std::optional<int> sample; ///< Of a refinement.
    float strandShare = 1;     ///< The most that the device can afford.
    std::set<GroomId> leftOut;
};

/// Which strands a frame draws, and as what.
std::vector<PlannedSection> planHair(const GpuGrooms& grooms, const glsl::FrameData& frame,
                                     const PlanSettings& settings);

} // namespace coif
