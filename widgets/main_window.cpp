#include "widgets/main_window.h"

#include "widgets/banner.h"
#include "widgets/budget/benchmark_panel.h"
#include "widgets/controls/basics.h"
#include "widgets/dialogs/prompts.h"
#include "widgets/dialogs/recovery_offer.h"
#include "widgets/file_actions.h"
#include "widgets/handwork_actions.h"
#include "widgets/model/autosave.h"
#include "widgets/model/file_watcher.h"
#include "widgets/model/missing_files.h"
#include "widgets/model/scene_edits.h"
#include "widgets/model/tool_memory.h"
#include "widgets/panels/capture_panel.h"
#include "widgets/panels/environment_panel.h"
#include "widgets/panels/groom_panel.h"
#include "widgets/panels/layers_panel.h"
#include "widgets/panels/outliner.h"
#include "widgets/panels/preset_browser.h"
#include "widgets/panels/scene_panel.h"
#include "widgets/panels/thumbnails.h"
#include "widgets/status_line.h"
#include "widgets/timeline/animation_actions.h"
#include "widgets/timeline/timeline_bar.h"
#include "widgets/viewport/options_bar.h"
#include "widgets/viewport/resize_guard.h"
#include "widgets/viewport/tool_actions.h"
#include "widgets/viewport/tool_strip.h"
#include "widgets/viewport/view_actions.h"
#include "widgets/viewport/viewport.h"
#include "widgets/viewport/viewport_bar.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QScrollArea>
#include <QSettings>
#include <QToolButton>

namespace coif {
namespace {

constexpr QLatin1StringView geometryKey{"window/geometry"};
constexpr QLatin1StringView layoutKey{"window/layout"};
constexpr QLatin1StringView seenNoticeKey{"seenFallbackNotice"};

QWidget* titleBar(const QString& title, const QList<QWidget*>& buttons) {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(theme::margin, 3, 3, 3);
    layout->setSpacing(0);
    layout->addWidget(plainLabel(title, theme::text), 1);
    for (QWidget* button : buttons)
        layout->addWidget(button);
    return bar;
}

/// Thumbnails share the device, so they wait for the user's own work, and on a software device also until the
/// view has rested and looks presentable, with no brush in hand.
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
    : m_workspace(workspace), m_viewport(new Viewport(workspace, gpu)), m_notice(new Banner),
      m_problems(new Banner) {
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);

    m_files = new FileActions(*this, workspace, m_viewport->cards(), *menuBar()->addMenu(tr("&File")));
    QMenu& editMenu = *menuBar()->addMenu(tr("&Edit"));
    QMenu& toolMenu = *menuBar()->addMenu(tr("&Tools"));
    QMenu& animationMenu = *menuBar()->addMenu(tr("A&nimation"));
    QMenu& viewMenu = *menuBar()->addMenu(tr("&View"));
    QMenu& windowMenu = *menuBar()->addMenu(tr("&Window"));
    addHistoryActions(editMenu);
    addCentre(viewMenu, toolMenu, animationMenu);
    addMessages(gpu);
    addSceneDocks(gpu, editMenu, windowMenu);
    addSettingDocks(gpu, editMenu, windowMenu);
    addLayersDock(windowMenu);
    menuBar()->insertMenu(toolMenu.menuAction(), findChild<ScenePanel*>()->addMenu());
    restoreLayout(windowMenu);
    workspace.toolbox().change(restoreTools);
    new FileWatcher(workspace, this);

