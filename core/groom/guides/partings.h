#pragma once

#include "core/groom/surface/surface.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// The partings that an artist drew, in the space that the hair grows in.
class Partings {
public:
    /// Where a point lies from a parting.
    struct Bearing {
        vec3 away{0};          ///< Along the skin and across the line, on the point's side. Unit length.
        float distance = 0;    ///< To the line.
        float overshoot = 0;   ///< How far the point lies past the nearer end of the line.
        bool isOnLeft = false; ///< For someone who walks along the line.
    };

    /// `head` may be null.
    Partings(std::span<const Parting> drawn, const Surface& surface, const Head* head);

    std::size_t count() const { return m_lines.size(); }
    Bearing bearing(std::size_t line, vec3 point) const;

    /// The index of the longest parting that runs from front to back over a head, if any. It replaces the
    /// automatic parting.
    std::optional<std::size_t> main() const { return m_main; }

    /// How far a parting runs from side to side over the front of a head, as one behind a fringe does: 0
    /// to 1.
    float fringeShare(std::size_t line) const { return m_lines[line].fringeShare; }

    /// Whether a point may be within `distance` of any parting.
    bool isNear(vec3 point, float distance) const;

    /// Whether the way between two points on the skin crosses a parting. `up` is the way that the skin faces.
    bool separate(vec3 a, vec3 b, vec3 up) const;

private:
    struct Line {
        std::vector<vec3> points;
        std::vector<vec3> normals;
        Bounds bounds;
        float fringeShare = 0;
    };

    std::vector<Line> m_lines;
    std::optional<std::size_t> m_main;
};

} // namespace coif
