#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/model/mesh/triangle_tree.h"
#include "widgets/tools/screen_space.h"

#include <optional>

namespace coif {

/// What lies under the pointer, of one groom and its skin. Positions on screen are as in Pointer, points are
/// in world space, and depths are in metres along the view.
class Picker {
public:
    Picker(GrownGroom groom, const Camera& camera, int heightPixels);

    const GrownGroom& groom() const { return m_groom; }
    const ScreenSpace& screen() const { return m_screen; }
    vec3 eye() const { return m_screen.eye; }
    /// One pixel, in viewport heights.
    float pixel() const { return m_screen.pixel; }
    /// The size of something that spans `heights` of the viewport at a depth.
    float metres(float heights, float depth) const { return heights * m_screen.slope * depth; }
    vec3 pointAt(vec2 position, float depth) const { return m_screen.pointAt(position, depth); }

    /// In the space that the groom grew in.
    std::optional<TrianglePoint> skinAt(vec2 position) const;
    std::optional<float> skinDepth(vec2 position) const;
    /// Whether the skin hides a point, by more than a few pixels' depth.
    bool isBehindSkin(vec2 position, float depth) const;
    /// The depth of the middle of the groom's roots, or of a place just before the eye if that is behind it.
    float middleDepth() const;
    /// The depth of the nearest hair or skin at `position`, or of hair within `reach` viewport heights of it.
    std::optional<float> hairDepth(vec2 position, float reach) const;
    /// Whether the hair is so short beside its mesh that a brush should follow the skin.
    bool isFur() const;

    /// Converts a point from world space to the space that the groom grew in.
    vec3 toGrown(vec3 point) const;
    vec3 mirrored(vec3 point) const;
    std::vector<vec3> mirrored(std::vector<vec3> points) const;

private:
    GrownGroom m_groom;
    ScreenSpace m_screen;
};

} // namespace coif
