#include "widgets/main_window.h"

#include "widgets/actions/file_actions.h"
#include "widgets/actions/groom_actions.h"
#include "widgets/actions/recovery_offer.h"
#include "widgets/bars/camera_keys.h"
#include "widgets/bars/options_bar.h"
#include "widgets/bars/tool_actions.h"
#include "widgets/bars/tool_strip.h"
#include "widgets/bars/view_actions.h"
#include "widgets/bars/viewport_bar.h"
#include "widgets/budget/benchmark_panel.h"
#include "widgets/controls/basics.h"
#include "widgets/controls/prompts.h"
#include "widgets/model/edits/scene_edits.h"
#include "widgets/model/files/autosave.h"
#include "widgets/model/files/file_watcher.h"
#include "widgets/model/session/tool_memory.h"
#include "widgets/panels/capture_panel.h"
#include "widgets/panels/environment_panel.h"
#include "widgets/panels/groom_panel.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/panels/modifier_panel.h"
#include "widgets/panels/outliner.h"
#include "widgets/panels/presets/preset_browser.h"
#include "widgets/panels/presets/thumbnails.h"
#include "widgets/panels/scene_panel.h"
#include "widgets/shell/console_panel.h"
#include "widgets/shell/docks.h"
#include "widgets/shell/message_area.h"
#include "widgets/shell/preferences_dialog.h"
#include "widgets/shell/search_entries.h"
#include "widgets/shell/shortcuts.h"
#include "widgets/shell/shortcuts_dialog.h"
#include "widgets/shell/start_screen.h"
#include "widgets/shell/status_line.h"
#include "widgets/timeline/animation_actions.h"
#include "widgets/timeline/timeline_bar.h"
#include "widgets/viewport/resize_guard.h"
#include "widgets/viewport/tool_hint.h"
#include "widgets/viewport/viewport.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QScrollArea>
#include <QToolButton>

namespace coif {
namespace {

/// Thumbnails share the GPU with the viewport, so they wait for the user's own jobs. On a software device
/// they also wait until the view is still, has enough samples, and no brush is active.
void paceThumbnails(Thumbnails& thumbnails, const Workspace& workspace, const Viewport& viewport,
                    const Gpu& gpu) {
    const auto viewIsReady = std::make_shared<bool>(false);
    const auto isBrushing = [&workspace, &gpu] {
        return gpu.isSoftware() && workspace.toolbox().settings().mode != ToolMode::View;
    };
    const auto pace = [&thumbnails, &workspace, viewIsReady, isBrushing] {
        thumbnails.allowRendering(*viewIsReady && !workspace.unfinishedJob() && !isBrushing());
    };
    const auto setViewReady = [pace, viewIsReady](bool isReady) {
        *viewIsReady = isReady;
        pace();
    };
    QObject::connect(
        &viewport, &Viewport::drawn, &thumbnails, [setViewReady, &gpu](const ViewportStatus& status) {
            constexpr int presentableSamples = 3;
            setViewReady(!gpu.isSoftware() || status.samples >= presentableSamples || !status.wantsFrame);
        });
    QObject::connect(&workspace.toolbox(), &Toolbox::modeChanged, &thumbnails, pace);
    QObject::connect(&viewport, &Viewport::cameraMoved, &thumbnails, [setViewReady] { setViewReady(false); });
    QObject::connect(&workspace, &Workspace::sceneGrown, &thumbnails,
                     [setViewReady] { setViewReady(false); });
    QObject::connect(&workspace, &Workspace::jobStarted, &thumbnails, [pace, &thumbnails](const Job* job) {
        pace();
        QObject::connect(job, &Job::ended, &thumbnails, pace);
    });
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, const Gpu& gpu)
    : m_workspace(workspace), m_viewport(new Viewport(workspace, gpu)),
      m_messages(new MessageArea(workspace, *m_viewport, gpu)) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    m_files = new FileActions(*this, workspace, m_viewport->cards(), *menuBar()->addMenu(tr("&File")));
    QMenu& editMenu = *menuBar()->addMenu(tr("&Edit"));
    QMenu& toolMenu = *menuBar()->addMenu(tr("&Tools"));
    QMenu& animationMenu = *menuBar()->addMenu(tr("A&nimation"));
    QMenu& viewMenu = *menuBar()->addMenu(tr("&View"));
    m_docks = new Docks(*this, *menuBar()->addMenu(tr("&Window")));
    addHistoryActions(editMenu);
    addCentre(gpu, viewMenu, toolMenu, animationMenu);
    addSceneDocks(gpu, editMenu);
    addSettingDocks(gpu, editMenu, viewMenu);
    addLayersDock();
    addConsoleDock(editMenu);
    addPreferenceActions(editMenu);
    addHelpActions(*menuBar()->addMenu(tr("&Help")), gpu);
    menuBar()->insertMenu(toolMenu.menuAction(), findChild<ScenePanel*>()->addMenu());
    m_docks->restore();
    m_shortcuts = std::make_unique<Shortcuts>(*menuBar());
    workspace.toolbox().change(restoreTools);
    new FileWatcher(workspace, this);

