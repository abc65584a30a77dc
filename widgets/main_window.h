#pragma once

#include <QMainWindow>

#include <memory>

namespace coif {

class Autosave;
class Docks;
class FileActions;
class Gpu;
class MessageArea;
class Shortcuts;
class StartScreen;
class StatusLine;
class Viewport;
class Workspace;
struct Document;

/// The viewport, with the menus and docks around it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The workspace must outlive the window.
    MainWindow(Workspace& workspace, const Gpu& gpu);
    ~MainWindow() override;

    /// Opens `file`: a project, a mesh or a strand file, or the default scene if empty. With a
    /// `recoveryFolder`, unsaved work is autosaved there, and copies left by a crashed editor are offered
    /// first.
    void start(const QString& file, const QString& recoveryFolder = {});
    void showStartScreen();

    Viewport& viewport() const { return *m_viewport; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addCentre(const Gpu& gpu, QMenu& viewMenu, QMenu& toolMenu, QMenu& animationMenu);
    void addHistoryActions(QMenu& editMenu);
    void addSceneDocks(const Gpu& gpu, QMenu& editMenu);
    void addSettingDocks(const Gpu& gpu, QMenu& editMenu, QMenu& viewMenu);
    void addLayersDock();
    void addConsoleDock(QMenu& editMenu);
    void addPreferenceActions(QMenu& editMenu);
    void addHelpActions(QMenu& helpMenu, const Gpu& gpu);
    void openDropped(const QStringList& paths);
    void showTitle();

    Workspace& m_workspace;
    Viewport* m_viewport;
    MessageArea* m_messages;
    Docks* m_docks = nullptr;
    StartScreen* m_start = nullptr;
    StatusLine* m_status = nullptr;
    std::unique_ptr<Shortcuts> m_shortcuts;
    FileActions* m_files = nullptr;
    Autosave* m_autosave = nullptr;
    std::unique_ptr<Document> m_agreedToClose; ///< The document as it was when the user agreed to close.
};

} // namespace coif
