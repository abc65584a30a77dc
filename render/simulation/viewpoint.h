#pragma once

#include "core/base/math.h"

namespace coif {

/// Where a moving picture is seen from.
struct Viewpoint {
    vec3 eye{0};
    float focalPixels = 1;
};

} // namespace coif
