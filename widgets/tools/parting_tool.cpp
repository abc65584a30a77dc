#include "widgets/tools/parting_tool.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/surface/surface.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/picker_source.h"

#include <algorithm>
#include <utility>

namespace coif {
namespace {

constexpr float partingStepPixels = 6;
constexpr float partingGripPixels = 14;

bool asksToRemove(const Pointer& pointer) {
    return pointer.isEraser || pointer.modifiers.testFlag(Qt::ControlModifier);
}

void extendPath(std::vector<vec2>& path, vec2 to, float step) {
    while (glm::distance(path.back(), to) >= step)
        path.push_back(path.back() + step * glm::normalize(to - path.back()));
}

/// Smooths the pointer's path and projects it onto the skin, as far as the first gap in the skin.
std::vector<vec3> lineOnSkin(const Picker& picker, std::vector<vec2> path) {
    constexpr int smoothings = 6;
    constexpr float gapInSteps = 12;
    for (int pass = 0; pass < smoothings; ++pass) {
        const std::vector<vec2> rough = path;
        for (std::size_t i = 1; i + 1 < path.size(); ++i)
            path[i] = 0.25f * (rough[i - 1] + rough[i + 1]) + 0.5f * rough[i];
    }
    std::vector<vec3> line;
    for (const vec2 position : path) {
        const std::optional<float> depth = picker.skinDepth(position);
        if (!depth)
            break;
        const vec3 point = picker.pointAt(position, *depth);
        if (!line.empty() && glm::distance(point, line.back()) >
                                 picker.metres(gapInSteps * partingStepPixels * picker.pixel(), *depth))
            break;
        line.push_back(point);
    }
    return line;
}

std::optional<std::size_t> partingAt(const Picker& picker, vec2 position) {
    const std::optional<float> depth = picker.skinDepth(position);
    if (!depth)
        return std::nullopt;
    const GroomGeometry& geometry = *picker.groom().geometry;
    const vec3 point = picker.toGrown(picker.pointAt(position, *depth));
    float nearest = picker.metres(partingGripPixels * picker.pixel(), *depth);
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < geometry.paintAndSculpt.partings.size(); ++i) {
        const std::vector<SkinPoint>& line = *geometry.paintAndSculpt.partings[i];
        for (std::size_t k = 1; k < line.size(); ++k) {
            const vec3 start = geometry.surface->fromMeshPoint(line[k - 1].position);
            const vec3 along = geometry.surface->fromMeshPoint(line[k].position) - start;
            const float share = std::clamp(
                glm::dot(point - start, along) / std::max(glm::dot(along, along), 1e-20f), 0.0f, 1.0f);
            if (const float distance = glm::distance(point, start + share * along); distance < nearest) {
                nearest = distance;
                found = i;
            }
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
        m_draft = Draft{std::move(*picker), m_workspace.selectedName(), {pointer.position}, {}};
        return true;
    }
    // While edits or growth are pending, the displayed partings may have other indices than the document's.
    const std::optional<std::size_t> index = partingAt(*picker, pointer.position);
    if (index && !m_workspace.queue().isBusy() && !m_workspace.isGrowing())
        m_workspace.queue().run({requests::removePartings(m_workspace.selectedName(), index)});
    return true;
}

void PartingTool::drag(const Pointer& pointer) {
    if (!m_draft)
        return;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_draft->path.resize(1);
    extendPath(m_draft->path, pointer.position, partingStepPixels * m_draft->picker.pixel());
    m_draft->line = lineOnSkin(m_draft->picker, m_draft->path);
}

void PartingTool::release() {
    const std::optional<Draft> draft = std::exchange(m_draft, std::nullopt);
    if (draft && draft->line.size() > 1)
        m_workspace.queue().run(
            {requests::addParting(draft->groom, draft->line, m_workspace.toolbox().settings().mirrors)});
}

void PartingTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (m_draft) {
        const Picker& picker = m_draft->picker;
        overlay.draftPartings.resize(settings.mirrors ? 2 : 1);
        for (const vec3 point : m_draft->line) {
            overlay.draftPartings[0].push_back(picker.toGrown(point));
            if (settings.mirrors)
                overlay.draftPartings[1].push_back(picker.toGrown(picker.mirrored(point)));
        }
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
    overlay.ring = {
        .centre = centre,
        .mirroredCentre =
            settings.mirrors && !removes ? std::optional(picker->mirrored(centre)) : std::nullopt,
        .radius = picker->metres((removes ? partingGripPixels : partingStepPixels) * picker->pixel(), *depth),
        .subtracts = removes};
    if (removes)
        overlay.markedParting = partingAt(*picker, pointer.position);
}

} // namespace coif
