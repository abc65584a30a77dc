#include "widgets/tools/grooming/guide_drag_tool.h"

#include "core/brushes/grab.h"
#include "core/groom/grown/geometry.h"
#include "widgets/model/edits/guide_edits.h"
#include "widgets/tools/grooming/screen_path.h"
#include "widgets/tools/picker_source.h"

namespace coif {
namespace {

constexpr float holdPixels = 7;
/// A rope follows the pointer as closely as a brush of this radius does, however wide its clump is.
constexpr float ropePixels = 24;

} // namespace

bool GuideDragTool::isChosen() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    return settings.uses(GuideTool::Grab) || settings.uses(GuideTool::MovePoint);
}

std::optional<GuideDragTool::Grip> GuideDragTool::gripAt(const GuidePicker& guides, vec2 position) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Picker& picker = guides.picker();
    std::vector<std::size_t> taken;
    for (std::size_t i = 0; i < guides.guides().count(); ++i) {
        if (guides.stateOf(i) == GuideState::Selected)
            taken.push_back(i);
    }
    const GuideState wanted = taken.empty() ? GuideState::Plain : GuideState::Selected;
    const auto isFree = [&](std::size_t i) {
        return guides.stateOf(i) == wanted && guides.guides().frozen[i] < 1;
    };
    std::optional<GuideHold> hold = guides.holdAt(position, isFree);
    if (!hold)
        return std::nullopt;
    // The root cannot move, so a hold near it is on the first point that can.
    hold->share = std::max(hold->share, 1 / float(guides.guides().pointsPerGuide - 1));
    const vec3 point = transformPoint(picker.groom().toWorld, pointOf(guides.guides(), *hold));
    const float depth = picker.screen().depthOf(point);
    if (taken.empty() && settings.uses(GuideTool::Grab))
        taken = clumpAround(*picker.groom().geometry, *hold,
                            picker.metres(settings.radius() * picker.pixel(), depth));
    std::erase_if(taken, [&](std::size_t i) { return i == hold->guide || !isFree(i); });
    taken.insert(taken.begin(), hold->guide);
    return Grip{*hold, std::move(taken), picker.screen().positionOf(point), depth};
}

bool GuideDragTool::press(const Pointer& pointer) {
    const std::optional<Picker> picker =
        isChosen() && isForGrooming(pointer) ? m_pickers.picker() : std::nullopt;
    if (!picker)
        return false;
    const GuidePicker guides(*picker, guideSelection(m_workspace));
    const std::optional<Grip> grip = gripAt(guides, pointer.position);
    if (!grip)
        return false;

    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Brush& brush = brushOf(settings.guideTool);
    const GuideTarget target = guideTarget(m_workspace);
    StrokeRequest stroke{.groom = target.groom,
                         .brush = &brush,
                         .options = brush.defaults,
                         .radius = picker->metres(settings.radius() * picker->pixel(), grip->depth),
                         .mirrors = settings.mirrors,
                         .layer = target.layer,
                         .guides = std::vector<int>(),
                         .heldAt = grip->hold.share};
    for (const std::size_t guide : grip->guides)
        stroke.guides->push_back(guides.guides().publicId(guide));

    m_workspace.queue().track(Gesture::Began);
    m_drag.emplace(Drag{*picker, *grip, grip->position - pointer.position, stroke});
    if (settings.uses(GuideTool::Grab)) {
        m_drag->rope.emplace(m_workspace.queue(), *picker, std::move(stroke), StrokeDepth::Level,
                             ropePixels * picker->pixel(), grip->depth);
        drag(pointer);
    }
    return true;
}

void GuideDragTool::drag(const Pointer& pointer) {
    const vec2 position = pointer.position + m_drag->offset;
    if (m_drag->rope) {
        m_drag->rope->moveTo(position, std::nullopt);
        return;
    }
    // A guide is resampled as it stretches, so each move starts again from the shape that it had at the
    // press.
    m_drag->stroke.points = {m_drag->picker.pointAt(m_drag->grip.position, m_drag->grip.depth),
                             m_drag->picker.pointAt(position, m_drag->grip.depth)};
    m_drag->move.send(m_workspace.queue(), requests::stroke(m_drag->stroke), StrokePart::Whole);
}

void GuideDragTool::release() {
    if (m_drag->rope)
        m_drag->rope->finish();
    m_drag.reset();
    m_workspace.queue().track(Gesture::Finished);
}

void GuideDragTool::abandon() {
    m_drag.reset();
    m_workspace.queue().track(Gesture::Abandoned);
}

void GuideDragTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    if (m_drag) {
        addScreenLine(overlay, std::array{pointer.position + m_drag->offset}, Qt::white, holdPixels);
        return;
    }
    const std::optional<Picker> picker = isChosen() ? m_pickers.readyPicker() : std::nullopt;
    if (!picker || pointer.modifiers.testFlag(Qt::AltModifier))
        return;
    const GuidePicker guides(*picker, overlay.selection);
    const std::optional<Grip> grip = gripAt(guides, pointer.position);
    if (!grip)
        return;
    // A selection shows already.
    const bool isSelected = guides.stateOf(grip->hold.guide) == GuideState::Selected;
    for (const std::size_t guide : std::span(grip->guides).first(isSelected ? 1 : grip->guides.size()))
        addScreenLine(overlay, guides.positionsOf(guide), Qt::white, 1);
    addScreenLine(overlay, std::array{grip->position}, Qt::white, holdPixels);
    overlay.ring = flatRing(*picker, grip->position, m_workspace.toolbox().settings().radius());
}

} // namespace coif
