#pragma once

#include "render/frame/frame_view.h"
#include "render/simulation/simulation.h"

#include <set>

namespace coif {

struct PlannedSection {
    const GpuGroom& groom;
    glsl::GroomDraw draw; ///< All but firstPoint, which Follow assigns.
};

struct PlanSettings {
    std::optional<int> sample; ///< The sample of a progressive render.
    float strandShare = 1;     ///< The most that the device can afford.
    std::set<GroomId> leftOut;
    std::size_t mostPoints = SIZE_MAX; ///< What one of the device's buffers holds.
};

/// Chooses which strands a frame draws, and at what level of detail.
std::vector<PlannedSection> planHair(const GpuGrooms& grooms, const glsl::FrameData& frame,
                                     const PlanSettings& settings);

} // namespace coif
