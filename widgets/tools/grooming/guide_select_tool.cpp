#include "widgets/tools/grooming/guide_select_tool.h"

#include "core/groom/guides/guides.h"
#include "widgets/tools/grooming/skin_line.h"
#include "widgets/tools/picker_source.h"

#include <utility>

namespace coif {

bool GuideSelectTool::press(const Pointer& pointer) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const bool isBrush = settings.uses(GuideTool::SelectBrush);
    if (!(isBrush || settings.uses(GuideTool::Select)) || !isForGrooming(pointer))
        return false;
    const std::optional<Picker> picker = m_pickers.picker();
    if (!picker)
        return false;
    const bool adds = isBrush || pointer.modifiers.testFlag(Qt::ShiftModifier);
    const GuideSelection before = guideSelection(m_workspace);
    m_drag = Drag{GuidePicker(*picker, before), ScreenPath(*picker, pointer.position),
                  asksToRemove(pointer) ? Selecting::Remove
                  : adds                ? Selecting::Add
                                        : Selecting::Replace,
                  isBrush, before};
    drag(pointer);
    return true;
}

void GuideSelectTool::drag(const Pointer& pointer) {
    const vec2 from = m_drag->path.positions().back();
    m_drag->path.extendTo(pointer.position);
    if (!m_drag->isBrush)
        return;
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const float radius = settings.radius() * m_drag->path.picker().pixel();
    selectGuides(m_workspace,
                 m_drag->guides.idsNear(from, pointer.position, radius, settings.current().reachesThrough),
                 m_drag->how);
}

void GuideSelectTool::release() {
    const Drag ended = *std::exchange(m_drag, std::nullopt);
    if (ended.isBrush)
        return;
    const std::vector<vec2> positions = ended.path.positions();
    std::vector<int> ids;
    if (!ended.path.isClick())
        ids = ended.guides.idsInside(positions, m_workspace.toolbox().settings().current().reachesThrough);
    else if (const std::optional<GuideHold> hold = ended.guides.holdAt(positions.front()))
        ids = {ended.guides.guides().publicId(hold->guide)};
    selectGuides(m_workspace, ids, ended.how);
}

void GuideSelectTool::abandon() {
    setGuideSelection(m_workspace, std::exchange(m_drag, std::nullopt)->before);
}

void GuideSelectTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (m_drag && !m_drag->isBrush) {
        m_drag->path.addLassoTo(overlay, m_drag->how == Selecting::Remove);
        return;
    }
    const bool isBrush = settings.uses(GuideTool::SelectBrush);
    const std::optional<Picker> picker =
        isBrush || settings.uses(GuideTool::Select) ? m_pickers.readyPicker() : std::nullopt;
    if (!picker || pointer.modifiers.testFlag(Qt::AltModifier))
        return;
    if (isBrush) {
        overlay.ring = flatRing(*picker, pointer.position, settings.radius());
        overlay.ring->subtracts = asksToRemove(pointer);
        return;
    }
    const GuidePicker guides(*picker, overlay.selection);
    if (const std::optional<GuideHold> hold = guides.holdAt(pointer.position))
        addScreenLine(overlay, guides.positionsOf(hold->guide), Qt::white);
}

} // namespace coif
