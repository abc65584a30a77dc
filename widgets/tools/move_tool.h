#pragma once

#include "core/model/scene/document.h"
#include "widgets/tools/gizmo.h"
#include "widgets/tools/tool.h"

#include <optional>

namespace coif {

class ToolView;
class Workspace;

/// Moves and rotates the selected entity with a gizmo. During the drag only the displayed transform changes,
/// so the hair swings and is not regrown; the release makes a single edit. Ctrl snaps.
class MoveTool : public Tool {
public:
    MoveTool(Workspace& workspace, const ToolView& view) : m_workspace(workspace), m_view(view) {}

    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    void abandon() override;
    void decorate(OverlayInput& overlay, const Pointer& pointer) const override;
    void addHandles(OverlayInput& overlay) const override;

private:
    struct Grip {
        Gizmo gizmo;
        GizmoHandle handle;
        EntityId entity;
        Placement parent;
        Transform start;
        Transform now;
        vec2 pressedAt;
        vec2 latest;
        vec3 shift{0};
        float degrees = 0;
    };

    std::optional<Gizmo> gizmo() const;
    void slide(const Pointer& pointer, bool snaps);
    void spin(const Pointer& pointer, bool snaps);

    Workspace& m_workspace;
    const ToolView& m_view;
    std::optional<Grip> m_grip;
};

} // namespace coif
