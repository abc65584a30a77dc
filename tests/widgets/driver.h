#pragma once

#include <QApplication>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

/// A user's hands. Events enter at the window, so focus, shortcuts and what lies on top all take part.
namespace coif::test {

inline QWindow* windowOf(const QWidget* widget) {
    return widget->window()->windowHandle();
}

inline bool activate(QWidget* window) {
    if (!QTest::qWaitForWindowExposed(window))
        return false;
    window->activateWindow();
    return QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == windowOf(window); });
}

/// Scrolls the widget into view, and gives the point (its middle unless told) in its window.
inline QPoint reach(QWidget* widget, std::optional<QPoint> point = {}) {
    QCoreApplication::processEvents();
    for (QWidget* ancestor = widget; ancestor; ancestor = ancestor->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(ancestor))
            area->ensureWidgetVisible(widget);
    }
    return widget->mapTo(widget->window(), point.value_or(widget->rect().center()));
}

inline void click(QWidget* widget, std::optional<QPoint> point = {}) {
    QTest::mouseClick(windowOf(widget), Qt::LeftButton, {}, reach(widget, point));
}

inline void drag(QWindow* window, QPoint from, QPoint by, Qt::MouseButton button = Qt::LeftButton,
                 Qt::KeyboardModifiers modifiers = {}) {
    constexpr int steps = 8;
    QTest::mousePress(window, button, modifiers, from);
    for (int step = 1; step <= steps; ++step)
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, from + by * step / steps);
    QTest::mouseRelease(window, button, modifiers, from + by);
}

inline void drag(QWidget* widget, int pixels, Qt::KeyboardModifiers modifiers = {}) {
    drag(windowOf(widget), reach(widget), {pixels, 0}, Qt::LeftButton, modifiers);
}

inline void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
}

/// Replaces the focused field's text.
inline void type(const QString& text) {
    press(Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text)
        QTest::sendKeyEvent(QTest::Click, QGuiApplication::focusWindow(), Qt::Key_unknown, character, {});
}

inline void enter(QWidget* field, const QString& text) {
    click(field);
    type(text);
    press(Qt::Key_Return);
}

} // namespace coif::test
