#pragma once

#include "core/groom/grown/grown_groom.h"
#include "render/overlay/overlay_input.h"

#include <array>
#include <cstdint>
#include <vector>

namespace coif {

struct LineSegment {
    vec3 start;
    float width; ///< In the window's own units, which may be several pixels.
    vec3 end;
    std::array<std::uint8_t, 4> color; ///< sRGB and opacity.
};

/// `color` runs from 0 to 255.
inline std::array<std::uint8_t, 4> bytesOf(vec4 color) {
    return {std::uint8_t(color.r), std::uint8_t(color.g), std::uint8_t(color.b), std::uint8_t(color.a)};
}

/// The partings and flow that `input` asks for, in the space that the groom grew in.
std::vector<LineSegment> overlayLines(const GrownGroom& groom, const OverlayInput& input);

} // namespace coif
