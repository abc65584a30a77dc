#pragma once

#include "core/scene/document.h"

#include <map>
#include <vector>

namespace coif {

/// A simulated groom's state: for each guide point in turn, its world-space offset from rest and velocity.
struct GuideMotion {
    vec4 offset{0};
    vec4 velocity{0};
};

/// The simulation at one moment. It carries over to another renderer, or to an export.
struct ScenePose {
    double seconds = 0;
    std::map<GroomId, std::vector<GuideMotion>> grooms;
};

} // namespace coif
