#pragma once

#if defined(__GNUC__) && defined(__x86_64__)
#define COIF_HAS_WIDE_VECTORS 1
#else
#define COIF_HAS_WIDE_VECTORS 0
#endif

namespace coif {

/// The processor's vector instructions, narrowest first. Baseline is what every x86-64 or Arm machine has,
/// and all that the program is compiled for, but for a few functions. Every set gives the same bytes.
enum class VectorSet { Baseline, Avx2, Avx512 };

/// The widest that this machine runs, or at most the one that COIF_VECTORS names: baseline or avx2.
VectorSet vectorSet();

} // namespace coif
