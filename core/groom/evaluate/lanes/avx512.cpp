#include "core/base/limits.h"
#include "core/base/vector_set.h"
#include "core/groom/evaluate/lanes/strand_writer.h"

#if COIF_HAS_WIDE_VECTORS

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512f")
#endif

namespace coif::glsl::avx512 {
namespace {

constexpr int laneCount = 16;
using Floats = float __attribute__((vector_size(64)));
using Ints = int __attribute__((vector_size(64)));
using Words = unsigned __attribute__((vector_size(64)));

struct Truth {
    __mmask16 bits;

    SHARED explicit Truth(__mmask16 each) : bits(each) {}
    SHARED explicit Truth(bool all) : bits(all ? 0xffff : 0) {}
};

struct Pairs {
    Floats first;
    Floats second;
};

constexpr __mmask16 allLanes = 0xffff;

// These use the masked intrinsics, since GCC warns of uninitialised values inside the unmasked ones.
// clang-format off
SHARED Truth operator&&(Truth a, Truth b) { return Truth(_mm512_kand(a.bits, b.bits)); }
SHARED Truth operator||(Truth a, Truth b) { return Truth(_mm512_kor(a.bits, b.bits)); }
SHARED Truth operator!(Truth a) { return Truth(_mm512_knot(a.bits)); }
SHARED bool anyOf(Truth truth) { return truth.bits != 0; }
SHARED Truth isLess(Floats a, Floats b) { return Truth(__mmask16(_mm512_cmp_ps_mask(a, b, _CMP_LT_OQ))); }
SHARED Truth isAtLeast(Floats a, Floats b) { return Truth(__mmask16(_mm512_cmp_ps_mask(a, b, _CMP_GE_OQ))); }
SHARED Truth isLess(Ints a, Ints b) { return Truth(__mmask16(_mm512_cmplt_epi32_mask(__m512i(a), __m512i(b)))); }
SHARED Floats blended(Truth truth, Floats yes, Floats no) { return _mm512_mask_blend_ps(truth.bits, no, yes); }
SHARED Floats broadcast(float value) { return _mm512_set1_ps(value); }
SHARED Floats lesser(Floats a, Floats b) { return _mm512_maskz_min_ps(allLanes, a, b); }
SHARED Floats greater(Floats a, Floats b) { return _mm512_maskz_max_ps(allLanes, a, b); }
SHARED Floats squareRoot(Floats value) { return _mm512_maskz_sqrt_ps(allLanes, value); }
// clang-format on

SHARED Floats gathered(const float* values, Ints index) {
    return _mm512_mask_i32gather_ps(Floats{}, allLanes, __m512i(index), values, sizeof(float));
}

/// Gathers values[index] and values[index + 1] as 64-bit pairs, which halves the number of loads.
SHARED Pairs gatheredPairs(const float* values, Ints index) {
    const auto low = __m256i(__builtin_shufflevector(index, index, 0, 1, 2, 3, 4, 5, 6, 7));
    const auto high = __m256i(__builtin_shufflevector(index, index, 8, 9, 10, 11, 12, 13, 14, 15));
    const auto a = Floats(_mm512_mask_i32gather_pd(__m512d{}, 0xff, low, values, sizeof(float)));
    const auto b = Floats(_mm512_mask_i32gather_pd(__m512d{}, 0xff, high, values, sizeof(float)));
    return {__builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30),
            __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31)};
}

/// Reads a row of StrandJob::curveRows at an index for each lane. A row has at most 32 floats, so two loads
/// and one permute replace a gather.
struct RowReader {
    Ints index;

    SHARED RowReader(Ints first, int after) : index(first + after) {}
    SHARED Floats operator()(const float* row) const {
        return _mm512_permutex2var_ps(_mm512_loadu_ps(row), __m512i(index), _mm512_loadu_ps(row + laneCount));
    }
};

SHARED void storeFirst(Floats values, int count, float* to) {
    _mm512_mask_storeu_ps(to, count >= laneCount ? allLanes : __mmask16((1u << count) - 1), values);
}

// clang-format off
#include "core/groom/evaluate/lanes/lanes.h"
#include "core/groom/evaluate/lanes/lane_kernel.h"
// clang-format on

void writeAll(const StrandJob& job, std::span<const StrandRecord> records, uint slot, glm::vec3* points) {
    writeStrands(job, records, slot, points);
}

} // namespace
} // namespace coif::glsl::avx512

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

void coif::writeStrandsAvx512(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                              vec3* points) {
    glsl::avx512::writeAll(job, records, slot, points);
}

#endif
