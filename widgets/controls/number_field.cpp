#include "widgets/controls/number_field.h"

#include "core/base/error.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/fitted_text.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <limits>
#include <utility>

namespace coif {
namespace {

constexpr int rampHeight = 10;
/// As many as a float keeps of any decimal number.
constexpr int typedDigits = std::numeric_limits<float>::digits10;
constexpr int rampStops = 32;
constexpr double dragThresholdPixels = 3;
constexpr double fineDragRate = 0.1;
constexpr double arrowKeyPixels = 4;

} // namespace

NumberField::NumberField(const NumberFormat& format, double value) : m_format(format), m_value(value) {
    setAttribute(Qt::WA_Hover);
    setAlignment(Qt::AlignCenter);
    setAcceptDrops(false);
    setStatusTip(tr("Drag sideways to change it, with Shift finely  ·  Click to type  ·  Up and Down step"));
    stopTyping();
}

void NumberField::setValue(double value) {
    m_value = value;
    if (!isTyping() || !isModified())
        setText(formatNumber(value, m_format, isTyping() ? typedDigits : shownDigits));
    if (isTyping() && !isModified())
        selectAll();
    update();
}

void NumberField::setUnit(Unit unit) {
    if (std::exchange(m_format.unit, unit) != unit)
        setValue(m_value);
}

QString NumberField::fittedText() const {
    QString shown = text();
    // Only decimals are given up: 1234 must not become 1200.
    const double whole = std::abs(std::trunc(m_value * shownFactor(m_format)));
    const int fewest = std::max(2, int(QString::number(whole, 'f', 0).size()));
    for (int digits = shownDigits - 1;
         digits >= fewest && fontMetrics().horizontalAdvance(shown) > width() - 2; --digits)
        shown = formatNumber(m_value, m_format, digits);
    return shown;
}

void NumberField::setCaption(const QString& caption) {
    m_caption = caption;
    update();
}

void NumberField::setRamp(const BarColors& ramp) {
    m_ramp.clear();
    for (int i = 0; i <= rampStops; ++i) {
        const double position = double(i) / rampStops;
        m_ramp.append({position, ramp(barValue(position, m_format))});
    }
    setFixedHeight(sizeHint().height());
    update();
}

QSize NumberField::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    return {metrics.horizontalAdvance(m_caption + "00.00 " + shownSymbol(m_format)) + 20,
            std::max(theme::controlHeight, metrics.height() + 4) + (m_ramp.isEmpty() ? 0 : rampHeight)};
}

QSize NumberField::minimumSizeHint() const {
    return {36, sizeHint().height()};
}

void NumberField::paintEvent(QPaintEvent* event) {
    if (isTyping()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF box = rect();
    if (!m_ramp.isEmpty()) {
        box.setBottom(box.bottom() - rampHeight);
        paintRamp(painter, QRectF(0, box.bottom() + 2, width(), rampHeight - 2));
    }
    paintBar(painter, box);

    const QRectF inside = box.adjusted(6, 0, -6, 0);
    const bool hasRoomForCaption =
        !m_caption.isEmpty() && fontMetrics().horizontalAdvance(m_caption + ' ' + text()) <= inside.width();
    if (hasRoomForCaption) {
        painter.setPen(m_format.hasBar() ? theme::muted : theme::faint);
        painter.drawText(inside, Qt::AlignLeft | Qt::AlignVCenter, m_caption);
    }
    painter.setPen(isEnabled() ? theme::text : theme::faint);
    if (hasRoomForCaption)
        painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, text());
    else
        drawFittedText(painter, box.toRect().adjusted(1, 0, -1, 0), Qt::AlignCenter, fittedText());
}

void NumberField::paintBar(QPainter& painter, const QRectF& box) const {
    const bool isHot = isEnabled() && (underMouse() || m_press);
    painter.setPen(Qt::NoPen);
    painter.setBrush(isHot ? theme::hover : theme::control);
    painter.drawRoundedRect(box, theme::cornerRadius, theme::cornerRadius);
    if (m_format.hasBar() && isEnabled()) {
        // A signed value grows from zero, either way.
        const double from = barPosition(0, m_format) * box.width();
        const double to = barPosition(m_value, m_format) * box.width();
        painter.setClipRect(QRectF(std::min(from, to), 0, std::abs(to - from), box.height()));
        painter.setBrush(isHot ? theme::fill.lighter(120) : theme::fill);
        painter.drawRoundedRect(box, theme::cornerRadius, theme::cornerRadius);
        painter.setClipping(false);
    }
    if (hasFocus()) {
        painter.setPen(theme::faint);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius, theme::cornerRadius);
    }
}

