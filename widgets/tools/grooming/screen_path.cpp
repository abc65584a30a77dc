#include "widgets/tools/grooming/screen_path.h"

#include "widgets/common/theme.h"

namespace coif {

std::vector<vec2> ScreenPath::positions() const {
    std::vector<vec2> positions = m_positions;
    if (glm::distance(m_end, positions.back()) > 0.5f * m_picker.pixel())
        positions.push_back(m_end);
    return positions;
}

std::vector<vec3> ScreenPath::points() const {
    const float depth = m_picker.middleDepth();
    std::vector<vec3> points;
    for (const vec2 position : positions())
        points.push_back(m_picker.pointAt(position, depth));
    return points;
}

void ScreenPath::extendTo(vec2 position) {
    const float step = stepPixels * m_picker.pixel();
    while (glm::distance(m_positions.back(), position) >= step)
        m_positions.push_back(m_positions.back() + step * glm::normalize(position - m_positions.back()));
    m_end = position;
}

void ScreenPath::stretchTo(vec2 position) {
    m_positions.resize(1);
    extendTo(position);
}

void ScreenPath::addLineTo(OverlayInput& overlay, bool subtracts) const {
    addScreenLine(overlay, positions(), subtracts ? theme::error : QColor(Qt::white));
}

void ScreenPath::addLassoTo(OverlayInput& overlay, bool subtracts) const {
    if (isClick())
        return;
    addScreenLine(overlay, std::array{m_end, m_positions.front()}, QColor(255, 255, 255, 110), 1);
    addLineTo(overlay, subtracts);
}

void addScreenLine(OverlayInput& overlay, std::span<const vec2> positions, const QColor& color, float width) {
    std::vector<ScreenLine> lines;
    for (std::size_t i = positions.size() > 1 ? 1 : 0; i < positions.size(); ++i)
        lines.push_back({positions[i > 0 ? i - 1 : 0], positions[i], width, bytesOf(color, color.alpha())});
    std::ranges::copy(outlined(lines), std::back_inserter(overlay.handles));
}

BrushRing flatRing(const Picker& picker, vec2 position, float radiusPixels) {
    const float depth = picker.middleDepth();
    return {.centre = picker.pointAt(position, depth),
            .radius = picker.metres(radiusPixels * picker.pixel(), depth),
            .liesOnSkin = false};
}

} // namespace coif
