#include "widgets/bars/map_legend.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/kernel/glsl.h"
#include "render/overlay/map_mesh.h"
#include "widgets/common/theme.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/tool_router.h"

#include <QPainter>

#include <algorithm>

namespace coif {

namespace glsl {
#include "render/overlay/map_colors.glsl"
}

namespace {

constexpr int mapStripHeight = 8;

/// A scale that goes above 1 has 1 in its middle, and is in stops from there.
float placeOnScale(float value, float highest) {
    return highest <= 1 ? value : value <= 1 ? value / 2 : 0.5f + 0.5f * std::log(value) / std::log(highest);
}

float valueOnScale(float place, float highest) {
    return highest <= 1 ? place : place <= 0.5f ? 2 * place : std::pow(highest, 2 * place - 1);
}

} // namespace

MapLegend::MapLegend(const Workspace& workspace, const ToolRouter& tools)
    : m_workspace(workspace), m_tools(tools) {
    setAccessibleName(tr("Map legend"));
    setToolTip(tr("The colours of the map on the skin, and its value under the pointer."));
    connect(&tools, &ToolRouter::overlayChanged, this, &MapLegend::read);
}

void MapLegend::read() {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    if (settings.mode != ToolMode::Paint)
        return;
    m_map = settings.map;
    m_value.reset();
    const std::optional<Picker> picker = m_tools.pointer() ? m_tools.pickers().readyPicker() : std::nullopt;
    // The grown groom lags the document, and may not have a new map yet.
    if (picker && picker->groom().geometry->paintAndSculpt.has(m_map)) {
        const GrownGroom& groom = picker->groom();
        const std::optional<TrianglePoint> hit = picker->skinAt(m_tools.pointer()->position);
        if (hit && m_map.isDye()) {
            const vec4 dye = dyeAt(groom.geometry->paintAndSculpt.dye, hit->triangle, hit->barycentric);
            m_dye = QColor::fromRgbF(dye.r, dye.g, dye.b, std::min(dye.a, 1.0f));
            m_value = dye.a;
        } else if (hit) {
            m_value = mapValue(groom, m_map, hit->triangle, hit->barycentric);
        }
    }
    setAccessibleDescription(reading());
    update();
}

QString MapLegend::reading() const {
    if (!m_value)
        return {};
    return m_map.isDye() ? tr("%L1%").arg(qRound(100 * *m_value)) : locale().toString(*m_value, 'f', 2);
}

void MapLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int readingWidth = fontMetrics().horizontalAdvance("100 %") + theme::margin / 2;
    const QRect scale = rect().adjusted(0, 1, -readingWidth, 0);
    painter.setPen(theme::text);
    painter.drawText(rect(), Qt::AlignRight | Qt::AlignVCenter, reading());
    if (!m_map.isDye()) {
        paintScale(painter, scale);
        return;
    }
    const QRect swatch = scale.adjusted(0, 4, 0, -5);
    painter.fillRect(swatch, theme::faint);
    if (m_value)
        painter.fillRect(swatch, m_dye);
}

void MapLegend::paintScale(QPainter& painter, const QRect& area) const {
    const float highest = m_map.highest();
    const QRect strip(area.topLeft(), QSize(area.width(), mapStripHeight));
    // Grey stands for the skin, which shows where the map is clear.
    painter.fillRect(strip, theme::faint);
    for (int x = 0; x < strip.width(); ++x) {
        const vec4 color = glsl::mapColor(valueOnScale((float(x) + 0.5f) / float(strip.width()), highest),
                                          neutralValue(m_map));
        painter.fillRect(strip.left() + x, strip.top(), 1, strip.height(),
                         QColor::fromRgbF(color.r, color.g, color.b, color.a));
    }
    if (m_value) {
        const float place = std::clamp(placeOnScale(*m_value, highest), 0.0f, 1.0f);
        const QRect mark(strip.left() + qRound(place * float(strip.width() - 4)), strip.top() - 1, 4,
                         strip.height() + 2);
        painter.fillRect(mark, theme::sunken);
        painter.fillRect(mark.adjusted(1, 0, -1, 0), Qt::white);
    }
    painter.setPen(theme::muted);
    const QRect labels = area.adjusted(0, mapStripHeight, 0, 0);
    for (const auto& [place, side] :
         {std::pair(0.0f, Qt::AlignLeft), {0.5f, Qt::AlignHCenter}, {1.0f, Qt::AlignRight}})
        painter.drawText(labels, side | Qt::AlignVCenter,
                         locale().toString(valueOnScale(place, highest), 'g', 2));
}

} // namespace coif
