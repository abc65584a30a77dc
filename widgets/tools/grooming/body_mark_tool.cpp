#include "widgets/tools/grooming/body_mark_tool.h"

#include "core/groom/grown/geometry.h"
#include "widgets/common/theme.h"
#include "widgets/model/requests/groom_requests.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/grooming/screen_path.h"
#include "widgets/tools/picker_source.h"

#include <algorithm>

namespace coif {
namespace {

constexpr float markPixels = 10;

/// In world space. Empty if the groom has no coat.
BodyMarks bodyMarksOf(const Picker& picker) {
    const GroomGeometry& geometry = *picker.groom().geometry;
    const std::optional<Coat>& coat = geometry.paintAndSculpt.flow.coat;
    return coat && geometry.mask
               ? coat->marks.transformed(picker.groom().toWorld * mat4(geometry.surface->stretch()))
               : BodyMarks();
}

} // namespace

bool BodyMarkTool::press(const Pointer& pointer) {
    if (m_workspace.toolbox().settings().mode != ToolMode::Flow || pointer.button != Qt::LeftButton ||
        pointer.modifiers != Qt::NoModifier)
        return false;
    const std::optional<Picker> picker = m_pickers.picker();
    if (!picker)
        return false;
    const ScreenSpace& screen = picker->screen();
    const BodyMarks marks = bodyMarksOf(*picker);
    for (std::size_t i = 0; i < marks.all.size(); ++i) {
        const vec3 position = marks.all[i].position;
        const float depth = screen.depthOf(position);
        if (depth > 0 &&
            glm::distance(screen.positionOf(position), pointer.position) < markPixels * picker->pixel() &&
            (!m_held || depth < screen.depthOf(m_held->position)))
            m_held = Held{*picker, i, position};
    }
    return m_held.has_value();
}

void BodyMarkTool::drag(const Pointer& pointer) {
    if (!m_held)
        return;
    m_held->position =
        m_held->picker.pointAt(pointer.position, m_held->picker.screen().depthOf(m_held->position));
    m_held->hasMoved = true;
}

void BodyMarkTool::release() {
    if (const std::optional<Held> held = std::exchange(m_held, std::nullopt); held && held->hasMoved)
        m_workspace.queue().run({requests::moveBodyMark(
            m_workspace.selectedName(), bodyMarksOf(held->picker).names()[qsizetype(held->mark)],
            held->position, m_workspace.toolbox().settings().mirrors)});
}

void BodyMarkTool::addHandles(OverlayInput& overlay) const {
    const std::optional<Picker> picker =
        m_workspace.toolbox().settings().mode == ToolMode::Flow ? m_pickers.readyPicker() : std::nullopt;
    if (!picker)
        return;
    BodyMarks marks = bodyMarksOf(*picker);
    if (m_held && m_held->mark < marks.all.size())
        marks.all[m_held->mark].position = m_held->position;
    for (std::size_t first = 0, count = BodyMarks::SpineMarks; first < marks.all.size();
         first += std::exchange(count, BodyMarks::LimbMarks)) {
        std::vector<vec2> chain;
        for (const BodyMark& mark : std::span(marks.all).subspan(first, count)) {
            if (picker->screen().depthOf(mark.position) > 0)
                chain.push_back(picker->screen().positionOf(mark.position));
        }
        if (chain.size() > 1)
            addScreenLine(overlay, chain, theme::accent);
        for (const vec2 position : chain)
            addScreenLine(overlay, std::array{position}, theme::accent, markPixels);
    }
}

} // namespace coif
