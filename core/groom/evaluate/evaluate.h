#pragma once

#include "core/base/progress.h"
#include "core/groom/curves/strands.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/grown/pose.h"

namespace coif {

/// Every point and width at rest, in the entity's space with its scale applied.
Strands evaluateAtRest(const GrownGroom& groom, const Progress& progress);

/// Every point and width in world space. If `pose` holds no motion for the groom, its hair is not simulated.
Strands evaluateInPose(const GrownGroom& groom, const ScenePose& pose, const Progress& progress);

/// The guides' points, without widths. They are in the space of evaluateInPose() or, with no pose, of
/// evaluateAtRest().
Strands evaluateGuides(const GrownGroom& groom, const ScenePose* pose);

} // namespace coif