    connect(m_messages, &MessageArea::locatingWanted, m_files, &FileActions::locateMissingFile);
    connect(m_files, &FileActions::pictureOpened, this,
            [this](const QString& path) { placeReference(m_workspace, path, m_viewport->shot()); });
    connect(m_viewport, &Viewport::filesDropped, this, &MainWindow::openDropped);
    connect(&workspace, &Workspace::changed, this, &MainWindow::showTitle);
    workspace.refresh();
}

MainWindow::~MainWindow() {
    // Stop jobs and signals, so that no panel is notified of a change while it is being destroyed.
    m_workspace.stopJobs();
    m_workspace.disconnect();
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        disconnect(dock, &QDockWidget::visibilityChanged, nullptr, nullptr);
}

void MainWindow::start(const QString& file, const QString& recoveryFolder) {
    // Load the default scene even if a file is given, so that a failed open leaves something to work with.
    loadDefaultScene(m_workspace);
    const auto openFile = [this, file] {
        if (!file.isEmpty())
            m_files->openAny(file);
    };
    if (recoveryFolder.isEmpty()) {
        openFile();
        return;
    }
    m_autosave = new Autosave(m_workspace, recoveryFolder, this);
    offerRecovery(*this, *m_autosave, RecoveryCopy::claimAbandoned(recoveryFolder), openFile);
}

void MainWindow::showStartScreen() {
    m_start->show();
}

void MainWindow::addCentre(const Gpu& gpu, QMenu& viewMenu, QMenu& toolMenu, QMenu& animationMenu) {
    auto* centre = new QWidget;
    centre->setFocusPolicy(Qt::StrongFocus);
    centre->setAccessibleName(tr("Viewport"));
    centre->setAccessibleDescription(tr("The arrow keys orbit, and with Shift pan. Plus and minus zoom."));
    new CameraKeys(*centre, *m_viewport, m_workspace.toolbox());
    QWidget* container = createWindowContainer(m_viewport);
    new ResizeGuard(container);
    container->setMinimumSize(240, 160);
    container->setFocusPolicy(Qt::NoFocus);
    // As a click anywhere else would, this ends the typing in a field and frees the keys for shortcuts.
    connect(m_viewport, &Viewport::pressed, centre, [centre] {
        centre->activateWindow();
        centre->setFocus();
    });

    const auto* tools = new ToolActions(m_workspace, *m_viewport, toolMenu);
    const auto* paintAndSculpt = new GroomActions(*this, m_workspace, toolMenu);
    const auto* animation = new AnimationActions(m_workspace, *m_viewport, animationMenu);
    m_start = new StartScreen(m_workspace, *m_files);
    auto* middle = new QHBoxLayout;
    middle->addWidget(createToolStrip(m_workspace.toolbox(), *tools));
    middle->addWidget(m_start);
    middle->addWidget(container, 1);

    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_messages);
    layout->addWidget(new OptionsBar(m_workspace, *tools, *paintAndSculpt, *animation));
    layout->addLayout(middle, 1);
    layout->addWidget(new TimelineBar(m_workspace, *animation));
    layout->addWidget(new ViewportBar(m_workspace, *m_viewport,
                                      *new ViewActions(*this, m_workspace, *m_viewport, viewMenu),
                                      animation->resetHair));
    setCentralWidget(centre);
    centre->setFocus();

    const auto* hint = new ToolHint(m_workspace, m_viewport->tools(),
                                    {tools->smaller, tools->larger, animation->keyTransform}, centre);
    m_status = new StatusLine(m_workspace, *hint, gpu);
    setStatusBar(m_status);
    connect(m_viewport, &Viewport::drawn, m_status, &StatusLine::setViewportStatus);
}

