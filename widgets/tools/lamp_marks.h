#pragma once

#include "core/fields/environment.h"
#include "render/camera.h"
#include "render/overlay/screen_line.h"

#include <QSize>

#include <optional>
#include <vector>

namespace coif {

/// Where lamps lie on screen, and the lines that show them. Positions are as in Pointer.
class LampMarks {
public:
    struct Place {
        vec2 position{0};
        bool isInView = false; ///< Else it is held at the edge that it lies beyond.
    };

    LampMarks(const Camera& camera, QSize viewport);

    Place placeOf(vec3 point) const;
    /// How many pixels from the point's place.
    float pixelsFrom(vec3 point, vec2 position) const;
    /// The point moved across the view, so that its place moves by `shift`.
    vec3 shifted(vec3 point, vec2 shift) const;

    void addLamp(const Lamp& lamp, bool isChosen);
    /// A spot's cone as far as `aim`, and a handle there.
    void addAim(const Lamp& lamp, vec3 aim);
    /// Each over a dark outline, so that it shows on any picture.
    std::vector<ScreenLine> lines() const;

private:
    using Rgba = decltype(ScreenLine::color);

    vec2 projected(vec3 view) const { return vec2(view) / (m_slope * view.z); }
    void addRing(vec2 centre, float pixels, Rgba color);
    void addWorldLine(vec3 start, vec3 end, Rgba color);

    mat4 m_worldToView;
    float m_slope; ///< Metres a viewport height, at a depth of one metre.
    float m_near;
    float m_pixel;
    vec2 m_edge;
    std::vector<ScreenLine> m_lines;
};

} // namespace coif
