#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/grown/pose.h"
#include "core/groom/roots/chunked.h"
#include "core/groom/surface/obstacles.h"

namespace coif {

/// What the strand function reads, as the skin and the simulation have it. With no pose, all is at rest.
struct PosedGroom {
    PosedGroom(const GrownGroom& groom, const ScenePose* pose, const Progress& progress);

    bool isSimulated = false; ///< The pose holds motion for it.
    bool hasMoved = false;
    Obstacles obstacles;
    std::vector<GuideRoot> roots;
    std::vector<CurvePoint> guides;
    std::vector<StrandRecord> clumps;
    Chunked<StrandRecord> strands;
};

/// PosedGroom::guides alone.
std::vector<CurvePoint> posedGuides(const GrownGroom& groom, const ScenePose* pose);

} // namespace coif
