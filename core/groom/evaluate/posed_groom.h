#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/grown/pose.h"
#include "core/groom/roots/chunked.h"
#include "core/groom/surface/obstacles.h"

namespace coif {

/// The inputs of the strand function, moved by the posed skin and the simulation. With no pose, everything is
/// at rest.
struct PosedGroom {
    PosedGroom(const GrownGroom& groom, const ScenePose* pose, const Progress& progress);

    const GuideMotion* motion = nullptr; ///< Null unless the pose holds simulated motion for this groom.
    bool hasMoved = false;
    Obstacles obstacles;
    std::vector<GuideRoot> roots;
    std::vector<CurvePoint> guides;
    std::vector<StrandRecord> clumps;
    Chunked<StrandRecord> strands;
};

/// Computes only PosedGroom::guides.
std::vector<CurvePoint> posedGuides(const GrownGroom& groom, const ScenePose* pose);

} // namespace coif
