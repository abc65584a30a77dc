#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace coif {

class Viewport;

/// What the View menu and the viewport's bar both offer.
class ViewActions : public QObject {
    Q_OBJECT

public:
    ViewActions(Viewport& viewport, QMenu& menu);

    QAction* play;
    QAction* reset;
    QAction* frame;
    QList<QAction*> sides;
    QMenu* display; ///< The debug views, and whether lamps show.

private:
    void addDisplayChoices(Viewport& viewport);
    void addRasterChoice(Viewport& viewport, QMenu& menu);
};

} // namespace coif
