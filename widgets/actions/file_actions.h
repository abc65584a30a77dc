#pragma once

#include "core/commands/session.h"

#include <QObject>
#include <QPointer>

#include <functional>

class QAction;
class QDialog;
class QMenu;

namespace coif {

class CardsDisplay;
class ExportActions;
class Job;
class MeshImportDialog;
class Workspace;
struct ReadyScene;

/// The File menu: what opens, saves and imports, around the ExportActions.
class FileActions : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    FileActions(QWidget& window, Workspace& workspace, CardsDisplay& cards, QMenu& menu);

    void askToOpen();
    void openReadyScene(const ReadyScene& scene);
    /// Puts these before Quit.
    void addActions(const QList<QAction*>& actions);

    /// Opens a project, or imports a mesh or a strand file, whichever it is.
    void openAny(const QString& path);
    /// One after another, each with its own questions.
    void openAll(const QStringList& paths);

    /// Offers to save unsaved work. Unless the user cancels or the save fails, calls `then`.
    void askBeforeDiscarding(const Then& then);

    /// Asks where the first missing mesh or strand file is now.
    void locateMissingFile();

private:
    /// Fills an empty session on a worker, and returns what to do once that is the editor's project.
    using Loader = std::function<Then(Session&, const Progress&)>;

    void askToSaveChanges(const Then& then);
    /// Asks before discarding. The present project stays, and can be edited, until the next has loaded.
    void loadProject(const QString& title, const Loader& load);
    void openProject(const QString& path);
    void importMesh(const QString& path);
    void replaceMesh(const QString& path);
    /// Reads it in the background, and lets `prepare` adjust the dialog before it opens.
    void showMeshDialog(const QString& path, const std::function<void(MeshImportDialog&)>& prepare);
    void importStrands(const QString& path);
    void save(const Then& then);
    void saveAs(const Then& then);
    void saveTo(const QString& path, const Then& then, OnConflict onConflict = OnConflict::Refuse);
    void askAboutConflict(const QString& file, const Then& then);
    void showImport(QDialog* dialog);
    void addNewActions(QMenu& menu);
    void fillRecentMenu(QMenu& menu);

    QWidget& m_window;
    Workspace& m_workspace;
    QMenu& m_menu;
    ExportActions* m_exports = nullptr;
    QAction* m_beforeQuit = nullptr;
    QStringList m_waiting;
    QPointer<Job> m_loading;
};

/// The project's name as the user sees it.
QString projectTitle(const QString& projectFile);
QString projectTitle(const Workspace& workspace);

} // namespace coif
