#include "widgets/tools/grooming/guide_draw_tool.h"

#include "widgets/model/edits/guide_edits.h"
#include "widgets/tools/grooming/guide_picker.h"
#include "widgets/tools/picker_source.h"

#include <utility>

namespace coif {

bool GuideDrawTool::isChosen() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    return settings.uses(GuideTool::DrawGuide) || settings.uses(GuideTool::DrawClump) ||
           settings.uses(GuideTool::Cut);
}

bool GuideDrawTool::press(const Pointer& pointer) {
    const GuideTool tool = m_workspace.toolbox().settings().guideTool;
    std::optional<Picker> picker = isChosen() && isForGrooming(pointer) ? m_pickers.picker() : std::nullopt;
    if (!picker || (tool != GuideTool::Cut && !picker->skinDepth(pointer.position)))
        return false;
    m_draft = Draft{ScreenPath(std::move(*picker), pointer.position), tool};
    return true;
}

void GuideDrawTool::drag(const Pointer& pointer) {
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_draft->path.stretchTo(pointer.position);
    else
        m_draft->path.extendTo(pointer.position);
}

void GuideDrawTool::cut(const ScreenPath& path) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const SeenLine line{path.points(), path.picker().eye(), settings.of(ToolMode::Guides).reachesThrough,
                        settings.mirrors};
    m_workspace.queue().run(
        {requests::cutAlong(guideTarget(m_workspace), line, settings.feather, guidesToKeepTo(m_workspace))});
}

void GuideDrawTool::draw(const Draft& draft) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Picker& picker = draft.path.picker();
    const GuidePicker hair(picker, guideSelection(m_workspace));
    std::vector<std::vector<vec3>> lines{lineLaidOver(
        picker, draft.path.positions(), [&](vec2 position) { return hair.frontDepth(position); })};
    if (draft.tool == GuideTool::DrawClump) {
        const float pixels = settings.guideRadii[std::size_t(draft.tool)];
        const float radius =
            picker.metres(pixels * picker.pixel(), picker.screen().depthOf(lines[0].front()));
        m_workspace.queue().run(
            {requests::drawClump(guideTarget(m_workspace), lines[0], radius, settings.mirrors)});
        return;
    }
    if (settings.mirrors)
        lines.push_back(picker.mirrored(lines[0]));
    m_workspace.queue().run({requests::drawGuides(guideTarget(m_workspace), lines)});
}

void GuideDrawTool::release() {
    const Draft draft = *std::exchange(m_draft, std::nullopt);
    if (draft.path.isClick())
        return;
    if (draft.tool == GuideTool::Cut)
        cut(draft.path);
    else
        draw(draft);
}

void GuideDrawTool::abandon() {
    m_draft.reset();
}

void GuideDrawTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (m_draft)
        m_draft->path.addLineTo(overlay, m_draft->tool == GuideTool::Cut);
    const std::optional<Picker> picker =
        isChosen() && !settings.uses(GuideTool::Cut) ? m_pickers.readyPicker() : std::nullopt;
    const vec2 root = m_draft ? m_draft->path.positions().front() : pointer.position;
    const std::optional<float> depth = picker ? picker->skinDepth(root) : std::nullopt;
    if (!depth || pointer.modifiers.testFlag(Qt::AltModifier))
        return;
    // The skin is out of sight under the hair, so a ring shows where the line is rooted.
    const vec3 centre = picker->pointAt(root, *depth);
    const float pixels = settings.hasRadius() ? settings.radius() : ScreenPath::stepPixels;
    overlay.ring = {.centre = centre,
                    .mirroredCentre =
                        settings.mirrors ? std::optional(picker->mirrored(centre)) : std::nullopt,
                    .radius = picker->metres(pixels * picker->pixel(), *depth)};
}

} // namespace coif
