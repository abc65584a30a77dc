#pragma once

#include <QWidget>

class QAction;
class QHBoxLayout;
class QLabel;

namespace coif {

class ViewActions;
class Viewport;
class Workspace;

/// The slim bar under the viewport: the hair's reset, the wind, the sun and the standard views.
class ViewportBar : public QWidget {
    Q_OBJECT

public:
    ViewportBar(Workspace& workspace, Viewport& viewport, const ViewActions& actions, QAction* resetHair);

private:
    QLabel* heading(const char* icon, const QString& toolTip) const;
    /// In Paint mode, where no wind blows, the map's legend takes the wind's place.
    void addWind();
    void addSun();

    Workspace& m_workspace;
    Viewport& m_viewport;
    QHBoxLayout* m_layout;
};

} // namespace coif
