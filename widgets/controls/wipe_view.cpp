#include "widgets/controls/wipe_view.h"

#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace coif {
namespace {

QBrush chequerboard() {
    constexpr int square = 8;
    QImage tile(2 * square, 2 * square, QImage::Format_RGB32);
    tile.fill(theme::control);
    QPainter painter(&tile);
    painter.fillRect(0, 0, square, square, theme::fill);
    painter.fillRect(square, square, square, square, theme::fill);
    painter.end();
    return tile;
}

} // namespace

void paintWipeTag(QPainter& painter, QPoint corner, const QString& letter) {
    const QRect tag(corner, QSize(wipeTagSide, wipeTagSide));
    painter.fillRect(tag, theme::accent);
    painter.setPen(theme::sunken);
    painter.drawText(tag, Qt::AlignCenter, letter);
}

WipeView::WipeView() {
    setAccessibleName(tr("Picture"));
    setFocusPolicy(Qt::StrongFocus);
}

void WipeView::setPictures(const QImage& a, const QImage& b) {
    m_pictures = {a, b};
    m_scaled = {};
    setCursor(b.isNull() ? Qt::ArrowCursor : Qt::SplitHCursor);
    updateGeometry();
    update();
}

int WipeView::heightForWidth(int width) const {
    return m_pictures[0].isNull() ? 0
                                  : m_pictures[0].size().scaled(width, width, Qt::KeepAspectRatio).height();
}

QRect WipeView::frame() const {
    const QSize fitted = m_pictures[0].size().scaled(size(), Qt::KeepAspectRatio);
    return {QPoint(width() - fitted.width(), height() - fitted.height()) / 2, fitted};
}

void WipeView::paintSide(QPainter& painter, std::size_t side, const QRect& clip) {
    const QSize wanted =
        m_pictures[side].size().scaled(frame().size() * devicePixelRatio(), Qt::KeepAspectRatio);
    QImage& scaled = m_scaled[side];
    if (scaled.size() != wanted) {
        scaled = m_pictures[side].scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        scaled.setDevicePixelRatio(devicePixelRatio());
    }
    const QSize spare = frame().size() - scaled.deviceIndependentSize().toSize();
    painter.setClipRect(clip);
    painter.drawImage(frame().topLeft() + QPoint(spare.width(), spare.height()) / 2, scaled);
}

void WipeView::paintEvent(QPaintEvent*) {
    if (m_pictures[0].isNull())
        return;
    QPainter painter(this);
    const QRect whole = frame();
    painter.fillRect(whole, chequerboard());
    if (m_pictures[1].isNull()) {
        paintSide(painter, 0, whole);
        return;
    }
    const int split = qRound(m_split * whole.width());
    paintSide(painter, 0, whole.adjusted(0, 0, split - whole.width(), 0));
    paintWipeTag(painter, whole.topLeft(), tr("A"));
    paintSide(painter, 1, whole.adjusted(split, 0, 0, 0));
    paintWipeTag(painter, whole.topRight() - QPoint(wipeTagSide - 1, 0), tr("B"));

    painter.setClipRect(whole);
    painter.fillRect(whole.left() + split, whole.top(), 1, whole.height(), theme::text);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme::text);
    painter.drawEllipse(QPointF(whole.left() + split + 0.5, whole.center().y()), 5, 5);
}

void WipeView::setSplit(double split) {
    m_split = std::clamp(split, 0.0, 1.0);
    update();
}

void WipeView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void WipeView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && !m_pictures[1].isNull())
        setSplit((event->position().x() - frame().left()) / std::max(frame().width(), 1));
}

void WipeView::mouseDoubleClickEvent(QMouseEvent*) {
    Q_EMIT doubleClicked();
}

void WipeView::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 0.05;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setSplit(m_split + (event->key() == Qt::Key_Left ? -step : step));
    else
        QWidget::keyPressEvent(event);
}

} // namespace coif
