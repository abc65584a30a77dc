#pragma once

#include "core/base/math.h"

#include <cmath>

namespace coif {

/// Linear light with sRGB primaries.
struct Color {
    vec3 rgb{1};

    bool operator==(const Color&) const = default;
};

inline float srgbToLinear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : std::pow((encoded + 0.055f) / 1.055f, 2.4f);
}

inline float linearToSrgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * std::pow(linear, 1 / 2.4f) - 0.055f;
}

inline vec3 srgbToLinear(vec3 encoded) {
    return {srgbToLinear(encoded.r), srgbToLinear(encoded.g), srgbToLinear(encoded.b)};
}

inline vec3 linearToSrgb(vec3 linear) {
    return {linearToSrgb(linear.r), linearToSrgb(linear.g), linearToSrgb(linear.b)};
}

} // namespace coif
