#include "widgets/controls/color_picker.h"

#include "widgets/controls/basics.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace coif {
namespace {

constexpr QRect shadeArea(theme::margin, theme::margin, 200, 140);
constexpr QRect hueArea(theme::margin, shadeArea.bottom() + 10, shadeArea.width(), 14);
constexpr QRect hexArea(theme::margin, hueArea.bottom() + 10, shadeArea.width(), theme::controlHeight);

void fillWithGradient(QPainter& painter, const QRect& area, QPoint end, const QGradientStops& stops) {
    QLinearGradient gradient(area.topLeft(), end);
    gradient.setStops(stops);
    painter.fillRect(area, gradient);
}

void paintHandle(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setBrush(color);
    painter.setPen(QPen(theme::sunken, 4));
    painter.drawEllipse(centre, 6, 6);
    painter.setPen(QPen(theme::text, 2));
    painter.drawEllipse(centre, 6, 6);
}

} // namespace

ColorPicker::ColorPicker(const QColor& color, QWidget* anchor)
    : QFrame(anchor, Qt::Popup), m_hex(new QLineEdit(color.name(), this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    // Otherwise a click on the swatch would close the picker and reopen it.
    setAttribute(Qt::WA_NoMouseReplay);
    setFixedSize(hexArea.right() + theme::margin + 1, hexArea.bottom() + theme::margin + 1);
    setColor(color);
    m_hex->setGeometry(hexArea);
    m_hex->setAlignment(Qt::AlignCenter);
    m_hex->setAccessibleName(tr("Hex code"));
    connect(m_hex, &QLineEdit::textEdited, this, &ColorPicker::takeHex);

    const QRect bounds = anchor->screen()->availableGeometry();
    const QRect swatch(anchor->mapToGlobal(QPoint()), anchor->size());
    const bool fitsBelow = swatch.bottom() + height() + 4 <= bounds.bottom();
    move(std::max(bounds.left(), std::min(swatch.right(), bounds.right()) + 1 - width()),
         fitsBelow ? swatch.bottom() + 4 : swatch.top() - height() - 3);
    show();
    m_hex->setFocus();
    m_hex->selectAll();
}

QColor ColorPicker::color() const {
    // Round to eight bits per channel, so that the hex code gives the colour exactly.
    return QColor(QColor::fromHsvF(m_hue, m_saturation, m_value).rgb());
}

void ColorPicker::setColor(const QColor& color) {
    if (color.hsvHueF() >= 0)
        m_hue = color.hsvHueF();
    m_saturation = color.hsvSaturationF();
    m_value = color.valueF();
    update();
}

void ColorPicker::takeHex(const QString& text) {
    const QString digits = text.trimmed().remove('#');
    const QColor typed = digits.size() == 6 ? QColor::fromString('#' + digits) : QColor();
    setStyleFlag(*m_hex, "refused", !typed.isValid());
    if (!typed.isValid())
        return;
    setColor(typed);
    Q_EMIT picked(typed);
}

void ColorPicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(theme::hover);
    painter.setBrush(theme::panel);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    const QColor pure = QColor::fromHsvF(m_hue, 1, 1);
    fillWithGradient(painter, shadeArea, shadeArea.topRight(), {{0, Qt::white}, {1, pure}});
    fillWithGradient(painter, shadeArea, shadeArea.bottomLeft(), {{0, QColor(0, 0, 0, 0)}, {1, Qt::black}});
    QGradientStops hues;
    for (int sixth = 0; sixth <= 6; ++sixth)
        hues.append({sixth / 6.0, QColor::fromHsv(60 * sixth % 360, 255, 255)});
    fillWithGradient(painter, hueArea, hueArea.topRight(), hues);

    painter.setRenderHint(QPainter::Antialiasing);
    paintHandle(painter,
                shadeArea.topLeft() +
                    QPointF(m_saturation * shadeArea.width(), (1 - m_value) * shadeArea.height()),
                color());
    paintHandle(painter, hueArea.topLeft() + QPointF(m_hue * hueArea.width(), hueArea.height() / 2.0), pure);
}

void ColorPicker::mousePressEvent(QMouseEvent* event) {
    const auto isOn = [&](const QRect& area) { return area.adjusted(-8, -4, 8, 4).contains(event->pos()); };
    m_dragged = isOn(shadeArea) ? Part::Shade : isOn(hueArea) ? Part::Hue : Part::None;
    if (m_dragged == Part::None)
        QFrame::mousePressEvent(event);
    else
        mouseMoveEvent(event);
}

void ColorPicker::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragged == Part::None || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const QPointF offset = event->position() - shadeArea.topLeft();
    const vec2 share =
        glm::clamp(vec2(offset.x() / shadeArea.width(), offset.y() / shadeArea.height()), 0.0f, 1.0f);
    if (m_dragged == Part::Hue) {
        m_hue = share.x;
    } else {
        m_saturation = share.x;
        m_value = 1 - share.y;
    }
    m_hex->setText(color().name());
    m_hex->selectAll();
    setStyleFlag(*m_hex, "refused", false);
    update();
    Q_EMIT picked(color());
}

void ColorPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return;
    m_isKept = event->key() != Qt::Key_Escape;
    close();
}

void ColorPicker::hideEvent(QHideEvent*) {
    Q_EMIT closed(m_isKept);
}

} // namespace coif