void NumberField::paintRamp(QPainter& painter, const QRectF& strip) const {
    QLinearGradient gradient(strip.topLeft(), strip.topRight());
    gradient.setStops(m_ramp);
    painter.setPen(Qt::NoPen);
    painter.setBrush(gradient);
    painter.drawRoundedRect(strip, 2, 2);

    const double x = std::clamp(barPosition(m_value, m_format) * strip.width(), 2.0, strip.width() - 2);
    painter.setPen(theme::sunken);
    painter.setBrush(theme::text);
    painter.drawRect(QRectF(std::round(x) - 1.5, strip.top() - 0.5, 3, strip.height() + 1));
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (isTyping())
        QLineEdit::mousePressEvent(event);
    else if (event->button() == Qt::LeftButton)
        m_press = Press{.startValue = m_value, .lastX = event->globalPosition().x()};
    else
        endPress(Gesture::Abandoned);
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (isTyping())
        QLineEdit::mouseMoveEvent(event);
    if (!m_press)
        return;
    const double x = event->globalPosition().x();
    if (!m_press->isDrag) {
        if (std::abs(x - m_press->lastX) < dragThresholdPixels)
            return;
        m_press->isDrag = true;
        Q_EMIT gestured(Gesture::Began);
    }
    const double rate = event->modifiers().testFlag(Qt::ShiftModifier) ? fineDragRate : 1;
    m_press->travel += rate * (x - std::exchange(m_press->lastX, x));
    change(draggedValue(m_press->startValue, m_press->travel, width(), m_format));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (isTyping())
        QLineEdit::mouseReleaseEvent(event);
    if (!m_press || event->button() != Qt::LeftButton)
        return;
    const bool wasClick = !m_press->isDrag;
    endPress(Gesture::Finished);
    if (wasClick)
        startTyping();
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event) {
    if (isTyping())
        selectAll();
    else
        mousePressEvent(event);
}

bool NumberField::event(QEvent* event) {
    // Even a read-only line edit claims the keys that move its cursor, which on X11 include Ctrl+E.
    if (event->type() == QEvent::ShortcutOverride && !isTyping())
        return false;
    return QLineEdit::event(event);
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape && m_press) {
        endPress(Gesture::Abandoned);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const double sign = key == Qt::Key_Up ? 1 : -1;
        double value = draggedValue(m_value, sign * arrowKeyPixels, width(), m_format);
        if (value == m_value && m_format.isInteger)
            value = std::clamp(value + sign, m_format.range.min, m_format.range.max);
        setModified(false);
        change(value);
    } else if (!isTyping()) {
        if (isEnter)
            startTyping();
        else
            event->ignore();
    } else if (key == Qt::Key_Escape) {
        stopTyping();
    } else if (isEnter) {
        if (commitText())
            stopTyping();
    } else {
        setRefusal({});
        QLineEdit::keyPressEvent(event);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        startTyping();
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (!isTyping() || event->reason() == Qt::PopupFocusReason)
        return;
    commitText();
    stopTyping();
}

void NumberField::hideEvent(QHideEvent* event) {
    endPress(Gesture::Finished);
    QLineEdit::hideEvent(event);
}

void NumberField::contextMenuEvent(QContextMenuEvent* event) {
    if (isTyping())
        QLineEdit::contextMenuEvent(event);
    else
        event->ignore();
}

void NumberField::startTyping() {
    setReadOnly(false);
    setCursor(Qt::IBeamCursor);
    setValue(m_value);
}

void NumberField::stopTyping() {
    setReadOnly(true);
    setCursor(Qt::SizeHorCursor);
    setRefusal({});
    setValue(m_value);
}

bool NumberField::commitText() {
    // The displayed text is rounded, so parsing it when unedited would change the value.
    if (!isModified())
        return true;
    try {
        const double value = parseNumber(text(), m_format);
        setModified(false);
        change(value);
        return true;
    } catch (const Error& error) {
        setRefusal(error.message());
        selectAll();
        QToolTip::showText(mapToGlobal(QPoint(0, height() / 2)), plainToolTip(m_refusal), this);
        return false;
    }
}

void NumberField::setRefusal(const QString& refusal) {
    m_refusal = refusal;
    setStyleFlag(*this, "refused", !refusal.isEmpty());
}

void NumberField::endPress(Gesture outcome) {
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press || !press->isDrag)
        return;
    if (outcome == Gesture::Abandoned)
        setValue(press->startValue);
    update();
    Q_EMIT gestured(outcome);
}

void NumberField::change(double value) {
    if (float(value) == float(m_value))
        return;
    setValue(value);
    Q_EMIT edited(value);
}

} // namespace coif
