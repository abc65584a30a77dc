#include "widgets/timeline/time_ruler.h"

#include "render/overlay/hair_display.h"
#include "widgets/controls/basics.h"
#include "widgets/model/session/workspace.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace coif {
namespace {

constexpr int rulerHeight = 30;
constexpr int rulerInset = 9;
constexpr int scaleRow = 8;
constexpr int markRow = 22;
constexpr double markRadius = 5;
constexpr double magnetPixels = 3;
constexpr double leastTickPixels = 44;
constexpr double shortestOpenSpan = 4;

QString fieldsOfMark(const KeyMark& mark) {
    QStringList labels;
    for (const KeyedField& field : mark.fields)
        labels.append(field.info->label());
    return labels.join(", ");
}

void paintDiamond(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(theme::sunken, 1));
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{centre + QPointF(markRadius, 0), centre + QPointF(0, markRadius),
                                  centre - QPointF(markRadius, 0), centre - QPointF(0, markRadius)});
}

} // namespace

TimeRuler::TimeRuler(Workspace& workspace) : m_workspace(workspace) {
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr("Drag to scrub  ·  Drag a mark to move its keys  ·  Right-click a mark to delete them"));
    setFixedHeight(rulerHeight);
    setMinimumWidth(60);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&workspace, &Workspace::changed, this, &TimeRuler::takeScene);
    connect(&workspace, &Workspace::sceneGrown, this, &TimeRuler::takeScene);
    connect(&workspace.toolbox(), &Toolbox::modeChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.playback(), &Playback::moved, this, [this] {
        if (m_workspace.playback().seconds() > m_span)
            fitSpan();
        update();
    });
}

void TimeRuler::takeScene() {
    m_marks = keyMarks(m_workspace);
    fitSpan();
    update();
}

void TimeRuler::fitSpan() {
    // The scale must not slide under the pointer.
    if (m_press)
        return;
    const double length = m_workspace.playback().length();
    const double lastKey = m_marks.empty() ? 0 : m_marks.back().seconds;
    // A timeline that ends at its last key needs room beyond, for the next one.
    const bool isOpen = !m_workspace.document().timeline.length && lastKey > length - keySpacingSeconds;
    m_span = isOpen ? std::max(shortestOpenSpan, std::ceil(1.25 * lastKey)) : std::max(length, lastKey);
    m_span = std::max({m_span, m_workspace.playback().seconds(), 0.1});
}

double TimeRuler::xOf(double seconds) const {
    return rulerInset + seconds / m_span * (width() - 2 * rulerInset);
}

QPoint TimeRuler::placeOnScale(double seconds) const {
    return {qRound(xOf(seconds)), scaleRow};
}

QPoint TimeRuler::placeOfMark(double seconds) const {
    return {qRound(xOf(seconds)), markRow};
}

double TimeRuler::tickSeconds() const {
    const double least = leastTickPixels * m_span / (width() - 2 * rulerInset);
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    return decade * (least <= decade ? 1 : least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
}

double TimeRuler::timeAt(double x) const {
    for (const KeyMark& mark : m_marks) {
        if (std::abs(xOf(mark.seconds) - x) <= magnetPixels)
            return mark.seconds;
    }
    const double seconds = std::max((x - rulerInset) / (width() - 2 * rulerInset) * m_span, 0.0);
    const double step = tickSeconds() / 2;
    const double tick = step * std::round(seconds / step);
    return roundedTime(std::abs(xOf(tick) - x) <= magnetPixels ? tick : seconds);
}

const KeyMark* TimeRuler::markAt(QPointF position) const {
    const auto away = [&](const KeyMark& mark) { return std::abs(xOf(mark.seconds) - position.x()); };
    const auto nearest = std::ranges::min_element(m_marks, {}, away);
    const bool isOnIt = nearest != m_marks.end() && away(*nearest) <= markRadius + 1 &&
                        position.y() >= markRow - markRadius - 2;
    return isOnIt ? &*nearest : nullptr;
}

const KeyMark* TimeRuler::markAtPlayhead() const {
    const auto found = std::ranges::find_if(m_marks, [this](const KeyMark& mark) {
        return std::abs(mark.seconds - m_workspace.playback().seconds()) < keySpacingSeconds;
    });
    return found == m_marks.end() ? nullptr : &*found;
}

bool TimeRuler::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const KeyMark* mark = markAt(help->pos());
    const QString text = mark ? tr("%1 at %L2 s\nDrag to move. Right-click to delete.")
                                    .arg(fieldsOfMark(*mark))
                                    .arg(mark->seconds, 0, 'f', 2)
                              : tr("Drag to scrub. The diamond beside a setting gives it a key.");
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void TimeRuler::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const KeyMark* mark = markAt(event->position());
    m_press = Press{.startSeconds = m_workspace.playback().seconds(),
                    .x = event->position().x(),
                    .mark = mark ? std::optional(*mark) : std::nullopt};
    m_workspace.playback().scrubTo(mark ? mark->seconds : std::min(timeAt(m_press->x), m_span));
}

void TimeRuler::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (!m_press) {
        setCursor(markAt(event->position()) ? Qt::SizeHorCursor : Qt::ArrowCursor);
    } else if (!m_press->mark) {
        m_workspace.playback().scrubTo(std::min(timeAt(x), m_span));
    } else if (m_press->movedTo || std::abs(x - m_press->x) >= QApplication::startDragDistance() / 2.0) {
        m_press->movedTo = timeAt(xOf(m_press->mark->seconds) + x - m_press->x);
        update();
    }
}

