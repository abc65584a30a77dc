#pragma once

#include "core/groom/kernel/glsl.h"
#include "core/model/scene/document.h"

#include <map>
#include <vector>

namespace coif {

/// The state of the simulation at one moment. It can be handed to another renderer, or to an export.
struct ScenePose {
    double seconds = 0;                                 ///< Since the simulation began.
    double playhead = 0;                                ///< The time of the timeline.
    std::map<GroomId, std::vector<GuideMotion>> grooms; ///< For each groom, one for each guide point.
};

} // namespace coif
