#pragma once

#include "core/groom/curves/strands.h"
#include "core/groom/evaluate/posed_groom.h"
#include "core/groom/kernel/strand_kernel.h"

namespace coif {

/// The points and widths of a groom that shows a file's strands, in the groom's space. The kernel's `curves`
/// must hold the posed guides, and room for the clumps' centre lines, which this writes.
Strands evaluateImported(const GrownGroom& groom, const PosedGroom& posed,
                         const glsl::simd::StrandKernel& kernel, const Progress& progress);

} // namespace coif
