#include "widgets/actions/file_actions.h"

#include "core/io/meshes/mesh_import.h"
#include "core/io/strand_files.h"
#include "widgets/actions/export_actions.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/dialogs/mesh_import_dialog.h"
#include "widgets/dialogs/strand_import_dialog.h"
#include "widgets/model/edits/lighting_edits.h"
#include "widgets/model/edits/ready_scenes.h"
#include "widgets/model/edits/scene_edits.h"
#include "widgets/model/files/missing_files.h"
#include "widgets/model/files/recent_projects.h"
#include "widgets/viewport/reference_picture.h"

#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace coif {
namespace {

bool isProject(const QString& path) {
    return path.endsWith(".coif", Qt::CaseInsensitive) || QFileInfo(path).isDir();
}

/// The first unused path of "name 2.coif", "name 3.coif"... in the folder of `file`.
QString freeProjectBeside(const QString& file) {
    const QFileInfo taken(file);
    for (int number = 2;; ++number) {
        QString path = taken.dir().filePath(taken.completeBaseName() + QString(" %1.coif").arg(number));
        if (!QFileInfo::exists(path))
            return path;
    }
}

QString filterFor(InputFile::Use use) {
    using enum InputFile::Use;
    return use == Mesh        ? meshFilter()
           : use == Sky       ? skyFilter()
           : use == Reference ? referenceFilter()
                              : sourceFilter();
}

bool opensAsStrands(const QString& path) {
    return isStrandFile(path) && !holdsOnlyMeshes(path);
}

} // namespace

FileActions::FileActions(QWidget& window, Workspace& workspace, CardsDisplay& cards, QMenu& menu)
    : QObject(&window), m_window(window), m_workspace(workspace), m_menu(menu) {
    connect(&workspace, &Workspace::restarted, this, [this] { ++m_projectNumber; });
    const auto addFileAction = [&](const char* name, const QString& text, const QKeySequence& key,
                                   const FilePrompt& prompt, void (FileActions::*open)(const QString&)) {
        return named(name, menu.addAction(text, key, this, [this, prompt, open] {
            askForFile(&m_window, prompt, {}, std::bind_front(open, this));
        }));
    };

    addNewActions(menu);
    named("open", menu.addAction(tr("&Open…"), QKeySequence::Open, this, &FileActions::askToOpen));
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    menu.addSeparator();
    named("save", menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] { save([] {}); }));
    named("saveAs",
          menu.addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { saveAs([] {}); }));
    menu.addSeparator();
    addFileAction("importMesh", tr("Import &Mesh…"), Qt::CTRL | Qt::Key_I, {tr("Import Mesh"), meshFilter()},
                  &FileActions::importMesh);
    addFileAction("importStrands", tr("Import S&trands…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
                  {tr("Import Strands"), strandFilter()}, &FileActions::importStrands);
    QAction* replace = addFileAction("replaceMesh", tr("Re&place Mesh…"), {},
                                     {tr("Replace Mesh"), meshFilter()}, &FileActions::replaceMesh);
    named("reloadFiles", menu.addAction(tr("Re&load Changed Files"), Qt::CTRL | Qt::Key_R, &workspace,
                                        &Workspace::reloadFiles));
    menu.addSeparator();
    connect(&workspace, &Workspace::changed, replace,
            [this, replace] { replace->setEnabled(m_workspace.selectedEntity() != nullptr); });
    m_exports = new ExportActions(window, workspace, cards, menu);
    menu.addSeparator();
    m_beforeQuit = menu.addSeparator();
    named("quit", menu.addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, &window, &QWidget::close))
        ->setMenuRole(QAction::QuitRole);
}

void FileActions::addActions(const QList<QAction*>& actions) {
    m_menu.insertActions(m_beforeQuit, actions);
}

void FileActions::addNewActions(QMenu& menu) {
    named("new", menu.addAction(tr("&New"), QKeySequence::New, this,
                                [this] { askBeforeDiscarding([this] { loadDefaultScene(m_workspace); }); }));
    QMenu* scenes = menu.addMenu(tr("Ne&w Scene"));
    for (const ReadyScene& scene : readyScenes())
        named("scene " + scene.name,
              scenes->addAction(scene.label, this, [this, scene] { openReadyScene(scene); }));
    scenes->addSeparator();
    named("emptyScene", scenes->addAction(tr("Empty"), this, [this] {
        askBeforeDiscarding([this] {
            m_workspace.queue().startOver([](EditTurn& turn) { turn.workspace().session().clear(); });
        });
    }));
}

void FileActions::askToOpen() {
    askForFile(&m_window, {tr("Open"), openableFilter()}, {}, std::bind_front(&FileActions::openAny, this));
}

void FileActions::openReadyScene(const ReadyScene& scene) {
    loadProject(Text::tr("Making the scene"), [scene](Session& session, const Progress& progress) {
        buildReadyScene(session, scene, progress);
        return [] {};
    });
}

