#pragma once

#include "widgets/tools/lamp_marks.h"
#include "widgets/tools/tool.h"

#include <optional>

namespace coif {

class ToolView;
class Workspace;

/// Drags a lamp across the view, or the aim point of the chosen spot lamp. With Shift, or if the lamp is out
/// of view, the lamp orbits the scene. A spot lamp that moves keeps its aim point.
class LampTool : public Tool {
public:
    LampTool(Workspace& workspace, ToolView& view) : m_workspace(workspace), m_view(view) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void addHandles(OverlayInput& overlay) const override;

private:
    enum class Motion { Slide, Swing, Aim };
    struct Grip {
        std::size_t index = 0;
        Motion motion = Motion::Slide;
        Lamp lamp;
        vec3 aim{0};
        vec2 pressedAt{0};
    };
    /// A spot lamp stores a direction but no aim point. This keeps the aim handle where a drag left it.
    struct LastAim {
        vec3 position{0};
        vec3 direction{0};
        vec3 aim{0};
    };

    bool isOffered() const;
    LampMarks marks() const;
    vec3 sceneCentre() const;
    vec3 aimOf(const Lamp& lamp) const;
    std::optional<Grip> gripAt(const Pointer& pointer) const;

    Workspace& m_workspace;
    ToolView& m_view;
    Grip m_grip;
    bool m_dropsChoice = false; ///< The press is a click on the lamp that was chosen already.
    std::optional<LastAim> m_lastAim;
};

} // namespace coif
