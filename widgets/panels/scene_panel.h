#pragma once

#include <QWidget>

class QMenu;

namespace coif {

class Outliner;
class Workspace;

/// The outliner, what can be added to it, and the selected entity's settings.
class ScenePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScenePanel(Workspace& workspace);

    QMenu* addMenu() const { return m_addMenu; }
    Outliner* outliner() const { return m_outliner; }
    /// For the dock's title bar.
    QList<QWidget*> createButtons();

private:
    QMenu* m_addMenu;
    Outliner* m_outliner;
};

} // namespace coif
