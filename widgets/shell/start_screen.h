#pragma once

#include <QWidget>

class QVBoxLayout;

namespace coif {

class FileActions;
class Workspace;

/// Ready scenes and recent projects, shown beside the viewport so that the default scene stays visible and
/// usable. The screen starts hidden, and closes once work begins.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen(Workspace& workspace, FileActions& files);

    /// The stored preference for showing the start screen at launch.
    static bool isWanted();
    static void setWanted(bool isWanted);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listRecentProjects();

    FileActions& m_files;
    QVBoxLayout* m_recent;
};

} // namespace coif
