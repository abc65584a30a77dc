#pragma once

#include "widgets/tools/screen_space.h"

#include <QSize>

#include <optional>
#include <vector>

namespace coif {

struct GizmoHandle {
    enum class Kind { Centre, Arrow, Ring };

    Kind kind = Kind::Centre;
    int axis = 0; ///< The index of a world axis.

    vec3 direction() const { return mat3(1)[axis]; }
    bool operator==(const GizmoHandle&) const = default;
};

/// The move and rotate gizmo: arrows along the world's axes and rings about them, at a constant size on
/// screen. Provides the lines to draw, and converts drags to translations and rotations.
class Gizmo {
public:
    static constexpr float ringPixels = 62;
    static constexpr float arrowPixels = 104;

    /// At `origin`, or as near to it as keeps it in view. Nothing if that is behind the eye.
    static std::optional<Gizmo> at(vec3 origin, const Camera& camera, QSize viewport);
    Gizmo shifted(vec3 shift) const { return {m_screen, m_origin + shift, m_centre + shift}; }
    vec3 centre() const { return m_centre; }

    std::optional<GizmoHandle> handleAt(vec2 position) const;
    /// The lines to draw, with the handle `lit` highlighted. With `isAlone`, only that handle's lines.
    std::vector<ScreenLine> lines(std::optional<GizmoHandle> lit, bool isAlone) const;

    /// The translation from dragging the centre or an arrow. Nothing if the pointer is past the horizon.
    std::optional<vec3> shift(GizmoHandle handle, vec2 from, vec2 to) const;
    /// The degrees by which a short move turns a ring.
    float turn(GizmoHandle ring, vec2 from, vec2 to) const;

private:
    Gizmo(const ScreenSpace& screen, vec3 origin, vec3 centre)
        : m_screen(screen), m_origin(origin), m_centre(centre) {}

    vec3 towardEye() const { return glm::normalize(m_screen.eye - m_centre); }
    /// The screen position of a point at `offset` from the centre. The offset's unit is the world size of one
    /// pixel at the centre's depth.
    vec2 positionOf(vec3 offset) const;
    std::vector<ScreenLine> linesOf(GizmoHandle handle) const;
    std::vector<ScreenLine> arrowLines(GizmoHandle arrow) const;
    std::vector<ScreenLine> ringLines(GizmoHandle ring) const;

    ScreenSpace m_screen;
    vec3 m_origin;
    vec3 m_centre;
};

/// The Euler angles of a rotation, in degrees as in Transform. Of all equivalent angles, returns those
/// nearest to `previous`.
vec3 anglesNear(const mat3& rotation, vec3 previous);

} // namespace coif
