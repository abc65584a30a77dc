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

/// The File menu: the actions that open, save and import, and the ExportActions.
class FileActions : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    FileActions(QWidget& window, Workspace& workspace, CardsDisplay& cards, QMenu& menu);

    void askToOpen();
    void openReadyScene(const ReadyScene& scene);
    /// Inserts the actions into the menu, above Quit.
    void addActions(const QList<QAction*>& actions);

    /// Opens a project, or imports a mesh, a strand file or a picture, whichever it is.
    void openAny(const QString& path);
    /// Opens the files one after another, each with its own import dialog.
    void openAll(const QStringList& paths);

    /// Offers to save unsaved work. Unless the user cancels or the save fails, calls `then`.
    void askBeforeDiscarding(const Then& then);

    /// Asks where the first missing file is now.
    void locateMissingFile();

Q_SIGNALS:
    /// A picture that is no sky has been opened or dropped.
    void pictureOpened(const QString& path);

private:
    /// Loads a project into an empty session on a worker thread. Returns a function to call once the editor
    /// has switched to that project.
    using Loader = std::function<Then(Session&, const Progress&)>;

    void askToSaveChanges(const Then& then);
    /// Asks before discarding. The present project stays, and can be edited, until the next has loaded.
    void loadProject(const QString& title, const Loader& load);
    void openProject(const QString& path);
    void importMesh(const QString& path);
    void replaceMesh(const QString& path);
    /// Reads the mesh in the background, then opens the import dialog, which `prepare` may adjust first.
    /// With a `hairHost`, it offers to grow the mesh as hair on that.
    void showMeshDialog(const QString& path, std::optional<EntityId> hairHost,
                        const std::function<void(MeshImportDialog&)>& prepare);
    void importStrands(const QString& path);
    void save(const Then& then);
    void saveAs(const Then& then);
    /// `project` is the `m_projectNumber` at which the user asked: a dialog may outlast its project.
    void saveTo(const QString& path, int project, const Then& then,
                OnConflict onConflict = OnConflict::Refuse);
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
    int m_projectNumber = 0; ///< Counts the projects that have been started.
};

/// The project's name as the user sees it.
QString projectTitle(const QString& projectFile);
QString projectTitle(const Workspace& workspace);

} // namespace coif
