#include "widgets/tools/grab_tool.h"

#include "widgets/common/theme.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/screen_space.h"
#include "widgets/tools/tool_view.h"

#include <algorithm>

namespace coif {

bool hasLiveHair(const Workspace& workspace) {
    return std::ranges::any_of(workspace.shown().entities, [](const Entity& entity) {
        return std::ranges::any_of(
            entity.grooms, [](const Groom& groom) { return groom.fields.simulate && groom.fields.visible; });
    });
}

bool GrabTool::isOffered(const Pointer& pointer) const {
    return m_workspace.toolbox().settings().mode == ToolMode::Grab &&
           !pointer.modifiers.testFlag(Qt::AltModifier) && hasLiveHair(m_workspace);
}

bool GrabTool::press(const Pointer& pointer) {
    if (pointer.button != Qt::LeftButton || !isOffered(pointer))
        return false;
    ++m_presses;
    drag(pointer);
    return true;
}

void GrabTool::drag(const Pointer& pointer) {
    const ScreenSpace screen(m_view.camera(), m_view.viewSize().height());
    const float radius = m_workspace.toolbox().settings().current().radiusPixels * screen.pixel;
    m_view.setGrab(Grab{.press = m_presses,
                        .eye = screen.eye,
                        .direction = screen.rayThrough(pointer.position),
                        .slope = radius * screen.slope});
}

void GrabTool::release() {
    m_view.setGrab(std::nullopt);
}

void GrabTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    if (!isOffered(pointer))
        return;
    constexpr int sides = 40;
    const float radius = m_workspace.toolbox().settings().current().radiusPixels *
                         ScreenSpace(m_view.camera(), m_view.viewSize().height()).pixel;
    std::vector<ScreenLine> ring(sides);
    for (int i = 0; i < sides; ++i)
        ring[i] = {pointer.position + radius * aroundCircle(i, sides),
                   pointer.position + radius * aroundCircle(i + 1, sides), 1.3f, bytesOf(theme::text)};
    overlay.handles = outlined(ring);
}

} // namespace coif
