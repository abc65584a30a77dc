#pragma once

#include "render/overlay/overlay_input.h"
#include "widgets/tools/picker.h"
#include "widgets/tools/tool.h"

namespace coif {

/// Whether a press is one for a grooming tool, and not for the camera.
inline bool isForGrooming(const Pointer& pointer) {
    return pointer.button == Qt::LeftButton && !pointer.modifiers.testFlag(Qt::AltModifier);
}

/// A line that the pointer is drawing on the screen, such as a lasso or a cut.
class ScreenPath {
public:
    static constexpr float stepPixels = 6;

    ScreenPath(Picker picker, vec2 start) : m_picker(std::move(picker)), m_positions{start}, m_end(start) {}

    const Picker& picker() const { return m_picker; }
    /// A step apart, except that the last is where the pointer is.
    std::vector<vec2> positions() const;
    /// Whether the pointer has hardly left the start.
    bool isClick() const { return m_positions.size() < 2; }
    /// In world space, at the depth of the groom's middle.
    std::vector<vec3> points() const;

    void extendTo(vec2 position);
    /// Makes it a straight line from its start.
    void stretchTo(vec2 position);

    void addLineTo(OverlayInput& overlay, bool subtracts = false) const;
    void addLassoTo(OverlayInput& overlay, bool subtracts) const;

private:
    Picker m_picker;
    std::vector<vec2> m_positions;
    vec2 m_end;
};

/// Adds a line over everything, with a dark outline. A line of one position is a dot.
void addScreenLine(OverlayInput& overlay, std::span<const vec2> positions, const QColor& color,
                   float width = 1.5f);

/// A ring that faces the eye.
BrushRing flatRing(const Picker& picker, vec2 position, float radiusPixels);

} // namespace coif
