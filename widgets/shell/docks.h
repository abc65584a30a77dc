#pragma once

#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace coif {

/// The panels around the viewport: their items in the Window menu, the keyboard's way through them, and their
/// places from one run to the next.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, QMenu& menu);

    /// With a title bar that ends in `buttons`.
    QDockWidget* add(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel,
                     const QList<QWidget*>& buttons);
    /// On the right, behind the others of its kind.
    QDockWidget* addTab(const char* name, const QString& title, QWidget* panel);

    /// Call it once all are added: what they are like then is what Reset Layout brings back.
    void restore();
    void store() const;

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
/// Opens it, in front of the other tabs.
void bringForward(QDockWidget& dock);

} // namespace coif