void TimeRuler::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_press)
        return;
    if (m_press->movedTo) {
        moveKeys(m_workspace, *m_press->mark, *m_press->movedTo);
        m_workspace.playback().scrubTo(*m_press->movedTo);
    }
    endPress();
}

void TimeRuler::endPress() {
    m_press.reset();
    takeScene();
}

void TimeRuler::keyPressEvent(QKeyEvent* event) {
    Playback& playback = m_workspace.playback();
    const int key = event->key();
    if (key == Qt::Key_Escape && m_press) {
        playback.scrubTo(m_press->startSeconds);
        endPress();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double steps = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10;
        playback.scrubTo(roundedTime(playback.seconds() +
                                     (key == Qt::Key_Left ? -steps : steps) / Playback::stepsPerSecond));
    } else if (const KeyMark* mark = markAtPlayhead();
               mark && !m_press && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        const KeyMark deleted = *mark;
        deleteKeys(m_workspace, deleted.fields, deleted.seconds);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void TimeRuler::contextMenuEvent(QContextMenuEvent* event) {
    const KeyMark* mark =
        event->reason() == QContextMenuEvent::Mouse ? markAt(event->pos()) : markAtPlayhead();
    if (!mark || m_press)
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& text, const std::vector<KeyedField>& fields) {
        menu->addAction(menuText(text), this, [this, fields, seconds = mark->seconds] {
            deleteKeys(m_workspace, fields, seconds);
        });
    };
    for (const KeyedField& field : mark->fields)
        offer(tr("Delete Key: %1").arg(field.info->label()), {field});
    if (mark->fields.size() > 1) {
        menu->addSeparator();
        offer(tr("Delete All These Keys"), mark->fields);
    }
    menu->popup(event->globalPos());
}

void TimeRuler::paintScale(QPainter& painter) const {
    QFont small = font();
    small.setPointSizeF(0.8 * small.pointSizeF());
    painter.setFont(small);
    const double tick = tickSeconds();
    for (int half = 0; half * tick / 2 <= m_span + keySpacingSeconds; ++half) {
        const double seconds = half * tick / 2;
        const int x = qRound(xOf(seconds));
        const bool isLabelled = half % 2 == 0;
        painter.fillRect(x, isLabelled ? 3 : 14, 1, isLabelled ? 14 : 3, theme::hover);
        const QString label = tr("%L1 s").arg(seconds, 0, 'g', 6);
        if (isLabelled && x + 4 + painter.fontMetrics().horizontalAdvance(label) < width()) {
            painter.setPen(theme::muted);
            painter.drawText(QRect(x + 4, 1, width(), 14), Qt::AlignLeft | Qt::AlignVCenter, label);
        }
    }
}

void TimeRuler::paintMarks(QPainter& painter) const {
    const KeyMark* current = markAtPlayhead();
    const bool isMoving = m_press && m_press->movedTo;
    for (const KeyMark& mark : m_marks) {
        const bool isLeftBehind = isMoving && mark.seconds == m_press->mark->seconds;
        paintDiamond(painter, QPointF(placeOfMark(mark.seconds)) + QPointF(0.5, 0.5),
                     isLeftBehind       ? theme::faint
                     : &mark == current ? theme::text
                                        : theme::accent);
    }
    if (!isMoving)
        return;
    const QPointF place = placeOfMark(*m_press->movedTo);
    paintDiamond(painter, place + QPointF(0.5, 0.5), theme::text);
    const QString label = tr("%L1 s").arg(*m_press->movedTo, 0, 'f', 2);
    const int extent = painter.fontMetrics().horizontalAdvance(label);
    const bool fitsRight = place.x() + 9 + extent < width();
    painter.setPen(theme::text);
    painter.drawText(QRectF(place.x() + (fitsRight ? 9 : -9 - extent), markRow - 7, extent + 1, 14),
                     Qt::AlignCenter, label);
}

void TimeRuler::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::sunken);
    painter.drawRoundedRect(rect(), theme::cornerRadius, theme::cornerRadius);

    if (m_workspace.toolbox().settings().isGrooming() && leavesRestPose(m_workspace.document())) {
        painter.setPen(theme::accent);
        painter.drawText(
            rect(), Qt::AlignCenter,
            fontMetrics().elidedText(tr("Rest pose, while you groom. Play or scrub to leave it."),
                                     Qt::ElideRight, width() - rulerInset));
        return;
    }
    const Playback& playback = m_workspace.playback();
    if (playback.length() > 0) {
        painter.setBrush(theme::control);
        painter.drawRoundedRect(
            QRectF(QPointF(xOf(0), markRow - 4), QPointF(xOf(playback.length()), markRow + 5)), 2, 2);
    }
    paintScale(painter);
    const int x = qRound(xOf(playback.seconds()));
    painter.fillRect(x, 0, 1, height(), theme::accent);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawPolygon(QPolygonF{QPointF(x - 4.5, 0), QPointF(x + 5.5, 0), QPointF(x + 0.5, 6)});
    paintMarks(painter);
}

} // namespace coif