void FileActions::openAny(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    if (isProject(absolute))
        openProject(absolute);
    else if (isSkyFile(absolute))
        lightWithSky(m_workspace, absolute);
    else if (isReferenceFile(absolute))
        Q_EMIT pictureOpened(absolute);
    else if (opensAsStrands(absolute))
        importStrands(absolute);
    else
        importMesh(absolute);
}

void FileActions::openAll(const QStringList& paths) {
    m_waiting = paths;
    // Open a sky and a reference at once: the other files are chained through their import dialogs, and these
    // have none.
    for (const auto isOfKind : {isSkyFile, isReferenceFile}) {
        if (const auto picture = std::ranges::find_if(paths, isOfKind); picture != paths.end())
            openAny(*picture);
        m_waiting.removeIf(isOfKind);
    }
    // Meshes first, so that strands dropped with their head can go on it.
    std::ranges::stable_partition(m_waiting, std::not_fn(opensAsStrands));
    if (!m_waiting.isEmpty())
        openAny(m_waiting.takeFirst());
}

void FileActions::askBeforeDiscarding(const Then& then) {
    m_workspace.queue().whenProjectMayClose(this, [this, then] {
        if (m_workspace.session().isModified())
            askToSaveChanges(then);
        else
            then();
    });
}

void FileActions::askToSaveChanges(const Then& then) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Changes"),
                                tr("Save the changes to “%1”?").arg(projectTitle(m_workspace)),
                                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Save);
    connect(box, &QDialog::finished, this, [this, box, then] {
        const QMessageBox::StandardButton answer = box->standardButton(box->clickedButton());
        if (answer != QMessageBox::Save && answer != QMessageBox::Discard)
            return;
        // Stop running scripts, whose further edits would make this question reappear endlessly.
        m_workspace.queue().cancelProjectJobs();
        // Edits made while the file is being written are not saved, so check again afterwards.
        if (answer == QMessageBox::Save)
            save([this, then] { askBeforeDiscarding(then); });
        else
            m_workspace.queue().whenProjectMayClose(this, then);
    });
    box->open();
}

void FileActions::locateMissingFile() {
    const std::optional<InputFile> missing = firstMissingFile(m_workspace.document());
    if (!missing) {
        // The file has been restored since the notice appeared.
        m_workspace.frameWhenGrown();
        return;
    }
    const QString project = m_workspace.session().projectPath();
    askForFile(
        &m_window, {tr("Locate “%1”").arg(QFileInfo(missing->path).fileName()), filterFor(missing->use)},
        project.isEmpty() ? QString() : QFileInfo(project).path(),
        [this, lost = missing->path](const QString& found) { relocateFile(m_workspace, lost, found); });
}

void FileActions::openProject(const QString& path) {
    loadProject(tr("Opening"), [this, path](Session& session, const Progress&) {
        return [this, warnings = session.open(path)] {
            rememberProject(m_workspace.session().projectPath());
            m_workspace.announce(Severity::Done, tr("Opened %1").arg(projectTitle(m_workspace)));
            m_workspace.announce(Severity::Warning, warnings.join('\n'));
        };
    });
}

void FileActions::loadProject(const QString& title, const Loader& load) {
    askBeforeDiscarding([this, title, load] {
        const auto work = [this, title, load, givenUp = m_workspace.document()](const Progress& progress) {
            const auto loaded = std::make_shared<Session>();
            const auto switchOver = [this, title, load, givenUp, loaded, done = load(*loaded, progress)] {
                // If the user edited during the load, ask about saving again. That save may change the file
                // that was just read, so load it again too.
                if (m_workspace.document() != givenUp) {
                    loadProject(title, load);
                    return;
                }
                m_workspace.queue().startOver([loaded, done](EditTurn& turn) {
                    turn.workspace().session().takeProjectOf(*loaded);
                    done();
                });
            };
            return [this, switchOver, &progress] {
                if (!progress.isCancelled())
                    m_workspace.queue().whenProjectMayClose(this, switchOver);
            };
        };
        if (m_loading)
            m_loading->cancel();
        m_loading = m_workspace.queue().tieToProject(m_workspace.start(title, this, work));
    });
}

void FileActions::showMeshDialog(const QString& path, std::optional<EntityId> hairHost,
                                 const std::function<void(MeshImportDialog&)>& prepare) {
    m_workspace.start(tr("Reading the mesh"), this,
                      [this, path, hairHost, prepare, document = m_workspace.document(),
                       &grower = m_workspace.session().grower()](const Progress& progress) {
                          const MeshProbe probe = probeNewMesh(grower, path, progress);
                          const std::optional<HairHost> host =
                              hairHost
                                  ? probeHairHost(grower, document, *document.find(*hairHost), path, progress)
                                  : std::nullopt;
                          return [this, prepare, probe, host] {
                              auto* dialog = new MeshImportDialog(&m_window, m_workspace, probe);
                              if (host)
                                  dialog->offerAsHair(*host);
                              prepare(*dialog);
                              showImport(dialog);
                          };
                      });
}

