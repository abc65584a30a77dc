#pragma once

#include "core/model/fields/environment.h"
#include "widgets/tools/screen_space.h"

#include <QSize>

#include <optional>
#include <vector>

namespace coif {

/// Where lamps lie on screen, and the lines that show them. Positions are as in Pointer.
class LampMarks {
public:
    struct Place {
        vec2 position{0};
        bool isInView = false; ///< If false, the mark is clamped to the viewport's edge.
    };

    LampMarks(const Camera& camera, QSize viewport);

    Place placeOf(vec3 point) const;
    /// The distance in pixels between `position` and the mark of `point`.
    float pixelsFrom(vec3 point, vec2 position) const;
    /// `point`, moved parallel to the screen so that its mark moves by `shift`.
    vec3 shifted(vec3 point, vec2 shift) const;

    void addLamp(const Lamp& lamp, bool isChosen);
    /// A spot's cone as far as `aim`, and a handle there.
    void addAim(const Lamp& lamp, vec3 aim);
    std::vector<ScreenLine> lines() const { return outlined(m_lines); }

private:
    using Rgba = decltype(ScreenLine::color);

    void addRing(vec2 centre, float pixels, Rgba color);
    void addWorldLine(vec3 start, vec3 end, Rgba color);

    ScreenSpace m_screen;
    float m_near;
    vec2 m_edge;
    std::vector<ScreenLine> m_lines;
};

} // namespace coif
