#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace coif {

/// The panels around the viewport: their items in the Window menu, keyboard navigation between them, and
/// their saved layout.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, QMenu& menu);

    /// With a title bar that ends in `buttons`.
    QDockWidget* add(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel,
                     const QList<QWidget*>& buttons);
    /// Adds a dock on the right, as a tab behind the other tabbed docks.
    QDockWidget* addTab(const char* name, const QString& title, QWidget* panel);

    /// Restores the saved layout. Call it after adding all docks: Reset Layout returns to their state before
    /// this call.
    void restore();
    void store() const;

Q_SIGNALS:
    void layoutReset();

private:
    QDockWidget* create(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel);
    void moveFocus(int step);

    QMainWindow& m_window;
    QMenu& m_menu;
    QList<QDockWidget*> m_docks;
    QDockWidget* m_firstTab = nullptr;
};

/// The dock that a panel, or a part of one, is in.
QDockWidget& dockOf(const QWidget& widget);
/// Shows the dock, in front of the other tabs.
void bringForward(QDockWidget& dock);

} // namespace coif
