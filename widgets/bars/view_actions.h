#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace coif {

class CardsDisplay;
class Viewport;
class Workspace;

/// What the View menu and the viewport's bar both offer.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(QWidget& window, Workspace& workspace, Viewport& viewport, QMenu& menu);

    QAction* frame;
    QList<QAction*> sides;
    QAction* orthographic;
    QMenu* display; ///< The debug views, and whether lamps and cards show.

private:
    void addReferenceActions(QWidget& window, Workspace& workspace, Viewport& viewport, QMenu& menu);
    void addDisplayChoices(Viewport& viewport);
    void addCardChoices(CardsDisplay& cards, QMenu& menu);
    void addRasterChoice(Viewport& viewport, QMenu& menu);
};

} // namespace coif
