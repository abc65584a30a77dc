#pragma once

#include "core/groom/kernel/simd.h"

namespace coif::glsl {

#include "core/groom/kernel/strand_constants.glsl"

} // namespace coif::glsl

namespace coif::glsl::simd {

/// The shaders' strand function on the CPU, with each vec3 or vec4 in one SIMD register, and members in place
/// of the buffers that the shaders read.
struct StrandKernel {
    ObstacleLayout obstacles{};
    const float* gridDistances = nullptr;
    StrandShape shape{};
    const CurvePoint* restGuides = nullptr;
    const GuideMotion* motion = nullptr;
    CurvePoint* curves = nullptr;
    const uint* stackWords = nullptr;
    const float* stackCurves = nullptr;

    static uint posedLines() { return lineMask; }
    bool hasMotion() const { return motion != nullptr; }

#include "core/groom/kernel/maths.glsl"
#include "core/groom/kernel/obstacles.glsl"
#include "core/groom/kernel/pose.glsl"
#include "core/groom/kernel/strand.glsl"
};

} // namespace coif::glsl::simd
