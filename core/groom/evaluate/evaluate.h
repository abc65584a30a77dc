#pragma once

#include "core/base/progress.h"
#include "core/groom/curves/strands.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/grown/pose.h"

namespace coif {

/// Every point and width at rest, in the entity's space with its scale applied.
Strands evaluateAtRest(const GrownGroom& groom, const Progress& progress);

/// Every point and width in world space. A groom that the pose does not hold is at rest.
Strands evaluateInPose(const GrownGroom& groom, const ScenePose& pose, const Progress& progress);

/// The length of each grown strand at rest, in the slot that its record has in the Binding.
std::vector<float> restLengthsOf(const GrownGroom& groom, const Progress& progress);

/// The guides' points, without widths: as evaluateInPose has them, or with no pose as evaluateAtRest.
Strands evaluateGuides(const GrownGroom& groom, const ScenePose* pose);

} // namespace coif
