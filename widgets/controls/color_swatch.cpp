#include "widgets/controls/color_swatch.h"

#include "core/io/json/json.h"
#include "widgets/common/theme.h"
#include "widgets/controls/color_picker.h"

#include <QPainter>

namespace coif {

ColorSwatch::ColorSwatch() {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, &ColorSwatch::pick);
}

void ColorSwatch::setColor(const std::optional<Color>& color) {
    m_color = color;
    update();
}

QSize ColorSwatch::sizeHint() const {
    return {60, theme::controlHeight};
}

void ColorSwatch::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isEnabled() && (underMouse() || hasFocus()) ? theme::hover : theme::control);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);

    QRect caption = rect();
    if (m_color) {
        const QRect chip(4, 4, std::min(44, width() / 5), height() - 8);
        painter.setBrush(theme::toDisplay(*m_color));
        painter.drawRoundedRect(chip, 2, 2);
        caption.setLeft(chip.right());
    }
    painter.setPen(isEnabled() ? theme::muted : theme::faint);
    painter.drawText(caption, Qt::AlignCenter, m_color ? theme::toDisplay(*m_color).name() : text());
}

void ColorSwatch::pick() {
    Q_EMIT gestured(Gesture::Began);
    auto* picker = new ColorPicker(theme::toDisplay(m_color.value_or(Color{})), this);
    connect(picker, &ColorPicker::picked, this, [this](const QColor& color) {
        Q_EMIT edited(colorFromSrgb8({color.red(), color.green(), color.blue()}));
    });
    connect(picker, &ColorPicker::closed, this,
            [this](bool isKept) { Q_EMIT gestured(isKept ? Gesture::Finished : Gesture::Abandoned); });
}

} // namespace coif
