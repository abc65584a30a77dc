#include "core/base/limits.h"
#include "core/groom/evaluate/lanes/strand_writer.h"

#ifdef Q_PROCESSOR_X86_64

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>

// MSVC allows any intrinsic in any function.
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#elif defined(__GNUC__)
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

namespace coif::glsl::avx2 {
namespace {

constexpr int laneCount = 8;
using Floats = __m256;
using Ints = __m256i;

struct Truth {
    Floats bits;

    SHARED explicit Truth(Floats each) : bits(each) {}
    SHARED explicit Truth(bool all) : bits(_mm256_castsi256_ps(_mm256_set1_epi32(-int(all)))) {}
};

struct Pairs {
    Floats first;
    Floats second;
};

// clang-format off
SHARED Truth operator&&(Truth a, Truth b) { return Truth(_mm256_and_ps(a.bits, b.bits)); }
SHARED Truth operator||(Truth a, Truth b) { return Truth(_mm256_or_ps(a.bits, b.bits)); }
SHARED Truth operator!(Truth a) { return Truth(_mm256_xor_ps(a.bits, Truth(true).bits)); }
SHARED bool anyOf(Truth truth) { return _mm256_movemask_ps(truth.bits) != 0; }

SHARED Floats broadcast(float value) { return _mm256_set1_ps(value); }
SHARED Floats loaded(const float* values) { return _mm256_loadu_ps(values); }
SHARED Floats sum(Floats a, Floats b) { return _mm256_add_ps(a, b); }
SHARED Floats difference(Floats a, Floats b) { return _mm256_sub_ps(a, b); }
SHARED Floats product(Floats a, Floats b) { return _mm256_mul_ps(a, b); }
SHARED Floats quotient(Floats a, Floats b) { return _mm256_div_ps(a, b); }
SHARED Truth isLess(Floats a, Floats b) { return Truth(_mm256_cmp_ps(a, b, _CMP_LT_OQ)); }
SHARED Truth isAtLeast(Floats a, Floats b) { return Truth(_mm256_cmp_ps(a, b, _CMP_GE_OQ)); }
SHARED Floats blended(Truth truth, Floats yes, Floats no) { return _mm256_blendv_ps(no, yes, truth.bits); }
SHARED Floats lesser(Floats a, Floats b) { return _mm256_min_ps(a, b); }
SHARED Floats greater(Floats a, Floats b) { return _mm256_max_ps(a, b); }
SHARED Floats magnitude(Floats value) { return _mm256_andnot_ps(broadcast(-0.0f), value); }
SHARED Floats squareRoot(Floats value) { return _mm256_sqrt_ps(value); }

SHARED Ints broadcastInt(int value) { return _mm256_set1_epi32(value); }
SHARED Ints truncated(Floats value) { return _mm256_cvttps_epi32(value); }
SHARED Floats floatsOf(Ints value) { return _mm256_cvtepi32_ps(value); }
SHARED Ints intSum(Ints a, Ints b) { return _mm256_add_epi32(a, b); }
SHARED Ints intProduct(Ints a, Ints b) { return _mm256_mullo_epi32(a, b); }
SHARED Truth isLessInt(Ints a, Ints b) { return Truth(_mm256_castsi256_ps(_mm256_cmpgt_epi32(b, a))); }
SHARED Ints blendedInts(Truth truth, Ints yes, Ints no) { return _mm256_blendv_epi8(no, yes, _mm256_castps_si256(truth.bits)); }
SHARED Ints lesserInt(Ints a, Ints b) { return _mm256_min_epi32(a, b); }
SHARED Ints greaterInt(Ints a, Ints b) { return _mm256_max_epi32(a, b); }
// clang-format on

SHARED std::array<int, laneCount> eachOf(Ints lanes) {
    std::array<int, laneCount> each;
    std::memcpy(each.data(), &lanes, sizeof lanes);
    return each;
}

/// Uses scalar loads, since the gather instructions are slower on most processors that lack AVX-512.
SHARED Floats gathered(const float* values, Ints index) {
    const auto i = eachOf(index);
    return _mm256_setr_ps(values[i[0]], values[i[1]], values[i[2]], values[i[3]], values[i[4]], values[i[5]],
                          values[i[6]], values[i[7]]);
}

SHARED double pairAt(const float* values) {
    double pair = 0;
    std::memcpy(&pair, values, sizeof pair);
    return pair;
}

SHARED Pairs gatheredPairs(const float* values, Ints index) {
    const auto i = eachOf(index);
    const Floats a = _mm256_castpd_ps(_mm256_setr_pd(pairAt(values + i[0]), pairAt(values + i[1]),
                                                     pairAt(values + i[4]), pairAt(values + i[5])));
    const Floats b = _mm256_castpd_ps(_mm256_setr_pd(pairAt(values + i[2]), pairAt(values + i[3]),
                                                     pairAt(values + i[6]), pairAt(values + i[7])));
    return {_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)),
            _mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1))};
}

