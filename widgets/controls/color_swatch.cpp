#include "widgets/controls/color_swatch.h"

#include "widgets/theme.h"

#include <QColorDialog>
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
        const QRect chip(4, 4, std::min(44, width() / 3), height() - 8);
        painter.setBrush(theme::toDisplay(*m_color));
        painter.drawRoundedRect(chip, 2, 2);
        caption.setLeft(chip.right());
    }
    painter.setPen(isEnabled() ? theme::muted : theme::faint);
    painter.drawText(caption, Qt::AlignCenter, m_color ? theme::toDisplay(*m_color).name() : text());
}

void ColorSwatch::pick() {
    auto* dialog = new QColorDialog(theme::toDisplay(m_color.value_or(Color{})), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(accessibleName());
    connect(dialog, &QColorDialog::currentColorChanged, this,
            [this](const QColor& color) { Q_EMIT edited(theme::fromDisplay(color)); });
    connect(dialog, &QDialog::finished, this, [this](int result) {
        Q_EMIT gestured(result == QDialog::Accepted ? Gesture::Finished : Gesture::Abandoned);
    });
    Q_EMIT gestured(Gesture::Began);
    dialog->open();

    // Beside the viewport's middle, where the hair is, and not over it.
    const QRect frame = window()->geometry();
    dialog->move(frame.left() + theme::margin, frame.bottom() - dialog->height() - 4 * theme::margin);
}

} // namespace coif
