#pragma once

#include "core/base/progress.h"
#include "core/groom/binding/binding.h"
#include "core/groom/curves/strands.h"
#include "core/groom/kernel/strand_kernel.h"

#include <span>

namespace coif {

/// Restores the rest length of each simulated strand, by moving its tip along its curve. `strands` is what
/// `kernel` made of `records`, and `restLengths` comes from restLengthsOf().
void keepFibreLengths(Strands& strands, const Chunked<StrandRecord>& records, const Binding& binding,
                      const glsl::simd::StrandKernel& kernel, std::span<const float> restLengths,
                      const Progress& progress);

float lengthAlong(std::span<const vec3> points);

} // namespace coif
