#include "core/base/limits.h"
#include "core/base/vector_set.h"
#include "core/groom/evaluate/lanes/strand_writer.h"

#if COIF_HAS_WIDE_VECTORS

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

namespace coif::glsl::avx2 {
namespace {

constexpr int laneCount = 8;
using Floats = float __attribute__((vector_size(32)));
using Ints = int __attribute__((vector_size(32)));
using Words = unsigned __attribute__((vector_size(32)));

struct Truth {
    Ints bits;

    SHARED explicit Truth(Ints each) : bits(each) {}
    SHARED explicit Truth(bool all) : bits(Ints{} - int(all)) {}
};

struct Pairs {
    Floats first;
    Floats second;
};

// clang-format off
SHARED Truth operator&&(Truth a, Truth b) { return Truth(a.bits & b.bits); }
SHARED Truth operator||(Truth a, Truth b) { return Truth(a.bits | b.bits); }
SHARED Truth operator!(Truth a) { return Truth(~a.bits); }
SHARED bool anyOf(Truth truth) { return _mm256_movemask_ps(Floats(truth.bits)) != 0; }
SHARED Truth isLess(Floats a, Floats b) { return Truth(a < b); }
SHARED Truth isAtLeast(Floats a, Floats b) { return Truth(a >= b); }
SHARED Truth isLess(Ints a, Ints b) { return Truth(a < b); }
SHARED Floats blended(Truth truth, Floats yes, Floats no) { return _mm256_blendv_ps(no, yes, Floats(truth.bits)); }
SHARED Floats broadcast(float value) { return _mm256_set1_ps(value); }
SHARED Floats lesser(Floats a, Floats b) { return _mm256_min_ps(a, b); }
SHARED Floats greater(Floats a, Floats b) { return _mm256_max_ps(a, b); }
SHARED Floats squareRoot(Floats value) { return _mm256_sqrt_ps(value); }
// clang-format on

/// Uses scalar loads, since the gather instructions are slower on most processors that lack AVX-512.
SHARED Floats gathered(const float* values, Ints index) {
    return Floats{values[index[0]], values[index[1]], values[index[2]], values[index[3]],
                  values[index[4]], values[index[5]], values[index[6]], values[index[7]]};
}

SHARED double pairAt(const float* values) {
    double pair = 0;
    std::memcpy(&pair, values, sizeof pair);
    return pair;
}

/// Gathers values[index] and values[index + 1] as 64-bit pairs, which halves the number of loads.
SHARED Pairs gatheredPairs(const float* values, Ints index) {
    const auto a = Floats(__m256d{pairAt(values + index[0]), pairAt(values + index[1]),
                                  pairAt(values + index[4]), pairAt(values + index[5])});
    const auto b = Floats(__m256d{pairAt(values + index[2]), pairAt(values + index[3]),
                                  pairAt(values + index[6]), pairAt(values + index[7])});
    return {__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15)};
}

[[gnu::noinline]] Floats gatheredApart(const float* values, Ints index) {
    return gathered(values, index);
}

/// Reads a row of StrandJob::curveRows at an index for each lane. Eight consecutive points of a strand nearly
/// always fall within eight points of the curve, so one load and one permute replace a gather.
struct RowReader {
    int first;
    Ints offsets;
    bool isCompact;

    SHARED RowReader(Ints index, int after)
        : first(index[0] + after), offsets(index - index[0]),
          isCompact(_mm256_testz_si256(__m256i(offsets), _mm256_set1_epi32(-laneCount)) != 0) {}
    SHARED Floats operator()(const float* row) const {
        if (!isCompact) [[unlikely]]
            return gatheredApart(row + first, offsets);
        return _mm256_permutevar8x32_ps(_mm256_loadu_ps(row + first), __m256i(offsets));
    }
};

SHARED void storeFirst(Floats values, int count, float* to) {
    if (count >= laneCount)
        _mm256_storeu_ps(to, values);
    else
        _mm256_maskstore_ps(to, __m256i(Ints{0, 1, 2, 3, 4, 5, 6, 7} < count), values);
}

// clang-format off
#include "core/groom/evaluate/lanes/lanes.h"
#include "core/groom/evaluate/lanes/lane_kernel.h"
// clang-format on

void writeAll(const StrandJob& job, std::span<const StrandRecord> records, uint slot, glm::vec3* points) {
    writeStrands(job, records, slot, points);
}

} // namespace
} // namespace coif::glsl::avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

void coif::writeStrandsAvx2(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                            vec3* points) {
    glsl::avx2::writeAll(job, records, slot, points);
}

#endif