Q_NEVER_INLINE Floats gatheredApart(const float* values, Ints index) {
    return gathered(values, index);
}

/// Eight consecutive points of a strand nearly always fall within eight points of the curve, so one load and
/// one permute replace a gather.
struct RowReader {
    int first;
    Ints offsets;
    bool isCompact;

    SHARED RowReader(Ints index, int after)
        : first(_mm_cvtsi128_si32(_mm256_castsi256_si128(index)) + after),
          offsets(_mm256_sub_epi32(index, _mm256_broadcastd_epi32(_mm256_castsi256_si128(index)))),
          isCompact(_mm256_testz_si256(offsets, broadcastInt(-laneCount)) != 0) {}
    SHARED Floats operator()(const float* row) const {
        if (!isCompact) [[unlikely]]
            return gatheredApart(row + first, offsets);
        return _mm256_permutevar8x32_ps(loaded(row + first), offsets);
    }
};

SHARED void storeFirst(Floats values, int count, float* to) {
    if (count >= laneCount)
        _mm256_storeu_ps(to, values);
    else
        _mm256_maskstore_ps(
            to, _mm256_cmpgt_epi32(broadcastInt(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)), values);
}

/// Each value is first moved to the lane that it has in whichever of the three stored vectors holds it.
SHARED void storePoints(Floats x, Floats y, Floats z, int count, float* to) {
    x = _mm256_permutevar8x32_ps(x, _mm256_setr_epi32(0, 3, 6, 1, 4, 7, 2, 5));
    y = _mm256_permutevar8x32_ps(y, _mm256_setr_epi32(5, 0, 3, 6, 1, 4, 7, 2));
    z = _mm256_permutevar8x32_ps(z, _mm256_setr_epi32(2, 5, 0, 3, 6, 1, 4, 7));
    constexpr int second = 0b10010010;
    constexpr int third = 0b00100100;
    storeFirst(_mm256_blend_ps(_mm256_blend_ps(x, y, second), z, third), 3 * count, to);
    if (3 * count > laneCount)
        storeFirst(_mm256_blend_ps(_mm256_blend_ps(z, x, second), y, third), 3 * count - laneCount,
                   to + laneCount);
    if (3 * count > 2 * laneCount)
        storeFirst(_mm256_blend_ps(_mm256_blend_ps(y, z, second), x, third), 3 * count - 2 * laneCount,
                   to + 2 * laneCount);
}

// clang-format off
#include "core/groom/evaluate/lanes/lanes.h"
#include "core/groom/evaluate/lanes/lane_kernel.h"
// clang-format on

} // namespace
} // namespace coif::glsl::avx2

#ifdef __clang__
#pragma clang attribute pop
#elif defined(__GNUC__)
#pragma GCC pop_options
#endif

void coif::writeStrandsAvx2(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                            vec3* points) {
    glsl::avx2::writeStrands(job, records, slot, points);
}

#endif