void MainWindow::addHistoryActions(QMenu& editMenu) {
    QAction* undo = editMenu.addAction({}, QKeySequence::Undo, &m_workspace.queue(), &EditQueue::undo);
    QAction* redo = editMenu.addAction({}, &m_workspace.queue(), &EditQueue::redo);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    editMenu.addSeparator();
    connect(&m_workspace, &Workspace::changed, this, [this, undo, redo] {
        const QString undoLabel = m_workspace.session().undoLabel();
        const QString redoLabel = m_workspace.session().redoLabel();
        undo->setText(undoLabel.isEmpty() ? tr("&Undo") : tr("&Undo %1").arg(menuText(undoLabel)));
        redo->setText(redoLabel.isEmpty() ? tr("&Redo") : tr("&Redo %1").arg(menuText(redoLabel)));
        undo->setEnabled(!undoLabel.isEmpty());
        redo->setEnabled(!redoLabel.isEmpty());
    });
}

void MainWindow::addSceneDocks(const Gpu& gpu, QMenu& editMenu) {
    auto* scene = new ScenePanel(m_workspace);
    auto* presets = new PresetBrowser(m_workspace, gpu);
    editMenu.addActions(scene->outliner()->actions());
    editMenu.addSeparator();
    editMenu.addActions({presets->saveAction(), presets->saveAllAction()});

    QDockWidget* sceneDock =
        m_docks->add("scene", tr("Scene"), Qt::LeftDockWidgetArea, scene, scene->createButtons());
    QDockWidget* presetDock = m_docks->add("presets", tr("Presets"), Qt::LeftDockWidgetArea, presets,
                                           {actionButton(presets->saveAction())});
    resizeDocks({sceneDock, presetDock}, {345, 400}, Qt::Vertical);
    resizeDocks({sceneDock}, {300}, Qt::Horizontal);

    paceThumbnails(presets->thumbnails(), m_workspace, *m_viewport, gpu);
}

void MainWindow::addSettingDocks(const Gpu& gpu, QMenu& editMenu, QMenu& viewMenu) {
    auto* groom = new GroomPanel(m_workspace);
    auto* benchmark = new BenchmarkPanel(m_workspace, *m_viewport, gpu);
    connect(benchmark, &BenchmarkPanel::measuring, m_viewport, &Viewport::suspendDuring);

    QDockWidget* groomDock = m_docks->addTab("groom", tr("Groom"), groom);
    m_docks->addTab("environment", tr("Environment"), createEnvironmentPanel(m_workspace, *m_viewport));
    auto* capture = new CapturePanel(m_workspace, *m_viewport, gpu);
    connect(m_docks->addTab("capture", tr("Capture"), verticalScroller(capture)),
            &QDockWidget::visibilityChanged, capture, &CapturePanel::setInFront);
    viewMenu.addAction(capture->frameAction());
    m_docks->addTab("benchmark", tr("Benchmark"), benchmark);
    resizeDocks({groomDock}, {336}, Qt::Horizontal);

    connect(&groom->modifiers(), &ModifierPanel::wanted, groomDock,
            [groomDock] { bringForward(*groomDock); });
    editMenu.addMenu(groom->modifiers().editMenu());
    QMenu* addMenu = findChild<ScenePanel*>()->addMenu();
    addMenu->addSeparator();
    addMenu->addMenu(groom->modifiers().addMenu());
    named("findSetting",
          editMenu.addAction(tr("&Find Setting"), QKeySequence::Find, this, [groomDock, groom] {
              bringForward(*groomDock);
              groom->focusSearch();
          }));
}

void MainWindow::addLayersDock() {
    auto* layers = new LayersPanel(m_workspace);
    QDockWidget* dock =
        m_docks->add("layers", tr("Layers"), Qt::RightDockWidgetArea, layers, layers->buttons());
    dock->hide();
    const auto hasLayers = [this] {
        const Groom* groom = m_workspace.selectedGroom();
        return groom && !groom->paintAndSculpt.layers.empty();
    };
    const auto showIfNeeded = [this, dock, layers, hasLayers] {
        const bool opens = hasLayers() && dock->isHidden();
        dock->setVisible(hasLayers());
        if (opens)
            resizeDocks({dock}, {layers->sizeHint().height()}, Qt::Vertical);
    };
    // It comes and goes with the selected groom's layers. In between, the Window menu has the say.
    connect(&m_workspace, &Workspace::changed, dock, [=, had = std::optional<bool>()]() mutable {
        if (std::exchange(had, hasLayers()) != hasLayers())
            showIfNeeded();
    });
    connect(m_docks, &Docks::layoutReset, dock, showIfNeeded);
}

