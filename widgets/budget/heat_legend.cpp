#include "widgets/budget/heat_legend.h"

#include "core/groom/kernel/glsl.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace coif {

namespace glsl {
#include "render/overdraw/heat.glsl"
}

namespace {

constexpr int heatStripHeight = 10;

} // namespace

HeatLegend::HeatLegend() {
    setAccessibleName(tr("Overdraw scale"));
    setToolTip(tr("The strands over each pixel, before those that opaque hair hides are skipped."));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize HeatLegend::sizeHint() const {
    return {220, heatStripHeight + 2 + fontMetrics().height()};
}

QSize HeatLegend::minimumSizeHint() const {
    return {100, sizeHint().height()};
}

void HeatLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    QLinearGradient gradient(0, 0, width(), 0);
    painter.setPen(theme::muted);
    // Place labels from the right, so that the highest value keeps its label when not all fit.
    int roomEnds = width();
    for (int octave = glsl::heatOctaves; octave >= 0; octave -= 2) {
        const float along = float(octave) / glsl::heatOctaves;
        const vec3 color = glsl::heatColor(along);
        gradient.setColorAt(along, QColor::fromRgbF(color.r, color.g, color.b));

        const int strands = 1 << octave;
        const QString text =
            octave == glsl::heatOctaves ? tr("%L1k+").arg(strands / 1000) : locale().toString(strands);
        const int textWidth = fontMetrics().horizontalAdvance(text);
        const int left =
            std::clamp(int(along * float(width())) - textWidth / 2, 0, std::max(width() - textWidth, 0));
        if (left + textWidth > roomEnds)
            continue;
        painter.drawText(left, heatStripHeight + 2 + fontMetrics().ascent(), text);
        roomEnds = left - fontMetrics().averageCharWidth();
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(QRectF(0, 0, width(), heatStripHeight), 2, 2);
}

} // namespace coif
