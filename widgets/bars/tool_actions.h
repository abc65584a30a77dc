#pragma once

#include "widgets/model/session/toolbox.h"

#include <QList>
#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace coif {

class GuideActions;
class Viewport;
class Workspace;

/// The modes, the brushes and their switches, for the Tools menu, the tool strip and the options bar.
class ToolActions : public QObject {
    Q_OBJECT

public:
    ToolActions(Workspace& workspace, Viewport& viewport, QMenu& menu);

    /// A brush, or another of the tools that a mode has to choose from.
    struct Choice {
        ToolMode mode;
        QAction* action;
        std::function<bool(const ToolSettings&)> isChosen;
    };

    /// The name of the chosen brush or tool, or else of the mode.
    QString title() const;

    QList<QAction*> modes; ///< Indexed by ToolMode.
    QList<Choice> choices; ///< In the order of the menu.
    GuideActions* selection = nullptr;
    QAction* smaller = nullptr;
    QAction* larger = nullptr;
    QAction* mirror = nullptr;
    QAction* pressure = nullptr;
    QAction* sphere = nullptr;
    QAction* through = nullptr;
    QAction* guides = nullptr;
    QAction* hair = nullptr;

private:
    void addModes(QMenu& menu);
    QAction* addChoice(QMenu& menu, ToolMode mode, const QString& text, std::function<void(Toolbox&)> choose,
                       std::function<bool(const ToolSettings&)> isChosen);
    void addBrushes(QMenu& menu, BrushTarget target);
    void addShapes(QMenu& menu);
    void addGuideTools(QMenu& menu);
    void stepChoice(int by);
    void addBrushKeys(QMenu& menu);
    void addSwitches(QMenu& menu);
    void showSettings();

    Workspace& m_workspace;
    QList<std::pair<QAction*, bool (*)(const ToolSettings&)>> m_brushKeys; ///< Each with when it applies.
};

} // namespace coif
