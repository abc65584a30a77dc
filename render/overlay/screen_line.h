#pragma once

#include "core/base/math.h"

#include <array>
#include <cstdint>

namespace coif {

/// A line drawn on top of everything. Its ends are measured from the window's centre, right and down, in
/// window heights.
struct ScreenLine {
    vec2 start{0};
    vec2 end{0};
    float width = 1;                     ///< In the window's own units, which may be several pixels.
    std::array<std::uint8_t, 4> color{}; ///< sRGB and opacity.

    bool operator==(const ScreenLine&) const = default;
};

} // namespace coif