void MainWindow::addConsoleDock(QMenu& editMenu) {
    auto* console = new ConsolePanel(m_workspace);
    QToolButton* close = iconButton("close", tr("Close the console"));
    QDockWidget* dock = m_docks->add("console", tr("Console"), Qt::BottomDockWidgetArea, console,
                                     console->createButtons() << close);
    resizeDocks({dock}, {180}, Qt::Vertical);
    dock->hide();
    dock->toggleViewAction()->setShortcut(Qt::Key_F4);
    connect(close, &QToolButton::clicked, dock, &QWidget::close);
    connect(console, &ConsolePanel::answered, dock, [dock] { bringForward(*dock); });
    m_files->addActions({console->runFileAction(), console->saveAction()});
    editMenu.addAction(console->copyAction());
}

void MainWindow::addPreferenceActions(QMenu& editMenu) {
    editMenu.addSeparator();
    named("shortcuts", editMenu.addAction(tr("&Keyboard Shortcuts…"), this,
                                          [this] { (new ShortcutsDialog(this, *m_shortcuts))->open(); }));
    named("preferences", editMenu.addAction(tr("Prefere&nces…"), Qt::CTRL | Qt::Key_Comma, this, [this] {
        (new PreferencesDialog(this, m_workspace.toolbox()))->open();
    }))->setMenuRole(QAction::PreferencesRole);
}

void MainWindow::addHelpActions(QMenu& helpMenu, const Gpu& gpu) {
    QAction* search = helpMenu.addAction(tr("Search &Commands…"), this, [this] {
        (new CommandSearch(*this, searchEntries(*this, m_workspace, *m_shortcuts)))->show();
    });
    search->setShortcuts({Qt::CTRL | Qt::Key_K, Qt::Key_F3});
    describeAction(*search, "search", tr("Finds any command, setting or preset by name."));
    QToolButton* button = actionButton(search);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setProperty("chip", true);
    button->setFocusPolicy(Qt::NoFocus);
    menuBar()->setCornerWidget(button);

    named("startScreen", helpMenu.addAction(tr("&Start Screen"), this, &MainWindow::showStartScreen));
    named("about", helpMenu.addAction(tr("&About Coif"), this, [this, &gpu] {
        inform(this, tr("About Coif"),
               tr("Coif %1, an editor for hair and fur.\nIt draws on %2, with %3 and Qt %4.")
                   .arg(COIF_VERSION, gpu.deviceName(), backendName(gpu.backend()), qVersion()));
    }))->setMenuRole(QAction::AboutRole);
}

bool MainWindow::event(QEvent* event) {
    // End the drag if a modal dialog opens: the dialog takes the mouse release, and queued edits would wait
    // for that release for ever.
    if (event->type() == QEvent::WindowBlocked)
        m_workspace.queue().track(Gesture::Finished);
    if (event->type() != QEvent::StatusTip || !m_status)
        return QMainWindow::event(event);
    m_status->setTip(static_cast<QStatusTipEvent*>(event)->tip());
    return true;
}

void MainWindow::showTitle() {
    // Qt shows a doubled "[*]" as a literal one, which a project's name may contain.
    setWindowTitle(projectTitle(m_workspace).replace("[*]", "[*][*]") + "[*] – Coif");
    setWindowModified(m_workspace.session().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_workspace.queue().isBusy()) {
        event->ignore();
        m_workspace.queue().whenIdle(this, [this] { close(); });
        return;
    }
    const Job* job = m_workspace.unfinishedJob();
    // Ask again if the document has changed since the user agreed to close.
    const std::unique_ptr<Document> agreed = std::move(m_agreedToClose);
    const bool isAnswered = agreed && *agreed == m_workspace.session().document();
    if (!isAnswered && (job || m_workspace.session().isModified())) {
        event->ignore();
        const auto leave = [this] {
            m_workspace.queue().cancelWritingJobs();
            m_files->askBeforeDiscarding([this] {
                m_agreedToClose = std::make_unique<Document>(m_workspace.document());
                // Queued, since this may still be running inside the close event that was ignored.
                QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
            });
        };
        if (job)
            confirm(this, tr("This has not finished: %1").arg(job->activity()), tr("Quit Anyway"), leave);
        else
            leave();
        return;
    }
    if (m_autosave)
        m_autosave->finish();
    m_docks->store();
    storeTools(m_workspace.toolbox().settings());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openDropped(droppedFiles(*event->mimeData()));
}

void MainWindow::openDropped(const QStringList& paths) {
    // Queued until the drop has returned, so that a dialog does not block the drag's source program.
    QMetaObject::invokeMethod(this, [this, paths] { m_files->openAll(paths); }, Qt::QueuedConnection);
}

} // namespace coif
