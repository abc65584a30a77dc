#pragma once

#include <QList>
#include <QObject>

class QAction;
class QMenu;

namespace coif {

class Workspace;

/// Actions on a whole map, on all frozen hair, on all partings or on all drawn flow of the selected groom.
class GroomActions : public QObject {
    Q_OBJECT

public:
    GroomActions(QWidget& window, Workspace& workspace, QMenu& menu);

    QList<QAction*> ofMap; ///< For the map that is being painted.
    QAction* newMap = nullptr;
    QAction* newSection = nullptr;
    QAction* deleteMap = nullptr;
    QAction* unfreeze = nullptr;
    QAction* removePartings = nullptr;
    QAction* removeFlow = nullptr;

private:
    void addNamedMapActions(QWidget& window, QMenu& menu);
    void addMapActions(QWidget& window, QMenu& menu);
    void showState();

    Workspace& m_workspace;
    QAction* m_clearMap = nullptr;
};

} // namespace coif
