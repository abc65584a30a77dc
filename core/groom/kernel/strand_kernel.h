#pragma once

#include "core/groom/kernel/simd.h"

namespace coif::glsl::simd {

/// The strand function on register-wide vectors, with members in place of the buffers that it reads.
struct StrandKernel {
    ObstacleLayout obstacles{};
    const float* gridDistances = nullptr;
    StrandShape shape{};
    const CurvePoint* restGuides = nullptr;
    const GuideMotion* motion = nullptr;
    CurvePoint* curves = nullptr;

#include "core/groom/kernel/maths.glsl"
#include "core/groom/kernel/obstacles.glsl"
#include "core/groom/kernel/pose.glsl"
#include "core/groom/kernel/strand.glsl"
};

} // namespace coif::glsl::simd
