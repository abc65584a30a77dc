#pragma once

#include <QApplication>
#include <QFileDialog>
#include <QScrollArea>
#include <QTest>
#include <QWindow>

/// A user's hands. Events enter at the window, so focus, shortcuts and what lies on top all take part.
namespace coif::test {

/// Generous, since a software renderer may share the machine with other tests.
inline constexpr int patienceMs = 120'000;

template <class Condition>
bool eventually(const Condition& condition) {
    return QTest::qWaitFor(condition, patienceMs);
}

#define EVENTUALLY(condition) QVERIFY2(coif::test::eventually([&] { return bool(condition); }), #condition)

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

/// Waits for the dialog and gives it the keyboard. Null if none opens.
template <class Dialog>
Dialog* dialog() {
    const auto current = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
    return eventually([&] { return current() != nullptr; }) && activate(current()) ? current() : nullptr;
}

/// Answers the file dialog that is opening.
inline bool pickFile(const QString& path) {
    if (!dialog<QFileDialog>())
        return false;
    type(path);
    // Past the list of completions, which has the keyboard.
    QTest::keyClick(QApplication::activeModalWidget()->focusWidget(), Qt::Key_Return);
    return true;
}

} // namespace coif::test
