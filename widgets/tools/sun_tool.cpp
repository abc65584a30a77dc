#include "widgets/tools/sun_tool.h"

#include "widgets/model/session/workspace.h"

namespace coif {

bool SunTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || pointer.modifiers != Qt::ControlModifier ||
        m_workspace.toolbox().settings().mode != ToolMode::View)
        return false;
    m_pressedAt = pointer.position;
    m_start = Bearing::of(m_workspace.shown().environment.sunDirection);
    m_workspace.queue().track(Gesture::Began);
    return true;
}

void SunTool::drag(const Pointer& pointer) {
    constexpr vec2 degreesPerHeight{300, -180};
    const vec2 turn = degreesPerHeight * (pointer.position - m_pressedAt);
    const Bearing sun{m_start.azimuth + turn.x, m_start.elevation + turn.y};
    m_workspace.editEnvironment([sun](Environment& e) { e.sunDirection = sun.roundedDirection(); });
}

void SunTool::release() {
    m_workspace.queue().track(Gesture::Finished);
}

void SunTool::abandon() {
    m_workspace.queue().track(Gesture::Abandoned);
}

} // namespace coif
