#pragma once

#include "core/base/math.h"

#include <QtGlobal>

#include <glm/exponential.hpp>

#include <cmath>

#define SHARED Q_ALWAYS_INLINE

/// The namespace in which the shared GLSL files are compiled as C++.
namespace coif::glsl {

using uint = std::uint32_t;
using glm::clamp;
using glm::ivec4;
using glm::max;
using glm::min;
using glm::mix;
using std::abs;
using std::asin;
using std::atan2;
using std::cos;
using std::exp;
using std::log;
using std::pow;
using std::sin;
using std::sqrt;

// The scalar versions of the SIMD lane types: see maths.glsl.
using Real = float;
using Whole = int;
using Truth = bool;

SHARED bool anyOf(bool truth) {
    return truth;
}

template <class T>
SHARED T pick(bool truth, T yes, T no) {
    return truth ? yes : no;
}

SHARED bool isIndexBelow(int index, int count) {
    return uint(index) < uint(count);
}

#include "core/groom/kernel/maths.glsl"
#include "core/groom/kernel/pigment.glsl"
#include "core/groom/kernel/types.glsl"

} // namespace coif::glsl

namespace coif {

using glsl::CurvePoint;
using glsl::GuideMotion;
using glsl::GuideRoot;
using glsl::StrandRecord;
using glsl::StrandShape;
using glsl::Weave;

} // namespace coif
