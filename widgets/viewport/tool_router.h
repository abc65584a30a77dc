#pragma once

#include "render/overlay/overlay_input.h"
#include "widgets/tools/picker_source.h"
#include "widgets/tools/tool.h"

#include <QObject>

#include <memory>
#include <vector>

namespace coif {

/// Hands the mouse and the pen to the viewport's tools, and gathers what they show.
class ToolRouter : public QObject {
    Q_OBJECT

public:
    ToolRouter(Workspace& workspace, ToolView& view);

    /// `held` is every button that is down after the event.
    void press(const Pointer& pointer, Qt::MouseButtons held);
    void move(const Pointer& pointer, Qt::MouseButtons held);
    void release(const Pointer& pointer);
    void leave();
    /// Ends the drag, if there is one, and takes back what it did.
    void abandon();

    bool isDragging() const { return m_active != nullptr; }
    /// Whether a drag is in progress with any tool but the navigation tool, which is last in m_tools.
    bool isEditing() const { return m_active && m_active != m_tools.back().get(); }
    /// None while the pointer is outside.
    Qt::KeyboardModifiers modifiers() const { return m_pointer ? m_pointer->modifiers : Qt::NoModifier; }
    bool isPenDown() const { return m_active && m_isPenDrag; }
    OverlayInput overlay() const;
    /// Nothing while the pointer is outside.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    const PickerSource& pickers() const { return m_pickers; }

Q_SIGNALS:
    void overlayChanged();
    void draggingChanged(bool isDragging);

protected:
    /// Watches the modifier keys. The viewport gets no key events, but the brush ring should show at once
    /// what Ctrl, Shift or Alt would do.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void endDrag(void (Tool::*how)());

    Workspace& m_workspace;
    PickerSource m_pickers;
    std::vector<std::unique_ptr<Tool>> m_tools;
    Tool* m_active = nullptr;
    Qt::MouseButton m_activeButton = Qt::NoButton;
    bool m_isPenDrag = false;
    std::optional<Pointer> m_pointer; ///< Unset while the pointer is outside the viewport.
};

} // namespace coif
