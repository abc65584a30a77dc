#include "widgets/viewport/tool_router.h"

#include "widgets/model/edits/guide_edits.h"
#include "widgets/tools/grab_tool.h"
#include "widgets/tools/grooming/area_paint_tool.h"
#include "widgets/tools/grooming/body_mark_tool.h"
#include "widgets/tools/grooming/brush_tool.h"
#include "widgets/tools/grooming/flow_tool.h"
#include "widgets/tools/grooming/guide_drag_tool.h"
#include "widgets/tools/grooming/guide_draw_tool.h"
#include "widgets/tools/grooming/guide_select_tool.h"
#include "widgets/tools/grooming/parting_tool.h"
#include "widgets/tools/grooming/tie_tool.h"
#include "widgets/tools/lamp_tool.h"
#include "widgets/tools/move_tool.h"
#include "widgets/tools/navigation_tool.h"
#include "widgets/tools/sun_tool.h"
#include "widgets/tools/tool_view.h"

#include <utility>

#include <QCoreApplication>
#include <QKeyEvent>

namespace coif {

ToolRouter::ToolRouter(Workspace& workspace, ToolView& view)
    : m_workspace(workspace), m_pickers(workspace, view) {
    m_tools.push_back(std::make_unique<BrushTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<PartingTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<BodyMarkTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<FlowTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<AreaPaintTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<GuideSelectTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<GuideDragTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<GuideDrawTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<TieTool>(workspace, m_pickers));
    m_tools.push_back(std::make_unique<MoveTool>(workspace, view));
    m_tools.push_back(std::make_unique<GrabTool>(workspace, view));
    m_tools.push_back(std::make_unique<LampTool>(workspace, view));
    m_tools.push_back(std::make_unique<SunTool>(workspace));
    m_tools.push_back(std::make_unique<NavigationTool>(workspace.toolbox(), view));

    connect(&workspace.toolbox(), &Toolbox::modeChanged, this, [this] { endDrag(&Tool::release); });
    connect(&workspace, &Workspace::restarted, this, &ToolRouter::abandon);
    connect(&workspace.toolbox(), &Toolbox::changed, this, &ToolRouter::overlayChanged);
    connect(&workspace, &Workspace::changed, this, &ToolRouter::overlayChanged);
    connect(&workspace, &Workspace::sceneGrown, this, &ToolRouter::overlayChanged);
    QCoreApplication::instance()->installEventFilter(this);
    connect(&m_pickers, &PickerSource::prepared, this, &ToolRouter::overlayChanged);
}

bool ToolRouter::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) &&
        watched->isWindowType() && m_pointer) {
        // Platforms disagree on whether a modifier's own event has it among its modifiers.
        for (const auto& [key, modifier] : {std::pair(Qt::Key_Control, Qt::ControlModifier),
                                            {Qt::Key_Shift, Qt::ShiftModifier},
                                            {Qt::Key_Alt, Qt::AltModifier}}) {
            if (static_cast<QKeyEvent*>(event)->key() == key)
                m_pointer->modifiers.setFlag(modifier, event->type() == QEvent::KeyPress);
        }
        Q_EMIT overlayChanged();
    }
    return false;
}

void ToolRouter::press(const Pointer& pointer, Qt::MouseButtons held) {
    if (m_active && pointer.button != m_activeButton && held.testFlag(m_activeButton))
        return;
    // The last release can go to another window, such as a dialog that opened in mid-drag.
    endDrag(&Tool::release);
    m_pointer = pointer;
    for (const auto& tool : m_tools) {
        if (tool->press(pointer)) {
            m_active = tool.get();
            m_activeButton = pointer.button;
            m_isPenDrag = pointer.pressure.has_value();
            Q_EMIT draggingChanged(true);
            break;
        }
    }
    Q_EMIT overlayChanged();
}

void ToolRouter::move(const Pointer& pointer, Qt::MouseButtons held) {
    m_pointer = pointer;
    if (m_active && held.testFlag(m_activeButton))
        m_active->drag(pointer);
    else
        endDrag(&Tool::release);
    Q_EMIT overlayChanged();
}

void ToolRouter::release(const Pointer& pointer) {
    if (pointer.button == m_activeButton)
        endDrag(&Tool::release);
}

void ToolRouter::leave() {
    // A pen can be lifted out of range with no release, and the mouse must not wait for one.
    m_isPenDrag = false;
    m_pointer.reset();
    Q_EMIT overlayChanged();
}

void ToolRouter::abandon() {
    endDrag(&Tool::abandon);
}

void ToolRouter::endDrag(void (Tool::*how)()) {
    if (!m_active)
        return;
    (std::exchange(m_active, nullptr)->*how)();
    Q_EMIT draggingChanged(false);
    Q_EMIT overlayChanged();
}

OverlayInput ToolRouter::overlay() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    OverlayInput overlay;
    if (settings.isGrooming())
        overlay = {.groom = m_workspace.selection().groom, .hair = settings.current().hair};
    if (settings.mode == ToolMode::Paint)
        overlay.map = settings.map;
    if (settings.editsGuides()) {
        const BrushEffect& effect = settings.current().brush->effect;
        const bool needsGuides =
            std::holds_alternative<AddsOrDeletesGuides>(effect) || overlay.hair == HairDisplay::Hidden;
        overlay.guides =
            settings.current().showsGuides || needsGuides ? GuideDisplay::All : GuideDisplay::Marked;
        overlay.selection = guideSelection(m_workspace);
    }
    for (const auto& tool : m_tools) {
        tool->addHandles(overlay);
        if (m_pointer && (!m_active || m_active == tool.get()))
            tool->decorate(overlay, *m_pointer);
    }
    return overlay;
}

} // namespace coif
