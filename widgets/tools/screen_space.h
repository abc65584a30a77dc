#pragma once

#include "render/common/camera.h"
#include "render/overlay/screen_line.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <vector>

namespace coif {

/// Converts between world space and the viewport. Positions on screen are as in Pointer, and depths are in
/// metres along the view.
struct ScreenSpace {
    ScreenSpace(const Camera& camera, int heightPixels)
        : eye(camera.eye), toView(worldToView(camera)),
          slope(2 * std::tan(glm::radians(camera.fovDegrees) / 2)),
          pixel(1 / float(std::max(heightPixels, 1))) {}

    float depthOf(vec3 point) const { return transformPoint(toView, point).z; }
    /// The screen position of a point in view space and, below, of a point in world space.
    vec2 projected(vec3 view) const { return vec2(view) / (slope * view.z); }
    vec2 positionOf(vec3 point) const { return projected(transformPoint(toView, point)); }
    vec3 pointAt(vec2 position, float depth) const {
        return eye + vec3(position * slope, 1) * mat3(toView) * depth;
    }
    vec3 rayThrough(vec2 position) const { return glm::normalize(vec3(position * slope, 1) * mat3(toView)); }

    vec3 eye;
    mat4 toView;
    float slope; ///< Metres per viewport height, at a depth of one metre.
    float pixel; ///< In viewport heights.
};

inline decltype(ScreenLine::color) bytesOf(const QColor& color, int opacity = 255) {
    return {std::uint8_t(color.red()), std::uint8_t(color.green()), std::uint8_t(color.blue()),
            std::uint8_t(opacity)};
}

inline vec2 aroundCircle(int step, int steps) {
    const float angle = 2 * pi * float(step) / float(steps);
    return {std::cos(angle), std::sin(angle)};
}

/// Adds a dark outline under each line, so that the lines show on any background.
inline std::vector<ScreenLine> outlined(const std::vector<ScreenLine>& lines) {
    std::vector<ScreenLine> all = lines;
    for (ScreenLine& outline : all) {
        outline.width += 2;
        outline.color = {0, 0, 0, std::uint8_t(outline.color[3] / 2)};
    }
    all.insert(all.end(), lines.begin(), lines.end());
    return all;
}

} // namespace coif
