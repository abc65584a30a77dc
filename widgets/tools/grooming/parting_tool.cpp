#include "widgets/tools/grooming/parting_tool.h"

#include "core/groom/grown/geometry.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/picker_source.h"

#include <utility>

namespace coif {
namespace {

std::optional<std::size_t> partingAt(const Picker& picker, vec2 position) {
    const std::optional<float> depth = picker.skinDepth(position);
    if (!depth)
        return std::nullopt;
    const GroomGeometry& geometry = *picker.groom().geometry;
    const vec3 point = picker.toGrown(picker.pointAt(position, *depth));
    float nearest = picker.metres(SkinLine::gripPixels * picker.pixel(), *depth);
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < geometry.paintAndSculpt.partings.size(); ++i) {
        if (const float distance = distanceToLine(geometry, *geometry.paintAndSculpt.partings[i], point);
            distance < nearest) {
            nearest = distance;
            found = i;
        }
    }
    return found;
}

} // namespace

bool PartingTool::press(const Pointer& pointer) {
    if (m_workspace.toolbox().settings().mode != ToolMode::Part || pointer.button != Qt::LeftButton ||
        pointer.modifiers.testFlag(Qt::AltModifier))
        return false;
    std::optional<Picker> picker = m_pickers.picker();
    if (!picker || !picker->skinDepth(pointer.position))
        return false;
    if (!asksToRemove(pointer)) {
        m_draft = Draft{SkinLine(std::move(*picker), pointer.position), m_workspace.selectedName()};
        return true;
    }
    // While edits or growth are pending, the displayed partings may have other indices than the document's.
    const std::optional<std::size_t> index = partingAt(*picker, pointer.position);
    if (index && !m_workspace.queue().isBusy() && !m_workspace.isGrowing())
        m_workspace.queue().run({requests::removePartings(m_workspace.selectedName(), index)});
    return true;
}

void PartingTool::drag(const Pointer& pointer) {
    if (m_draft)
        m_draft->line.extendTo(pointer);
}

void PartingTool::release() {
    const std::optional<Draft> draft = std::exchange(m_draft, std::nullopt);
    if (draft && draft->line.points().size() > 1)
        m_workspace.queue().run({requests::addParting(draft->groom, draft->line.points(),
                                                      m_workspace.toolbox().settings().mirrors)});
}

void PartingTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (m_draft) {
        m_draft->line.addTo(overlay, settings.mirrors);
        return;
    }
    const std::optional<Picker> picker =
        settings.mode == ToolMode::Part ? m_pickers.readyPicker() : std::nullopt;
    const std::optional<float> depth = picker ? picker->skinDepth(pointer.position) : std::nullopt;
    if (!depth || pointer.modifiers.testFlag(Qt::AltModifier))
        return;
    // The skin is out of sight under the hair, so a small ring shows where a line would start.
    const vec3 centre = picker->pointAt(pointer.position, *depth);
    const bool removes = asksToRemove(pointer);
    overlay.ring = {.centre = centre,
                    .mirroredCentre =
                        settings.mirrors && !removes ? std::optional(picker->mirrored(centre)) : std::nullopt,
                    .radius = picker->metres(
                        (removes ? SkinLine::gripPixels : SkinLine::stepPixels) * picker->pixel(), *depth),
                    .subtracts = removes};
    if (removes)
        overlay.markedParting = partingAt(*picker, pointer.position);
}

} // namespace coif
