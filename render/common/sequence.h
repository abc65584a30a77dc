#pragma once

#include "core/base/math.h"

namespace coif {

/// Halton's sequence in one prime base, from 0 to 1.
inline float radicalInverse(int index, int base) {
    float value = 0;
    float weight = 1;
    for (; index > 0; index /= base) {
        weight /= float(base);
        value += weight * float(index % base);
    }
    return value;
}

} // namespace coif
