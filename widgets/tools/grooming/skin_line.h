#pragma once

#include "widgets/tools/picker.h"
#include "widgets/tools/tool.h"

#include <span>
#include <vector>

namespace coif {

/// A line that the pointer is drawing on the skin, as a parting or a flow stroke.
class SkinLine {
public:
    /// The distance between its points, and how near the pointer must be to take hold of a line.
    static constexpr float stepPixels = 6;
    static constexpr float gripPixels = 14;

    SkinLine(Picker picker, vec2 start) : m_picker(std::move(picker)), m_path{start} {}

    const Picker& picker() const { return m_picker; }
    /// In world space. It ends at the first gap in the skin.
    const std::vector<vec3>& points() const { return m_points; }

    /// While Shift is held, the line runs straight from its start.
    void extendTo(const Pointer& pointer);
    void addTo(OverlayInput& overlay, bool mirrors) const;

private:
    Picker m_picker;
    std::vector<vec2> m_path; ///< On screen.
    std::vector<vec3> m_points;
};

/// Whether a click removes the line under the pointer.
bool asksToRemove(const Pointer& pointer);

/// The distance from a point, in the space that the groom grew in, to a line that the groom stores.
float distanceToLine(const GroomGeometry& geometry, std::span<const SkinPoint> line, vec3 point);

} // namespace coif
