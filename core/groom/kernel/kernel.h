#pragma once

#include "core/groom/kernel/glsl.h"

namespace coif::glsl {

/// The shaders' obstacle queries on the CPU, with members in place of the buffers that they read.
struct ObstacleKernel {
    ObstacleLayout obstacles{};
    const float* gridDistances = nullptr;

#include "core/groom/kernel/obstacles.glsl"
};

} // namespace coif::glsl
