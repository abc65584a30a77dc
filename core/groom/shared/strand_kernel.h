#pragma once

#include "core/groom/shared/simd.h"

namespace coif::glsl::simd {

/// The strand function on register-wide vectors, with members in place of the buffers that it reads.
struct StrandKernel {
    ObstacleLayout obstacles{};
    const float* gridDistances = nullptr;
    StrandShape shape{};
    const CurvePoint* restGuides = nullptr;
    const GuideMotion* motion = nullptr;
    CurvePoint* curves = nullptr;

#include "core/groom/shared/maths.glsl"
#include "core/groom/shared/obstacles.glsl"
#include "core/groom/shared/pose.glsl"
#include "core/groom/shared/strand.glsl"
};

} // namespace coif::glsl::simd
