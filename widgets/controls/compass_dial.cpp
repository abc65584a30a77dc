#include "widgets/controls/compass_dial.h"

#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace coif {

CompassDial::CompassDial(Marker marker) : m_marker(marker) {
    setFixedSize(theme::controlHeight + 4, theme::controlHeight + 4);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setStatusTip(tr("Drag around the dial to turn it"));
    setCursor(Qt::PointingHandCursor);
}

void CompassDial::setAzimuth(float azimuth) {
    m_azimuth = azimuth;
    update();
}

void CompassDial::setViewerAzimuth(float azimuth) {
    m_viewerAzimuth = azimuth;
    update();
}

void CompassDial::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double radius = width() / 2.0 - 1;
    painter.setPen(Qt::NoPen);
    painter.setBrush(underMouse() || hasFocus() ? theme::hover : theme::control);
    painter.drawEllipse(QPointF(), radius, radius);

    painter.rotate(m_viewerAzimuth - m_azimuth);
    const double reach = radius - 5;
    if (m_marker == Marker::Dot) {
        painter.setBrush(theme::faint);
        painter.drawEllipse(QPointF(), 2, 2);
        painter.setBrush(theme::accent);
        painter.drawEllipse(QPointF(0, reach), 3, 3);
    } else {
        painter.setPen(QPen(theme::text, 1.3, Qt::SolidLine, Qt::RoundCap));
        for (const QPointF tail : {QPointF(0, -reach), QPointF(-3.5, reach - 4), QPointF(3.5, reach - 4)})
            painter.drawLine(tail, QPointF(0, reach));
    }
}

void CompassDial::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    Q_EMIT gestured(Gesture::Began);
    mouseMoveEvent(event);
}

void CompassDial::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const QPointF offset = event->position() - QRectF(rect()).center();
    Q_EMIT edited(m_viewerAzimuth + float(glm::degrees(std::atan2(offset.x(), offset.y()))));
}

void CompassDial::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        Q_EMIT gestured(Gesture::Finished);
}

void CompassDial::keyPressEvent(QKeyEvent* event) {
    constexpr float stepDegrees = 15;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        Q_EMIT edited(m_azimuth + (event->key() == Qt::Key_Right ? stepDegrees : -stepDegrees));
    else
        QWidget::keyPressEvent(event);
}

} // namespace coif
