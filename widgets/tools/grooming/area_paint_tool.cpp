#include "widgets/tools/grooming/area_paint_tool.h"

#include "widgets/model/session/workspace.h"
#include "widgets/tools/picker_source.h"

#include <utility>

namespace coif {

bool AreaPaintTool::press(const Pointer& pointer) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (settings.mode != ToolMode::Paint || settings.hasBrush() || !isForGrooming(pointer))
        return false;
    std::optional<Picker> picker = m_pickers.picker();
    if (!picker)
        return false;
    if (settings.paintShape != PaintShape::RootLine)
        m_area = Area{ScreenPath(std::move(*picker), pointer.position),
                      settings.paintShape,
                      {{m_workspace.selectedName(), settings.map},
                       settings.value(),
                       settings.dyeColor,
                       asksToRemove(pointer)}};
    else if (picker->skinDepth(pointer.position))
        m_rootLine.emplace(std::move(*picker), pointer.position);
    return m_area || m_rootLine;
}

void AreaPaintTool::drag(const Pointer& pointer) {
    if (m_rootLine)
        m_rootLine->extendTo(pointer);
    else if (m_area->shape == PaintShape::Gradient)
        m_area->path.stretchTo(pointer.position);
    else
        m_area->path.extendTo(pointer.position);
}

void AreaPaintTool::fill(const Area& area) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Picker& picker = area.path.picker();
    const std::vector<vec2> positions = area.path.positions();
    if (positions.size() < 3)
        return;
    if (area.shape == PaintShape::Lasso) {
        const SeenLine lasso{area.path.points(), picker.eye(), settings.of(ToolMode::Paint).reachesThrough,
                             settings.mirrors};
        m_workspace.queue().run({requests::fillLasso(area.paint, lasso)});
        return;
    }
    // Both ends are at one depth, so that the fade runs across the screen.
    const float depth = picker.skinDepth(positions[positions.size() / 2]).value_or(picker.middleDepth());
    m_workspace.queue().run({requests::paintGradient(area.paint, picker.pointAt(positions.front(), depth),
                                                     picker.pointAt(positions.back(), depth))});
}

void AreaPaintTool::release() {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (const std::optional<Area> area = std::exchange(m_area, std::nullopt))
        fill(*area);
    else if (const SkinLine line = *std::exchange(m_rootLine, std::nullopt); line.points().size() > 1)
        m_workspace.queue().run({requests::addRootLine(m_workspace.selectedName(), line.points(),
                                                       settings.rootLineWidth, settings.mirrors)});
}

void AreaPaintTool::abandon() {
    m_area.reset();
    m_rootLine.reset();
}

void AreaPaintTool::decorate(OverlayInput& overlay, const Pointer&) const {
    if (m_rootLine) {
        m_rootLine->addTo(overlay, m_workspace.toolbox().settings().mirrors);
    } else if (m_area && m_area->shape == PaintShape::Lasso) {
        m_area->path.addLassoTo(overlay, m_area->paint.erases);
    } else if (m_area) {
        m_area->path.addLineTo(overlay, m_area->paint.erases);
        addScreenLine(overlay, std::array{m_area->path.positions().front()}, Qt::white, 7);
    }
}

} // namespace coif
