#pragma once

#include "core/groom/shared/glsl.h"

namespace coif::glsl {

/// The shaders' functions, with members in place of the buffers that they read.
struct ObstacleKernel {
    ObstacleLayout obstacles{};
    const float* gridDistances = nullptr;

#include "core/groom/shared/obstacles.glsl"
};

} // namespace coif::glsl
