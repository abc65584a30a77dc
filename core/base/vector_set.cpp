#include "core/base/vector_set.h"

#include <QByteArray>

namespace coif {

VectorSet vectorSet() {
#if COIF_HAS_WIDE_VECTORS
    const QByteArray limit = qgetenv("COIF_VECTORS");
    if (limit != "baseline" && __builtin_cpu_supports("avx2"))
        return limit != "avx2" && __builtin_cpu_supports("avx512f") ? VectorSet::Avx512 : VectorSet::Avx2;
#endif
    return VectorSet::Baseline;
}

} // namespace coif