void FileActions::importMesh(const QString& path) {
    const Entity* selected = m_workspace.selectedEntity();
    const bool hasSkin = selected && selected->mesh;
    showMeshDialog(path, hasSkin ? std::optional(selected->id) : std::nullopt,
                   [this](MeshImportDialog& dialog) {
                       if (std::ranges::any_of(m_waiting, opensAsStrands))
                           dialog.suggestNoPreset();
                   });
}

void FileActions::replaceMesh(const QString& path) {
    showMeshDialog(path, std::nullopt,
                   [entity = m_workspace.selectedName().entity](MeshImportDialog& dialog) {
                       dialog.replaceMeshOf(entity);
                   });
}

void FileActions::importStrands(const QString& path) {
    m_workspace.start(tr("Reading the strands"), this, [this, path](const Progress& progress) {
        return [this, probe = probeStrands(path, progress)] {
            showImport(new StrandImportDialog(&m_window, m_workspace, probe));
        };
    });
}

void FileActions::showImport(QDialog* dialog) {
    connect(
        dialog, &QDialog::finished, this,
        [this, rest = std::exchange(m_waiting, {})](int result) {
            if (result == QDialog::Accepted)
                openAll(rest);
        },
        Qt::QueuedConnection);
    dialog->open();
}

void FileActions::save(const Then& then) {
    if (const QString path = m_workspace.session().projectPath(); path.isEmpty())
        saveAs(then);
    else
        saveTo(path, m_projectNumber, then);
}

void FileActions::saveAs(const Then& then) {
    const QString path = m_workspace.session().projectPath();
    askForFile(&m_window, {tr("Save As"), projectFilter(), FileUse::Write, "coif"},
               path.isEmpty() ? projectTitle(m_workspace) + ".coif" : path,
               [this, then, project = m_projectNumber](const QString& chosen) {
                   if (isProject(chosen)) {
                       saveTo(chosen, project, then);
                       return;
                   }
                   // The dialog took the end of a name such as "bob v1.2" for an extension.
                   const QString completed = chosen + ".coif";
                   confirmOverwrite(&m_window, completed,
                                    [this, completed, project, then] { saveTo(completed, project, then); });
               });
}

void FileActions::saveTo(const QString& path, int project, const Then& then, OnConflict onConflict) {
    const auto work = [this, path, then, onConflict,
                       &session = m_workspace.session()](const Progress&) -> Job::Continuation {
        const QString before = session.projectPath();
        try {
            session.save(path, onConflict);
        } catch (const SaveConflict&) {
            return [this, before, then] { askAboutConflict(before, then); };
        }
        return [this, path, then, before] {
            m_exports->projectWasSaved(before);
            m_workspace.refresh();
            rememberProject(m_workspace.session().projectPath());
            m_workspace.announce(Severity::Done, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            then();
        };
    };
    const auto refuse = [this] {
        m_workspace.announce(Severity::Error,
                             tr("Nothing was saved, since another project was opened meanwhile."));
    };
    if (project != m_projectNumber) {
        refuse();
        return;
    }
    const auto start = [this, work] {
        m_workspace.playback().store();
        m_workspace.queue().keepProjectOpenDuring(m_workspace.start(tr("Saving"), this, work));
    };
    m_workspace.queue().whenIdle(this, start, refuse);
}

void FileActions::askAboutConflict(const QString& file, const Then& then) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("Changed by Another Program"),
        tr("Another program has changed “%1” since you opened or saved it.\n\n"
           "Keep Both saves your work beside it as “%2”. Replace discards the other program's changes.")
            .arg(QFileInfo(file).fileName(), QFileInfo(freeProjectBeside(file)).fileName()),
        QMessageBox::Cancel, &m_window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(box->addButton(tr("Keep Both"), QMessageBox::AcceptRole));
    box->addButton(Text::tr("Replace"), QMessageBox::DestructiveRole);
    connect(box, &QDialog::finished, this, [this, box, file, then, project = m_projectNumber] {
        const QMessageBox::ButtonRole answer = box->buttonRole(box->clickedButton());
        if (answer == QMessageBox::AcceptRole)
            saveTo(freeProjectBeside(file), project, then);
        else if (answer == QMessageBox::DestructiveRole)
            saveTo(file, project, then, OnConflict::Replace);
    });
    box->open();
}

void FileActions::fillRecentMenu(QMenu& menu) {
    menu.clear();
    const QStringList recent = recentProjects();
    for (const QString& path : recent)
        menu.addAction(menuText(QDir::toNativeSeparators(path)), this, [this, path] { openAny(path); });
    menu.addSeparator();
    menu.addAction(tr("Clear the List"), this, &forgetRecentProjects)->setEnabled(!recent.isEmpty());
}

QString projectTitle(const QString& projectFile) {
    const QFileInfo file(projectFile);
    if (file.filePath().isEmpty())
        return FileActions::tr("Untitled");
    // A project that is a folder goes by the folder's name.
    return file.fileName() == "scene.coif" ? file.dir().dirName() : file.completeBaseName();
}

QString projectTitle(const Workspace& workspace) {
    return projectTitle(workspace.session().projectPath());
}

} // namespace coif
