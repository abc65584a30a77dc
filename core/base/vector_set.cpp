#include "core/base/vector_set.h"

#include <QByteArray>

#include <algorithm>

namespace coif {
namespace {

VectorSet widestSupportedSet() {
#if defined(Q_PROCESSOR_ARM_64)
    return VectorSet::Neon;
#elif defined(Q_PROCESSOR_X86_64)
#ifdef __GNUC__
    const bool hasAvx2 = __builtin_cpu_supports("avx2");
    const bool hasAvx512 = __builtin_cpu_supports("avx512f");
#else
    const bool hasAvx2 = IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE);
    const bool hasAvx512 = IsProcessorFeaturePresent(PF_AVX512F_INSTRUCTIONS_AVAILABLE);
#endif
    return !hasAvx2 ? VectorSet::Baseline : hasAvx512 ? VectorSet::Avx512 : VectorSet::Avx2;
#else
    return VectorSet::Baseline;
#endif
}

} // namespace

VectorSet vectorSet() {
    const QByteArray limit = qgetenv("COIF_VECTORS");
    if (limit == "baseline")
        return VectorSet::Baseline;
    return std::min(widestSupportedSet(), limit == "avx2" ? VectorSet::Avx2 : VectorSet::Avx512);
}

} // namespace coif
