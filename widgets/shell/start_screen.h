#pragma once

#include <QWidget>

class QVBoxLayout;

namespace coif {

class FileActions;
class Workspace;

/// Ready scenes and recent projects, beside the viewport so that the first scene is in view and at hand. It
/// starts hidden, and leaves once work begins.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen(Workspace& workspace, FileActions& files);

    /// Whether the editor opens with it. It is stored.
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
