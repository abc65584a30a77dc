#include "widgets/controls/ramp_field.h"

#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace coif {
namespace {

constexpr int curveHeight = 46;
constexpr double rampInset = 6;
constexpr double keyGripPixels = 8;
/// Keys lie on a grid this fine, so that they read well in a file.
constexpr float keyStepsPerUnit = 100;
constexpr float keyStep = 1 / keyStepsPerUnit;

vec2 onKeyGrid(vec2 key) {
    return glm::round(key * keyStepsPerUnit) / keyStepsPerUnit;
}

} // namespace

RampField::RampField(Range range, Range shown) : m_range(range), m_shown(shown) {
    setFocusPolicy(Qt::StrongFocus);
    setStatusTip(tr("Click adds a key  ·  Drag moves it  ·  Right-click removes it"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAttribute(Qt::WA_Hover);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
}

void RampField::setValue(const Ramp& ramp) {
    if (ramp == m_ramp)
        return;
    m_ramp = ramp;
    m_current = std::min(m_current, ramp.keys.size() - 1);
    update();
}

QSize RampField::sizeHint() const {
    return {120, curveHeight};
}

QSize RampField::minimumSizeHint() const {
    return {48, curveHeight};
}

QRectF RampField::plot() const {
    return QRectF(rect()).adjusted(rampInset, rampInset, -rampInset, -rampInset);
}

float RampField::top() const {
    if (m_press)
        return m_press->top;
    return std::max(float(m_shown.max), std::ranges::max(m_ramp.keys, {}, [](vec2 key) { return key.y; }).y);
}

QPointF RampField::pointOf(vec2 key) const {
    return plot().bottomLeft() +
           QPointF(key.x * plot().width(), -std::min(key.y / top(), 1.0f) * plot().height());
}

vec2 RampField::keyAt(QPointF point) const {
    const QPointF offset = point - plot().bottomLeft();
    return {offset.x() / plot().width(), -offset.y() / plot().height() * top()};
}

std::optional<std::size_t> RampField::keyNear(QPointF point) const {
    const auto distance = [&](vec2 key) { return QLineF(pointOf(key), point).length(); };
    const auto nearest = std::ranges::min_element(m_ramp.keys, {}, distance);
    if (distance(*nearest) > keyGripPixels)
        return std::nullopt;
    return std::size_t(nearest - m_ramp.keys.begin());
}

bool RampField::addKey(vec2 key) {
    key = onKeyGrid(glm::clamp(key, vec2(0, m_range.min), vec2(1, m_range.max)));
    const auto isTaken = [&](vec2 other) { return std::abs(other.x - key.x) < keyStep / 2; };
    if (m_ramp.keys.size() >= Ramp::mostKeys || std::ranges::any_of(m_ramp.keys, isTaken))
        return false;
    Ramp ramp = m_ramp;
    const auto next = std::ranges::upper_bound(ramp.keys, key.x, {}, [](vec2 other) { return other.x; });
    m_current = std::size_t(next - ramp.keys.begin());
    ramp.keys.insert(next, key);
    change(ramp);
    return true;
}

void RampField::addKeyBesideCurrent() {
    const std::vector<vec2>& keys = m_ramp.keys;
    const float here = keys[m_current].x;
    float other = m_current + 1 < keys.size() ? keys[m_current + 1].x : 1;
    if (other == here)
        other = m_current > 0 ? keys[m_current - 1].x : 0;
    const float place = (here + other) / 2;
    addKey({place, m_ramp.at(place)});
}

void RampField::moveCurrent(vec2 key) {
    Ramp ramp = m_ramp;
    const float first = m_current > 0 ? ramp.keys[m_current - 1].x + keyStep : 0;
    const float last = m_current + 1 < ramp.keys.size() ? ramp.keys[m_current + 1].x - keyStep : 1;
    vec2& moved = ramp.keys[m_current];
    key = onKeyGrid(glm::clamp(key, vec2(first, m_range.min), vec2(last, m_range.max)));
    // A script may have put keys closer together than the grid.
    moved = {first <= last ? key.x : moved.x, key.y};
    change(ramp);
}

void RampField::removeCurrent() {
    if (m_ramp.keys.size() == 1)
        return;
    Ramp ramp = m_ramp;
    ramp.keys.erase(ramp.keys.begin() + std::ptrdiff_t(m_current));
    change(ramp);
}

void RampField::change(const Ramp& ramp) {
    if (ramp == m_ramp)
        return;
    setValue(ramp);
    Q_EMIT edited(ramp);
}

void RampField::endPress(Gesture outcome) {
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press)
        return;
    if (outcome == Gesture::Abandoned)
        setValue(press->before);
    update();
    Q_EMIT gestured(outcome);
}

bool RampField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete)
        event->accept();
    return QWidget::event(event);
}