    connect(m_viewport, &Viewport::filesDropped, this, &MainWindow::openDropped);
    connect(&workspace, &Workspace::changed, this, &MainWindow::showTitle);
    workspace.refresh();
}

MainWindow::~MainWindow() {
    // The panels hear of no change while they are taken apart.
    m_workspace.stopJobs();
    m_workspace.disconnect();
}

void MainWindow::start(const QString& file, const QString& recoveryFolder) {
    // Also under a project, so that one that cannot be opened leaves something to work with.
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

void MainWindow::addCentre(QMenu& viewMenu, QMenu& toolMenu, QMenu& animationMenu) {
    auto* centre = new QWidget;
    centre->setFocusPolicy(Qt::ClickFocus);
    QWidget* container = createWindowContainer(m_viewport);
    new ResizeGuard(container);
    container->setMinimumSize(240, 160);
    container->setFocusPolicy(Qt::NoFocus);
    container->setAccessibleName(tr("Viewport"));
    // As a click anywhere else would, this ends the typing in a field and frees the keys for shortcuts.
    connect(m_viewport, &Viewport::pressed, centre, [centre] {
        centre->activateWindow();
        centre->setFocus();
    });

    const auto* tools = new ToolActions(m_workspace, *m_viewport, toolMenu);
    const auto* handwork = new HandworkActions(*this, m_workspace, toolMenu);
    const auto* animation = new AnimationActions(m_workspace, *m_viewport, animationMenu);
    auto* middle = new QHBoxLayout;
    middle->addWidget(createToolStrip(m_workspace.toolbox(), *tools));
    middle->addWidget(container, 1);

    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_problems);
    layout->addWidget(m_notice);
    layout->addWidget(new OptionsBar(m_workspace, *tools, *handwork, *animation));
    layout->addLayout(middle, 1);
    layout->addWidget(new TimelineBar(m_workspace, *animation));
    layout->addWidget(new ViewportBar(m_workspace, *m_viewport, *new ViewActions(*m_viewport, viewMenu),
                                      animation->resetHair));
    setCentralWidget(centre);
    centre->setFocus();
}

void MainWindow::addMessages(const Gpu& gpu) {
    auto* status = new StatusLine(m_workspace, gpu);
    setStatusBar(status);
    connect(m_viewport, &Viewport::drawn, status, &StatusLine::setViewportStatus);

    m_notice->setAccessibleName(tr("Message"));
    m_problems->setAccessibleName(tr("Problems"));
    connect(&m_workspace, &Workspace::announced, this, [this](Severity severity, const QString& message) {
        m_notice->present(severity, severity == Severity::Done ? QString() : message);
    });
    connect(&m_workspace, &Workspace::edited, m_notice, &Banner::retireComplaint);
    connect(m_problems, &Banner::remedyChosen, m_files, &FileActions::locateMissingFile);
    connect(&m_workspace, &Workspace::restarted, this, [this] {
        m_shownProblems.clear();
        m_problems->hide();
    });
    connect(&m_workspace, &Workspace::sceneGrown, this, [this] {
        const QStringList problems = m_workspace.scene()->problems;
        if (std::exchange(m_shownProblems, problems) == problems)
            return;
        // What opening a project warns of, growing it reports too.
        if (!problems.isEmpty())
            m_notice->retireComplaint();
        m_problems->offerRemedy(firstMissingFile(m_workspace.document()) ? tr("Locate…") : QString());
        m_problems->present(Severity::Error, problems.join('\n'));
    });

    // The status line goes on saying it, so the banner need not once it has been read.
    if (const QString notice = gpu.fallbackNotice(); QSettings().value(seenNoticeKey).toString() != notice) {
        m_notice->present(Severity::Note, notice);
        connect(m_notice, &Banner::dismissed, this,
                [notice] { QSettings().setValue(seenNoticeKey, notice); });
    }
}

void MainWindow::addHistoryActions(QMenu& editMenu) {
    QAction* undo = editMenu.addAction({}, QKeySequence::Undo, &m_workspace, &Workspace::undo);
    QAction* redo = editMenu.addAction({}, &m_workspace, &Workspace::redo);
    undo->setObjectName("undo");
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    editMenu.addSeparator();
    connect(&m_workspace, &Workspace::changed, this, [this, undo, redo] {
        const QString undoLabel = m_workspace.session().undoLabel();
        const QString redoLabel = m_workspace.session().redoLabel();
        undo->setText(tr("&Undo %1").arg(menuText(undoLabel)).trimmed());
        redo->setText(tr("&Redo %1").arg(menuText(redoLabel)).trimmed());
        undo->setEnabled(!undoLabel.isEmpty());
        redo->setEnabled(!redoLabel.isEmpty());
    });
}

void MainWindow::addSceneDocks(const Gpu& gpu, QMenu& editMenu, QMenu& windowMenu) {
    auto* scene = new ScenePanel(m_workspace);
    auto* presets = new PresetBrowser(m_workspace, gpu);
    editMenu.addActions(scene->outliner()->actions());
    editMenu.addSeparator();
    editMenu.addActions({presets->saveAction(), presets->saveAllAction()});

    QDockWidget* sceneDock = addDock("scene", tr("Scene"), Qt::LeftDockWidgetArea, scene, windowMenu);
    QDockWidget* presetDock = addDock("presets", tr("Presets"), Qt::LeftDockWidgetArea, presets, windowMenu);
    sceneDock->setTitleBarWidget(titleBar(sceneDock->windowTitle(), scene->createButtons()));
    presetDock->setTitleBarWidget(titleBar(presetDock->windowTitle(), {actionButton(presets->saveAction())}));
    resizeDocks({sceneDock, presetDock}, {345, 400}, Qt::Vertical);
    resizeDocks({sceneDock}, {300}, Qt::Horizontal);

    paceThumbnails(presets->thumbnails(), m_workspace, *m_viewport, gpu);
}

void MainWindow::addSettingDocks(const Gpu& gpu, QMenu& editMenu, QMenu& windowMenu) {
    auto* groom = new GroomPanel(m_workspace);
    auto* benchmark = new BenchmarkPanel(m_workspace, *m_viewport, gpu);
    connect(benchmark, &BenchmarkPanel::measuring, m_viewport, &Viewport::suspendDuring);

    const auto add = [&](const char* name, const QString& title, QWidget* panel) {
        QDockWidget* dock = addDock(name, title, Qt::RightDockWidgetArea, panel, windowMenu);
        // Its tab is its title. On its own it needs a bar to be dragged by.
        const auto showTitleBar = [this, dock] {
            const bool hasTab = !tabifiedDockWidgets(dock).isEmpty();
            if (hasTab != (dock->titleBarWidget() != nullptr)) {
                delete dock->titleBarWidget();
                dock->setTitleBarWidget(hasTab ? new QWidget : nullptr);
            }
        };
        connect(dock, &QDockWidget::visibilityChanged, dock, showTitleBar, Qt::QueuedConnection);
        return dock;
    };
    QDockWidget* groomDock = add("groom", tr("Groom"), groom);
    for (QDockWidget* dock :
         {add("environment", tr("Environment"), createEnvironmentPanel(m_workspace, *m_viewport)),
          add("capture", tr("Capture"), verticalScroller(new CapturePanel(m_workspace, *m_viewport, gpu))),
          add("benchmark", tr("Benchmark"), benchmark)})
        tabifyDockWidget(groomDock, dock);
    groomDock->raise();
    resizeDocks({groomDock}, {336}, Qt::Horizontal);

    editMenu.addAction(tr("&Find Setting"), QKeySequence::Find, this, [groomDock, groom] {
        groomDock->show();
        groomDock->raise();
        groom->focusSearch();
    });
}

void MainWindow::addLayersDock(QMenu& windowMenu) {
    auto* layers = new LayersPanel(m_workspace);
    QDockWidget* dock = addDock("layers", tr("Layers"), Qt::RightDockWidgetArea, layers, windowMenu);
    dock->setTitleBarWidget(titleBar(dock->windowTitle(), layers->buttons()));
    dock->hide();
    // It takes no room from the settings until there is combing to keep.
    connect(&m_workspace.toolbox(), &Toolbox::modeChanged, dock, [this, dock, layers](ToolMode mode) {
        if (mode != ToolMode::Comb || !dock->isHidden())
            return;
        dock->show();
        resizeDocks({dock}, {layers->sizeHint().height()}, Qt::Vertical);
    });
}

QDockWidget* MainWindow::addDock(const char* name, const QString& title, Qt::DockWidgetArea area,
                                 QWidget* panel, QMenu& windowMenu) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    windowMenu.addAction(dock->toggleViewAction());
    return dock;
}

void MainWindow::restoreLayout(QMenu& windowMenu) {
    windowMenu.addSeparator();
    windowMenu.addAction(tr("&Reset Layout"), this,
                         [this, original = saveState()] { restoreState(original); });

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray())) {
        constexpr QSize roomy(1680, 1000);
        const QSize fitting = (screen()->availableSize() * 0.9).boundedTo(roomy);
        resize(fitting);
        if (fitting.width() < roomy.width())
            setWindowState(Qt::WindowMaximized);
    }
    restoreState(settings.value(layoutKey).toByteArray());
    findChild<QDockWidget*>("groom")->raise();
}

void MainWindow::showTitle() {
    // A doubled placeholder stands for itself.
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
    if (!m_mayClose && (job || m_workspace.session().isModified())) {
        event->ignore();
        const auto leave = [this] {
            m_files->askBeforeDiscarding([this] {
                m_mayClose = true;
                // Not from here, since this may still be the close event that was ignored.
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
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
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
    // After the drop has returned, so that a dialog does not hold up the program that it came from.
    QMetaObject::invokeMethod(this, [this, paths] { m_files->openAll(paths); }, Qt::QueuedConnection);
}

} // namespace coif
