#include "core/base/limits.h"
#include "core/groom/evaluate/lanes/strand_writer.h"

#ifdef Q_PROCESSOR_ARM_64

#include <arm_neon.h>

#include <algorithm>
#include <array>

namespace coif::glsl::neon {
namespace {

constexpr int laneCount = 4;
using Floats = float32x4_t;
using Ints = int32x4_t;

struct Truth {
    uint32x4_t bits;

    SHARED explicit Truth(uint32x4_t each) : bits(each) {}
    SHARED explicit Truth(bool all) : bits(vdupq_n_u32(all ? ~0u : 0u)) {}
};

struct Pairs {
    Floats first;
    Floats second;
};

// clang-format off
SHARED Truth operator&&(Truth a, Truth b) { return Truth(vandq_u32(a.bits, b.bits)); }
SHARED Truth operator||(Truth a, Truth b) { return Truth(vorrq_u32(a.bits, b.bits)); }
SHARED Truth operator!(Truth a) { return Truth(vmvnq_u32(a.bits)); }
SHARED bool anyOf(Truth truth) { return vmaxvq_u32(truth.bits) != 0; }

SHARED Floats broadcast(float value) { return vdupq_n_f32(value); }
SHARED Floats loaded(const float* values) { return vld1q_f32(values); }
SHARED Floats sum(Floats a, Floats b) { return vaddq_f32(a, b); }
SHARED Floats difference(Floats a, Floats b) { return vsubq_f32(a, b); }
SHARED Floats product(Floats a, Floats b) { return vmulq_f32(a, b); }
SHARED Floats quotient(Floats a, Floats b) { return vdivq_f32(a, b); }
SHARED Truth isLess(Floats a, Floats b) { return Truth(vcltq_f32(a, b)); }
SHARED Truth isAtLeast(Floats a, Floats b) { return Truth(vcgeq_f32(a, b)); }
SHARED Floats blended(Truth truth, Floats yes, Floats no) { return vbslq_f32(truth.bits, yes, no); }
// Not vminq_f32 and vmaxq_f32, which treat NaN and -0 otherwise than the other sets do.
SHARED Floats lesser(Floats a, Floats b) { return blended(isLess(a, b), a, b); }
SHARED Floats greater(Floats a, Floats b) { return blended(isLess(b, a), a, b); }
SHARED Floats magnitude(Floats value) { return vabsq_f32(value); }
SHARED Floats squareRoot(Floats value) { return vsqrtq_f32(value); }

SHARED Ints broadcastInt(int value) { return vdupq_n_s32(value); }
SHARED Ints truncated(Floats value) { return vcvtq_s32_f32(value); }
SHARED Floats floatsOf(Ints value) { return vcvtq_f32_s32(value); }
SHARED Ints intSum(Ints a, Ints b) { return vreinterpretq_s32_u32(vaddq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b))); }
SHARED Ints intProduct(Ints a, Ints b) { return vreinterpretq_s32_u32(vmulq_u32(vreinterpretq_u32_s32(a), vreinterpretq_u32_s32(b))); }
SHARED Truth isLessInt(Ints a, Ints b) { return Truth(vcltq_s32(a, b)); }
SHARED Ints blendedInts(Truth truth, Ints yes, Ints no) { return vbslq_s32(truth.bits, yes, no); }
SHARED Ints lesserInt(Ints a, Ints b) { return vminq_s32(a, b); }
SHARED Ints greaterInt(Ints a, Ints b) { return vmaxq_s32(a, b); }
// clang-format on

SHARED Floats gathered(const float* values, Ints index) {
    Floats lanes = vld1q_dup_f32(values + vgetq_lane_s32(index, 0));
    lanes = vld1q_lane_f32(values + vgetq_lane_s32(index, 1), lanes, 1);
    lanes = vld1q_lane_f32(values + vgetq_lane_s32(index, 2), lanes, 2);
    return vld1q_lane_f32(values + vgetq_lane_s32(index, 3), lanes, 3);
}

SHARED Pairs gatheredPairs(const float* values, Ints index) {
    const Floats a = vcombine_f32(vld1_f32(values + vgetq_lane_s32(index, 0)),
                                  vld1_f32(values + vgetq_lane_s32(index, 1)));
    const Floats b = vcombine_f32(vld1_f32(values + vgetq_lane_s32(index, 2)),
                                  vld1_f32(values + vgetq_lane_s32(index, 3)));
    return {vuzp1q_f32(a, b), vuzp2q_f32(a, b)};
}

Q_NEVER_INLINE Floats gatheredApart(const float* values, Ints index) {
    return gathered(values, index);
}

/// Four consecutive points of a strand nearly always fall within four points of the curve, so one load and
/// one table lookup replace a gather.
struct RowReader {
    int first;
    Ints offsets;
    uint8x16_t bytes;
    bool isCompact;

    SHARED RowReader(Ints index, int after)
        : first(vgetq_lane_s32(index, 0) + after), offsets(vsubq_s32(index, vdupq_laneq_s32(index, 0))),
          bytes(vreinterpretq_u8_s32(
              intSum(intProduct(offsets, broadcastInt(0x04040404)), broadcastInt(0x03020100)))),
          isCompact(vmaxvq_u32(vreinterpretq_u32_s32(offsets)) < laneCount) {}
    SHARED Floats operator()(const float* row) const {
        if (!isCompact) [[unlikely]]
            return gatheredApart(row + first, offsets);
        return vreinterpretq_f32_u8(vqtbl1q_u8(vreinterpretq_u8_f32(loaded(row + first)), bytes));
    }
};

SHARED void storePoints(Floats x, Floats y, Floats z, int count, float* to) {
    const float32x4x3_t points{{x, y, z}};
    if (count == laneCount) {
        vst3q_f32(to, points);
        return;
    }
    std::array<float, 3 * laneCount> all;
    vst3q_f32(all.data(), points);
    std::copy_n(all.begin(), 3 * count, to);
}

// clang-format off
#include "core/groom/evaluate/lanes/lanes.h"
#include "core/groom/evaluate/lanes/lane_kernel.h"
// clang-format on

} // namespace
} // namespace coif::glsl::neon

void coif::writeStrandsNeon(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                            vec3* points) {
    glsl::neon::writeStrands(job, records, slot, points);
}

#endif
