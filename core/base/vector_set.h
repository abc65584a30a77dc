#pragma once

#include <QtProcessorDetection>

namespace coif {

/// The SIMD instruction sets that evaluate several points of a strand at once. Baseline evaluates one at a
/// time, on any processor. Every set gives bit-identical results.
enum class VectorSet { Baseline, Neon, Avx2, Avx512 };

/// The widest set that this processor supports. The environment variable COIF_VECTORS can limit it to
/// baseline or avx2.
VectorSet vectorSet();

} // namespace coif
