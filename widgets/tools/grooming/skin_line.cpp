#include "widgets/tools/grooming/skin_line.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/surface/surface.h"
#include "render/overlay/overlay_input.h"

#include <algorithm>

namespace coif {
namespace {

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
                                 picker.metres(gapInSteps * SkinLine::stepPixels * picker.pixel(), *depth))
            break;
        line.push_back(point);
    }
    return line;
}

} // namespace

void SkinLine::extendTo(const Pointer& pointer) {
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        m_path.resize(1);
    const float step = stepPixels * m_picker.pixel();
    while (glm::distance(m_path.back(), pointer.position) >= step)
        m_path.push_back(m_path.back() + step * glm::normalize(pointer.position - m_path.back()));
    m_points = lineOnSkin(m_picker, m_path);
}

void SkinLine::addTo(OverlayInput& overlay, bool mirrors) const {
    overlay.draftLines.resize(mirrors ? 2 : 1);
    for (const vec3 point : m_points) {
        overlay.draftLines[0].push_back(m_picker.toGrown(point));
        if (mirrors)
            overlay.draftLines[1].push_back(m_picker.toGrown(m_picker.mirrored(point)));
    }
}

bool asksToRemove(const Pointer& pointer) {
    return pointer.isEraser || pointer.modifiers.testFlag(Qt::ControlModifier);
}

float distanceToLine(const GroomGeometry& geometry, std::span<const SkinPoint> line, vec3 point) {
    float nearest = std::numeric_limits<float>::max();
    for (std::size_t k = 1; k < line.size(); ++k) {
        const vec3 start = geometry.surface->fromMeshPoint(line[k - 1].position);
        const vec3 along = geometry.surface->fromMeshPoint(line[k].position) - start;
        const float share =
            std::clamp(glm::dot(point - start, along) / std::max(glm::dot(along, along), 1e-20f), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(point, start + share * along));
    }
    return nearest;
}

} // namespace coif
