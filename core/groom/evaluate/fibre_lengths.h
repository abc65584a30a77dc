#pragma once

#include "core/base/progress.h"
#include "core/groom/binding/binding.h"
#include "core/groom/curves/strands.h"
#include "core/groom/kernel/strand_kernel.h"

#include <span>

namespace coif {

/// Ends each of the `strands` that `kernel` made of `records` where it has its length of rest.
/// `restLengths` is as restLengthsOf() gives it.
void keepFibreLengths(Strands& strands, const Chunked<StrandRecord>& records, const Binding& binding,
                      const glsl::simd::StrandKernel& kernel, std::span<const float> restLengths,
                      const Progress& progress);

float lengthAlong(std::span<const vec3> points);

} // namespace coif
