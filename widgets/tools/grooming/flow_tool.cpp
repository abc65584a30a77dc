#include "widgets/tools/grooming/flow_tool.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/guides/skin_flow.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/picker_source.h"

#include <utility>

namespace coif {
namespace {

const SkinFlow::Spiral& whorlOf(const Picker& picker, FlowPart part) {
    const SkinFlow& flow = *picker.groom().geometry->generated->style->flow->skin;
    return part.kind == FlowPart::Kind::Crown ? *flow.crown() : flow.whorls()[part.index];
}

/// The whorl under the pointer or, if there is none and `takesStrokes`, the stroke.
std::optional<FlowPart> flowPartAt(const Picker& picker, vec2 position, float depth, bool takesStrokes) {
    const GroomGeometry& geometry = *picker.groom().geometry;
    if (!geometry.mask)
        return std::nullopt;
    const SkinFlow& flow = *geometry.generated->style->flow->skin;
    const vec3 point = picker.toGrown(picker.pointAt(position, depth));
    float nearest = picker.metres(SkinLine::gripPixels * picker.pixel(), depth);
    std::optional<FlowPart> found;
    const auto consider = [&](FlowPart part, float distance) {
        if (distance < nearest) {
            nearest = distance;
            found = part;
        }
    };
    for (std::size_t i = 0; i < flow.whorls().size(); ++i)
        consider({FlowPart::Kind::Whorl, i}, glm::distance(point, flow.whorls()[i].centre.position));
    if (flow.crown())
        consider({FlowPart::Kind::Crown, 0}, glm::distance(point, flow.crown()->centre.position));
    if (found || !takesStrokes)
        return found;
    const std::vector<FlowStroke>& strokes = geometry.paintAndSculpt.flow.strokes;
    for (std::size_t i = 0; i < strokes.size(); ++i)
        consider({FlowPart::Kind::Stroke, i}, distanceToLine(geometry, *strokes[i].points, point));
    return found;
}

} // namespace

bool FlowTool::showsDocument() const {
    return !m_workspace.queue().isBusy() && !m_workspace.isGrowing();
}

bool FlowTool::press(const Pointer& pointer) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (settings.mode != ToolMode::Flow || pointer.button != Qt::LeftButton ||
        pointer.modifiers.testFlag(Qt::AltModifier))
        return false;
    const std::optional<Picker> picker = m_pickers.picker();
    const std::optional<float> depth = picker ? picker->skinDepth(pointer.position) : std::nullopt;
    if (!depth)
        return false;
    const bool removes = asksToRemove(pointer);
    const std::optional<FlowPart> part = flowPartAt(*picker, pointer.position, *depth, removes);
    if (part && !showsDocument())
        return true;
    if (!removes) {
        m_draft = Draft{SkinLine(*picker, pointer.position),
                        m_workspace.selectedName(),
                        picker->pointAt(pointer.position, *depth),
                        picker->metres(settings.current().radiusPixels * picker->pixel(), *depth),
                        pointer.modifiers.testFlag(Qt::ShiftModifier),
                        part};
    } else if (part) {
        m_workspace.queue().run({requests::removeFlow(m_workspace.selectedName(), part)});
    }
    return true;
}

void FlowTool::drag(const Pointer& pointer) {
    if (!m_draft)
        return;
    m_draft->line.extendTo(pointer);
    m_draft->hasMoved |= m_draft->line.points().size() > 1;
    if (const std::optional<float> depth = m_draft->line.picker().skinDepth(pointer.position))
        m_draft->position = m_draft->line.picker().pointAt(pointer.position, *depth);
}

void FlowTool::finishWhorl(const Draft& draft) {
    const Picker& picker = draft.line.picker();
    const SkinFlow::Spiral& whorl = whorlOf(picker, *draft.whorl);
    if (draft.hasMoved)
        m_workspace.queue().run(
            {requests::changeWhorl(draft.groom, *draft.whorl, draft.position, whorl.turn)});
    else if (draft.startedWithShift)
        m_workspace.queue().run({requests::changeWhorl(
            draft.groom, *draft.whorl, transformPoint(picker.groom().toWorld, whorl.centre.position),
            -whorl.turn)});
}

void FlowTool::release() {
    const std::optional<Draft> draft = std::exchange(m_draft, std::nullopt);
    if (!draft)
        return;
    if (draft->whorl)
        finishWhorl(*draft);
    else if (draft->line.points().size() > 1)
        m_workspace.queue().run({requests::addFlowStroke(draft->groom, draft->line.points(), draft->radius,
                                                         m_workspace.toolbox().settings().mirrors)});
    else if (draft->startedWithShift)
        m_workspace.queue().run({requests::addWhorl(draft->groom, draft->position, draft->radius)});
}

void FlowTool::addHandles(OverlayInput& overlay) const {
    overlay.showsFlow = m_workspace.toolbox().settings().mode == ToolMode::Flow;
}

void FlowTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (m_draft) {
        overlay.markedFlow = m_draft->whorl;
        overlay.ring = {.centre = m_draft->position,
                        .radius = m_draft->whorl ? whorlOf(m_draft->line.picker(), *m_draft->whorl).radius
                                                 : m_draft->radius};
        if (!m_draft->whorl)
            m_draft->line.addTo(overlay, settings.mirrors);
        return;
    }
    const std::optional<Picker> picker =
        settings.mode == ToolMode::Flow ? m_pickers.readyPicker() : std::nullopt;
    const std::optional<float> depth = picker ? picker->skinDepth(pointer.position) : std::nullopt;
    if (!depth || pointer.modifiers.testFlag(Qt::AltModifier))
        return;
    const bool removes = asksToRemove(pointer);
    overlay.markedFlow = flowPartAt(*picker, pointer.position, *depth, removes);
    const bool draws = !removes && !overlay.markedFlow;
    const vec3 centre = picker->pointAt(pointer.position, *depth);
    const float pixels = draws ? settings.current().radiusPixels : SkinLine::gripPixels;
    overlay.ring = {.centre = centre,
                    .mirroredCentre =
                        settings.mirrors && draws ? std::optional(picker->mirrored(centre)) : std::nullopt,
                    .radius = picker->metres(pixels * picker->pixel(), *depth),
                    .subtracts = removes};
}

} // namespace coif
