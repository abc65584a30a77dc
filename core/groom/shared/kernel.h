#pragma once

#include "core/groom/shared/glsl.h"

namespace coif::glsl {

/// The shaders' functions, with members in place of the buffers that they read.
struct ObstacleKernel {
    ObstacleLayout obstacles{};
    const float* gridDistances = nullptr;

#include "core/groom/shared/obstacles.glsl"
};

struct StrandKernel : ObstacleKernel {
    StrandShape shape{};
    const CurvePoint* restGuides = nullptr;
    const GuideMotion* motion = nullptr;
    CurvePoint* curves = nullptr;

#include "core/groom/shared/pose.glsl"
#include "core/groom/shared/strand.glsl"
};

} // namespace coif::glsl
