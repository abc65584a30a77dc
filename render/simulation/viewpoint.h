#pragma once

#include "core/base/math.h"

namespace coif {

/// The camera of the interactive frames, which sets the simulation's level of detail.
struct Viewpoint {
    vec3 eye{0};
    float focalPixels = 1;
};

} // namespace coif
