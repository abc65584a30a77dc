#pragma once

#include <QWidget>

class QAction;
class QHBoxLayout;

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
    void addHeading(const char* icon, const QString& toolTip);
    void addWind();
    void addSun();

    Workspace& m_workspace;
    Viewport& m_viewport;
    QHBoxLayout* m_layout;
};

} // namespace coif
