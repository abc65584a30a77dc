#include "widgets/controls/color_ramp_field.h"

#include "widgets/common/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>

namespace coif {
namespace {

constexpr double colorKeyRadius = 5;
constexpr double gradientInset = colorKeyRadius + 2;
/// Keys lie on a grid this fine, so that they read well in a file.
constexpr float placeStepsPerUnit = 100;
constexpr float placeStep = 1 / placeStepsPerUnit;

float onPlaceGrid(float place) {
    return std::round(place * placeStepsPerUnit) / placeStepsPerUnit;
}

} // namespace

ColorRampField::ColorRampField() {
    setFocusPolicy(Qt::StrongFocus);
    setStatusTip(
        tr("Click adds a key  ·  Drag moves it  ·  Double-click colours it  ·  Right-click removes it"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setContextMenuPolicy(Qt::PreventContextMenu);
}

void ColorRampField::setValue(const ColorRamp& ramp) {
    m_ramp = ramp;
    setCurrent(m_current);
}

void ColorRampField::setCurrent(std::size_t key) {
    m_current = std::min(key, m_ramp.keys.size() - 1);
    update();
    Q_EMIT currentChanged();
}

void ColorRampField::changeCurrentColor(const Color& color) {
    ColorRamp ramp = m_ramp;
    ramp.keys[m_current].color = color;
    change(ramp);
}

QSize ColorRampField::sizeHint() const {
    return {120, theme::controlHeight};
}

QSize ColorRampField::minimumSizeHint() const {
    return {48, theme::controlHeight};
}

QPointF ColorRampField::pointOf(float place) const {
    return {gradientInset + place * (width() - 2 * gradientInset), height() / 2.0};
}

float ColorRampField::placeAt(double x) const {
    return std::clamp(float((x - gradientInset) / (width() - 2 * gradientInset)), 0.0f, 1.0f);
}

std::optional<std::size_t> ColorRampField::keyNear(double x) const {
    const auto distance = [&](const ColorRamp::Key& key) { return std::abs(pointOf(key.place).x() - x); };
    const auto nearest = std::ranges::min_element(m_ramp.keys, {}, distance);
    if (distance(*nearest) > gradientInset)
        return std::nullopt;
    return std::size_t(nearest - m_ramp.keys.begin());
}

bool ColorRampField::addKey(float place) {
    place = onPlaceGrid(place);
    const auto isTaken = [&](const ColorRamp::Key& key) {
        return std::abs(key.place - place) < placeStep / 2;
    };
    if (m_ramp.keys.size() >= Ramp::mostKeys || std::ranges::any_of(m_ramp.keys, isTaken))
        return false;
    ColorRamp ramp = m_ramp;
    const auto next = std::ranges::upper_bound(ramp.keys, place, {}, &ColorRamp::Key::place);
    m_current = std::size_t(next - ramp.keys.begin());
    ramp.keys.insert(next, {place, m_ramp.at(place)});
    change(ramp);
    return true;
}

void ColorRampField::addKeyBesideCurrent() {
    const std::vector<ColorRamp::Key>& keys = m_ramp.keys;
    const float here = keys[m_current].place;
    float other = m_current + 1 < keys.size() ? keys[m_current + 1].place : 1;
    if (other == here)
        other = m_current > 0 ? keys[m_current - 1].place : 0;
    addKey((here + other) / 2);
}

void ColorRampField::moveCurrent(float place) {
    ColorRamp ramp = m_ramp;
    const float first = m_current > 0 ? ramp.keys[m_current - 1].place + placeStep : 0;
    const float last = m_current + 1 < ramp.keys.size() ? ramp.keys[m_current + 1].place - placeStep : 1;
    // A script may have put keys closer together than the grid.
    if (first <= last)
        ramp.keys[m_current].place = onPlaceGrid(std::clamp(place, first, last));
    change(ramp);
}

void ColorRampField::removeCurrent() {
    if (m_ramp.keys.size() == 1)
        return;
    ColorRamp ramp = m_ramp;
    ramp.keys.erase(ramp.keys.begin() + std::ptrdiff_t(m_current));
    change(ramp);
}

void ColorRampField::change(const ColorRamp& ramp) {
    if (ramp == m_ramp)
        return;
    setValue(ramp);
    Q_EMIT edited(ramp);
}

void ColorRampField::endPress(Gesture outcome) {
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!press)
        return;
    if (outcome == Gesture::Abandoned)
        setValue(press->before);
    Q_EMIT gestured(outcome);
}

bool ColorRampField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete)
        event->accept();
    return QWidget::event(event);
}

void ColorRampField::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const std::optional<std::size_t> hit = keyNear(x);
    if (m_press) {
        endPress(Gesture::Abandoned);
    } else if (event->button() == Qt::RightButton && hit) {
        setCurrent(*hit);
        removeCurrent();
    } else if (event->button() == Qt::LeftButton) {
        m_press = Press{m_ramp, hit ? pointOf(m_ramp.keys[*hit].place).x() - x : 0};
        Q_EMIT gestured(Gesture::Began);
        if (hit)
            setCurrent(*hit);
        else if (!addKey(placeAt(x)))
            endPress(Gesture::Finished);
    }
}

void ColorRampField::mouseMoveEvent(QMouseEvent* event) {
    if (m_press)
        moveCurrent(placeAt(event->position().x() + m_press->grip));
}

void ColorRampField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        endPress(Gesture::Finished);
}

void ColorRampField::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !keyNear(event->position().x())) {
        mousePressEvent(event);
        return;
    }
    endPress(Gesture::Finished);
    Q_EMIT colorWanted();
}

void ColorRampField::hideEvent(QHideEvent*) {
    endPress(Gesture::Finished);
}

void ColorRampField::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_press) {
        if (key == Qt::Key_Escape)
            endPress(Gesture::Abandoned);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const float step = event->modifiers().testFlag(Qt::ShiftModifier) ? placeStep : 5 * placeStep;
        if (event->modifiers().testFlag(Qt::ControlModifier))
            moveCurrent(m_ramp.keys[m_current].place + (key == Qt::Key_Right ? step : -step));
        else
            setCurrent(key == Qt::Key_Right ? m_current + 1 : std::max<std::size_t>(m_current, 1) - 1);
    } else if (key == Qt::Key_Insert || key == Qt::Key_Plus) {
        addKeyBesideCurrent();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        removeCurrent();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        Q_EMIT colorWanted();
    } else {
        event->ignore();
    }
}

void ColorRampField::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.25);
    QLinearGradient gradient(pointOf(0), pointOf(1));
    const int steps = std::max(width() / 2, 1);
    for (int i = 0; i <= steps; ++i) {
        const float place = float(i) / float(steps);
        gradient.setColorAt(place, theme::toDisplay(m_ramp.at(place)));
    }
    painter.setPen(hasFocus() ? theme::muted : theme::control);
    painter.setBrush(gradient);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::cornerRadius,
                            theme::cornerRadius);

    // A light ring within a dark one shows on any colour.
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 0; i < m_ramp.keys.size() && isEnabled(); ++i) {
        const double radius = i == m_current ? colorKeyRadius : colorKeyRadius - 1.5;
        for (const QPen& ring :
             {QPen(theme::sunken, 3), QPen(i == m_current ? theme::accent : theme::text, 1.5)}) {
            painter.setPen(ring);
            painter.drawEllipse(pointOf(m_ramp.keys[i].place), radius, radius);
        }
    }
}

} // namespace coif