void RampField::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> hit = keyNear(event->position());
    if (m_press) {
        endPress(Gesture::Abandoned);
    } else if (event->button() == Qt::RightButton && hit) {
        m_current = *hit;
        removeCurrent();
    } else if (event->button() == Qt::LeftButton) {
        m_press = Press{m_ramp, top(), hit ? pointOf(m_ramp.keys[*hit]) - event->position() : QPointF()};
        Q_EMIT gestured(Gesture::Began);
        if (hit)
            m_current = *hit;
        else if (!addKey(keyAt(event->position())))
            endPress(Gesture::Finished);
    }
    update();
}

void RampField::mouseMoveEvent(QMouseEvent* event) {
    if (m_press)
        moveCurrent(keyAt(event->position() + m_press->grip));
}

void RampField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        endPress(Gesture::Finished);
}

void RampField::hideEvent(QHideEvent*) {
    endPress(Gesture::Finished);
}

void RampField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const float step = event->modifiers().testFlag(Qt::ShiftModifier) ? keyStep : 5 * keyStep;
    const vec2 current = m_ramp.keys[m_current];
    if (m_press) {
        if (key == Qt::Key_Escape)
            endPress(Gesture::Abandoned);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveCurrent(current + vec2(0, key == Qt::Key_Up ? step : -step));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (event->modifiers().testFlag(Qt::ControlModifier))
            moveCurrent(current + vec2(key == Qt::Key_Right ? step : -step, 0));
        else
            m_current = key == Qt::Key_Right ? std::min(m_current + 1, m_ramp.keys.size() - 1)
                                             : std::max<std::size_t>(m_current, 1) - 1;
    } else if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
        addKeyBesideCurrent();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeCurrent();
    } else {
        event->ignore();
    }
    update();
}

void RampField::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    painter.setPen(hasFocus() ? theme::fill : theme::control);
    painter.setBrush(theme::control);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                            theme::cornerRadius);

    QPolygonF curve;
    const int steps = std::max(int(plot().width()) / 2, 1);
    for (int i = 0; i <= steps; ++i) {
        const float place = float(i) / float(steps);
        curve.append(pointOf({place, m_ramp.at(place)}));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::fill);
    painter.drawPolygon(curve + QPolygonF{plot().bottomRight(), plot().bottomLeft()});
    painter.setPen(QPen(theme::faint, 1, Qt::DotLine));
    painter.drawLine(pointOf({0, 1}), pointOf({1, 1}));
    painter.setPen(QPen(theme::muted, 1.3));
    painter.drawPolyline(curve);

    painter.setPen(Qt::NoPen);
    for (std::size_t i = 0; i < m_ramp.keys.size(); ++i) {
        const bool isCurrent = hasFocus() && i == m_current;
        const double radius = isCurrent || underMouse() ? 3.5 : 2.5;
        painter.setBrush(isCurrent ? theme::accent : theme::text);
        painter.drawEllipse(pointOf(m_ramp.keys[i]), radius, radius);
    }
    if (!hasFocus())
        return;
    const vec2 key = m_ramp.keys[m_current];
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    painter.setFont(small);
    painter.setPen(theme::text);
    painter.drawText(rect().adjusted(8, 1, -8, -1),
                     Qt::AlignTop | (key.x > 0.5f ? Qt::AlignLeft : Qt::AlignRight),
                     tr("×%L1 at %L2%").arg(key.y, 0, 'f', 2).arg(qRound(100 * key.x)));
}

} // namespace coif
