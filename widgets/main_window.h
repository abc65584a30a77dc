#pragma once

#include <QMainWindow>

namespace coif {

class Autosave;
class Banner;
class FileActions;
class Gpu;
class Viewport;
class Workspace;

/// The viewport, with the menus and docks around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    MainWindow(Workspace& workspace, const Gpu& gpu);
    ~MainWindow() override;

    /// A project, a mesh or a strand file; empty for the default scene. With a `recoveryFolder`, unsaved work
    /// is copied there, and what a dead editor left there is offered first.
    void start(const QString& file, const QString& recoveryFolder = {});

    Viewport& viewport() const { return *m_viewport; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre(QMenu& viewMenu, QMenu& toolMenu, QMenu& animationMenu);
    void addMessages(const Gpu& gpu);
    void addHistoryActions(QMenu& editMenu);
    void addSceneDocks(const Gpu& gpu, QMenu& editMenu, QMenu& windowMenu);
    void addSettingDocks(const Gpu& gpu, QMenu& editMenu, QMenu& windowMenu);
    void addLayersDock(QMenu& windowMenu);
    QDockWidget* addDock(const char* name, const QString& title, Qt::DockWidgetArea area, QWidget* panel,
                         QMenu& windowMenu);
    void restoreLayout(QMenu& windowMenu);
    void openDropped(const QStringList& paths);
    void showTitle();

    Workspace& m_workspace;
    Viewport* m_viewport;
    Banner* m_notice;
    Banner* m_problems;
    FileActions* m_files = nullptr;
    Autosave* m_autosave = nullptr;

    QStringList m_shownProblems;
    bool m_mayClose = false;
};

} // namespace coif
