#include "core/base/limits.h"
#include "core/groom/evaluate/lanes/strand_writer.h"

#ifdef Q_PROCESSOR_X86_64

#include <immintrin.h>

#include <algorithm>
#include <array>

// MSVC allows any intrinsic in any function.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx512f")
#endif

namespace coif::glsl::avx512 {
namespace {

constexpr int laneCount = 16;
using Floats = __m512;
using Ints = __m512i;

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

SHARED Floats broadcast(float value) { return _mm512_set1_ps(value); }
SHARED Floats loaded(const float* values) { return _mm512_loadu_ps(values); }
SHARED Floats sum(Floats a, Floats b) { return _mm512_add_ps(a, b); }
SHARED Floats difference(Floats a, Floats b) { return _mm512_sub_ps(a, b); }
SHARED Floats product(Floats a, Floats b) { return _mm512_mul_ps(a, b); }
SHARED Floats quotient(Floats a, Floats b) { return _mm512_div_ps(a, b); }
SHARED Truth isLess(Floats a, Floats b) { return Truth(__mmask16(_mm512_cmp_ps_mask(a, b, _CMP_LT_OQ))); }
SHARED Truth isAtLeast(Floats a, Floats b) { return Truth(__mmask16(_mm512_cmp_ps_mask(a, b, _CMP_GE_OQ))); }
SHARED Floats blended(Truth truth, Floats yes, Floats no) { return _mm512_mask_blend_ps(truth.bits, no, yes); }
SHARED Floats lesser(Floats a, Floats b) { return _mm512_maskz_min_ps(allLanes, a, b); }
SHARED Floats greater(Floats a, Floats b) { return _mm512_maskz_max_ps(allLanes, a, b); }
SHARED Floats magnitude(Floats value) { return _mm512_abs_ps(value); }
SHARED Floats squareRoot(Floats value) { return _mm512_maskz_sqrt_ps(allLanes, value); }

SHARED Ints broadcastInt(int value) { return _mm512_set1_epi32(value); }
SHARED Ints truncated(Floats value) { return _mm512_maskz_cvttps_epi32(allLanes, value); }
SHARED Floats floatsOf(Ints value) { return _mm512_maskz_cvtepi32_ps(allLanes, value); }
SHARED Ints intSum(Ints a, Ints b) { return _mm512_add_epi32(a, b); }
SHARED Ints intProduct(Ints a, Ints b) { return _mm512_mullo_epi32(a, b); }
SHARED Truth isLessInt(Ints a, Ints b) { return Truth(__mmask16(_mm512_cmplt_epi32_mask(a, b))); }
SHARED Ints blendedInts(Truth truth, Ints yes, Ints no) { return _mm512_mask_blend_epi32(truth.bits, no, yes); }
SHARED Ints lesserInt(Ints a, Ints b) { return _mm512_maskz_min_epi32(allLanes, a, b); }
SHARED Ints greaterInt(Ints a, Ints b) { return _mm512_maskz_max_epi32(allLanes, a, b); }
// clang-format on

SHARED Floats gathered(const float* values, Ints index) {
    return _mm512_mask_i32gather_ps(_mm512_setzero_ps(), allLanes, index, values, sizeof(float));
}

SHARED Floats gatheredHalf(const float* values, __m256i index) {
    return _mm512_castpd_ps(
        _mm512_mask_i32gather_pd(_mm512_setzero_pd(), 0xff, index, values, sizeof(float)));
}

SHARED Pairs gatheredPairs(const float* values, Ints index) {
    const Floats a = gatheredHalf(values, _mm512_maskz_extracti64x4_epi64(0xff, index, 0));
    const Floats b = gatheredHalf(values, _mm512_maskz_extracti64x4_epi64(0xff, index, 1));
    const Ints even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    return {_mm512_permutex2var_ps(a, even, b), _mm512_permutex2var_ps(a, intSum(even, broadcastInt(1)), b)};
}

/// A row has at most 32 floats, so two loads and one permute replace a gather.
struct RowReader {
    Ints index;

    SHARED RowReader(Ints first, int after) : index(intSum(first, broadcastInt(after))) {}
    SHARED Floats operator()(const float* row) const {
        return _mm512_permutex2var_ps(loaded(row), index, loaded(row + laneCount));
    }
};

SHARED void storeFirst(Floats values, int count, float* to) {
    _mm512_mask_storeu_ps(to, count >= laneCount ? allLanes : __mmask16((1u << count) - 1), values);
}

/// Lanes 0, 3, 6... of `a`, lanes 1, 4, 7... of `b`, and the rest of `c`.
SHARED Floats inTurn(Floats a, Floats b, Floats c) {
    return _mm512_mask_blend_ps(0x4924, _mm512_mask_blend_ps(0x2492, a, b), c);
}

/// Each value is first moved to the lane that it has in whichever of the three stored vectors holds it.
SHARED void storePoints(Floats x, Floats y, Floats z, int count, float* to) {
    x = _mm512_maskz_permutexvar_ps(
        allLanes, _mm512_setr_epi32(0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10, 5), x);
    y = _mm512_maskz_permutexvar_ps(
        allLanes, _mm512_setr_epi32(5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15, 10), y);
    z = _mm512_maskz_permutexvar_ps(
        allLanes, _mm512_setr_epi32(10, 5, 0, 11, 6, 1, 12, 7, 2, 13, 8, 3, 14, 9, 4, 15), z);
    storeFirst(inTurn(x, y, z), 3 * count, to);
    if (3 * count > laneCount)
        storeFirst(inTurn(y, z, x), 3 * count - laneCount, to + laneCount);
    if (3 * count > 2 * laneCount)
        storeFirst(inTurn(z, x, y), 3 * count - 2 * laneCount, to + 2 * laneCount);
}

// clang-format off
#include "core/groom/evaluate/lanes/lanes.h"
#include "core/groom/evaluate/lanes/lane_kernel.h"
// clang-format on

} // namespace
} // namespace coif::glsl::avx512

#ifdef __clang__
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

void coif::writeStrandsAvx512(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                              vec3* points) {
    glsl::avx512::writeStrands(job, records, slot, points);
}

#endif
