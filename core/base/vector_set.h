#pragma once

#if defined(__GNUC__) && defined(__x86_64__)
#define COIF_HAS_WIDE_VECTORS 1
#else
#define COIF_HAS_WIDE_VECTORS 0
#endif

namespace coif {

/// The SIMD instruction sets, narrowest first. Baseline is what every x86-64 or Arm processor has, and only a
/// few functions are compiled for more. Every set gives bit-identical results.
enum class VectorSet { Baseline, Avx2, Avx512 };

/// The widest set that this processor supports. The environment variable COIF_VECTORS can limit it to
/// baseline or avx2.
VectorSet vectorSet();

} // namespace coif
