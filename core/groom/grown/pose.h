#pragma once

#include "core/groom/kernel/glsl.h"
#include "core/model/scene/document.h"

#include <map>
#include <vector>

namespace coif {

/// The simulation at one moment. It carries over to another renderer, or to an export.
struct ScenePose {
    double seconds = 0;                                 ///< Since the simulation began.
    double playhead = 0;                                ///< The time of the timeline.
    std::map<GroomId, std::vector<GuideMotion>> grooms; ///< Each guide's points in turn.
};

} // namespace coif
