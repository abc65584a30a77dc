#pragma once

#include <QList>
#include <QObject>

#include <utility>

class QAction;
class QMenu;

namespace coif {

struct Brush;
class Viewport;
class Workspace;

/// The modes, the brushes and their switches, for the Tools menu, the tool strip and the options bar.
class ToolActions : public QObject {
    Q_OBJECT

public:
    ToolActions(Workspace& workspace, Viewport& viewport, QMenu& menu);

    QList<QAction*> modes;                            ///< Indexed by ToolMode.
    QList<std::pair<const Brush*, QAction*>> brushes; ///< In the order of the menu.
    QAction* smaller = nullptr;
    QAction* larger = nullptr;
    QAction* mirror = nullptr;
    QAction* pressure = nullptr;
    QAction* sphere = nullptr;
    QAction* guides = nullptr;
    QAction* hair = nullptr;

private:
    void addModes(QMenu& menu);
    void addBrushes(QMenu& menu);
    void addBrushKeys(QMenu& menu);
    void addSwitches(QMenu& menu);
    void showSettings();

    Workspace& m_workspace;
    QList<QAction*> m_brushKeys;
};

} // namespace coif
