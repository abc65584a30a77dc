#include "core/commands/script.h"
#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/common/languages.h"
#include "widgets/model/edits/ready_scenes.h"
#include "widgets/model/files/recent_projects.h"
#include "widgets/panels/field_form.h"
#include "widgets/shell/command_search.h"
#include "widgets/shell/preferences_dialog.h"
#include "widgets/shell/shortcuts_dialog.h"
#include "widgets/shell/start_screen.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

using namespace coif;
using namespace coif::test;

namespace {

/// What a user works, without the parts that Qt builds its own controls from.
QList<QWidget*> controlsIn(const QWidget& window) {
    QList<QWidget*> controls;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        bool isPart = widget->window() != &window || widget->objectName().startsWith("qt_") ||
                      qobject_cast<QScrollBar*>(widget) || qobject_cast<QHeaderView*>(widget);
        for (const char* whole :
             {"QLineEdit", "QComboBox", "QTabBar", "QKeySequenceEdit", "QAbstractItemView"})
            isPart = isPart || widget->parentWidget()->inherits(whole);
        const bool takesFocus = widget->focusPolicy() != Qt::NoFocus && !qobject_cast<QLabel*>(widget);
        if (!isPart && !widget->focusProxy() && (takesFocus || qobject_cast<QAbstractButton*>(widget)))
            controls.append(widget);
    }
    return controls;
}

QString pathOf(const QObject* object) {
    return object ? pathOf(object->parent()) + '/' + object->metaObject()->className() + object->objectName()
                  : "";
}

/// Those with no name for a screen reader, and those that no key reaches.
QStringList barriersIn(const QWidget& window) {
    QStringList barriers;
    for (QWidget* control : controlsIn(window)) {
        // A combo box gives its present choice as its name on some platforms, and a tab bar its tab.
        const QString name = qobject_cast<QComboBox*>(control)
                                 ? control->accessibleName()
                                 : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        // A button that is put away may be waiting for its words.
        const bool isWaiting = control->isHidden() && qobject_cast<QPushButton*>(control);
        if (name.isEmpty() && !isWaiting)
            barriers.append("no name: " + pathOf(control));

        const auto* button = qobject_cast<QToolButton*>(control);
        const bool isInAMenu =
            button && button->defaultAction() &&
            std::ranges::any_of(button->defaultAction()->associatedObjects(),
                                [](const QObject* owner) { return owner->inherits("QMenu"); });
        const bool isInARowsMenu = button && pathOf(button).contains("FieldForm");
        if ((control->focusPolicy() & Qt::TabFocus) == 0 && !isInAMenu && !isInARowsMenu)
            barriers.append("no key: " + pathOf(control));
    }
    return barriers;
}

void gatherActions(const QList<QAction*>& actions, QList<QAction*>& all) {
    for (QAction* action : actions) {
        if (action->menu())
            gatherActions(action->menu()->actions(), all);
        else if (!action->isSeparator())
            all.append(action);
    }
}

} // namespace

#define COIF_NONE(list) QVERIFY2((list).isEmpty(), qPrintable('\n' + (list).join('\n')))

class ShellTest : public LawnTest {
    Q_OBJECT

    QString status() const { return find<QLabel>("statusMessage")->text(); }
    QString log() const { return find<QPlainTextEdit>("consoleLog")->toPlainText(); }
    QString answer() const { return find<QPlainTextEdit>("consoleAnswer")->toPlainText(); }

    void runInConsole(const QString& line) const {
        auto* input = find<QLineEdit>("consoleInput");
        click(input);
        QApplication::clipboard()->setText(line);
        press(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        press(Qt::Key_Return);
        EVENTUALLY(!input->isReadOnly());
    }

    void search(const QString& words) const {
        press(Qt::Key_F3);
        EVENTUALLY(find<CommandSearch>());
        QTest::keyClicks(find<CommandSearch>()->focusWidget(), words);
        QTest::keyClick(find<CommandSearch>()->focusWidget(), Qt::Key_Return);
        EVENTUALLY(!find<CommandSearch>());
        QCoreApplication::processEvents();
    }

    /// What the command line makes of the lawn with this script.
    Document replayedOnLawn(const QByteArray& script) const {
        Session session;
        session.open(m_folder.filePath("lawn.coif"));
        for (const ScriptStep& step : parseScript(script))
            session.run(step.command, *step.arguments, Progress());
        return session.document();
    }

    bool reopens() {
        m_editor->session.forgetHistory();
        if (!settles() || !m_editor->window.close())
            return false;
        openLawn();
        return true;
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() {
        closeEditor();
        QSettings().clear();
    }
    void cleanupTestCase() { m_gpu.reset(); }

    void theLogReplaysAsAScript() {
        openLawn();
        press(Qt::Key_F4);
        drag(find<NumberField>("length"), 20);
        EVENTUALLY(log().count("groom_update") == 1);
        enter(find<NumberField>("gravity"), "0,25");
        enter(find<NumberField>("seed"), "5");
        press(Qt::Key_Z, Qt::ControlModifier);
        chooseBrush(Qt::Key_C, 0.04f);
        stroke({-0.2f, 0}, {-0.1f, 0});
        QVERIFY(settles());
        runInConsole("entity_create {\"name\": \"Ä <b>\", \"mesh\": \"cube\"}\n# two lines\ngroom_list");
        QVERIFY2(answer().count("\"ok\"") == 2, qPrintable(answer()));
        EVENTUALLY(log().contains("groom_list"));

        QVERIFY(log().contains("0.25") && log().contains("groom_brush") && !log().contains("seed"));
        QVERIFY(!workspace().document().find("Lawn")->grooms.at(0).paintAndSculpt.isEmpty());
        QVERIFY(replayedOnLawn(log().toUtf8()) == workspace().document());

        find<QAction>("saveScript")->trigger();
        QVERIFY(chooseFile(m_folder.filePath("work")));
        QCOMPARE(readFile(m_folder.filePath("work.txt")), log().toUtf8() + '\n');
    }

    void aPaintedStrokeIsOneLine() {
        openLawn();
        chooseBrush(Qt::Key_P, 0.03f);
        const std::size_t before = roots().size();
        QTest::mousePress(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-0.2f, 0}));
        for (int i = 1; i <= 5 && settles(); ++i)
            QTest::mouseEvent(QTest::MouseMove, &viewport(), Qt::NoButton, Qt::ControlModifier,
                              pixelOf({-0.2f + 0.02f * float(i), 0}));
        QTest::mouseRelease(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-0.1f, 0}));
        const std::size_t after = roots().size();
        QVERIFY(after + 300 < before);

        const QByteArray script = m_editor->session.script().join('\n');
        QCOMPARE(script.count("map_paint"), 1);
        const Document replayed = replayedOnLawn(script);
        COIF_NEAR(double(Grower().scene(replayed, Progress())->grooms.at(0).strandCount()), double(after), 4);
    }

    void aRefusedCommandSaysWhyAndStaysToBeMended() {
        openLawn();
        press(Qt::Key_F4);
        const Document before = workspace().document();
        runInConsole("groom_updat {}");
        QVERIFY(answer().contains("groom_update"));
        QCOMPARE(find<QLineEdit>("consoleInput")->text(), "groom_updat {}");
        runInConsole("groom_update {");
        QVERIFY(answer().contains("line 1"));
        QVERIFY(workspace().document() == before);

        runInConsole("entity_create {\"name\": \"B\"}");
        QVERIFY(workspace().document().find("B"));
        runInConsole("undo");
        QVERIFY(workspace().document() == before);
        press(Qt::Key_Up);
        press(Qt::Key_Up);
        QVERIFY(find<QLineEdit>("consoleInput")->text().startsWith("entity_create"));
    }

    void everyReadySceneGrowsWithoutAWarning() {
        for (const ReadyScene& scene : readyScenes()) {
            Session session;
            for (const ScriptStep& step : parseScript(readFile(scene.scriptPath())))
                session.run(step.command, *step.arguments, Progress(), {.grow = false});
            const auto grown = session.grower().scene(session.document(), Progress());
            QVERIFY(grown->grooms.size() >= 2 && grown->problems.isEmpty());
            for (const GrownGroom& groom : grown->grooms) {
                COIF_NONE(groom.warnings);
                QVERIFY(groom.strandCount() > 0);
            }
            QVERIFY(!QImage(scene.picturePath()).isNull());
        }
    }

    void theStartScreenOpensScenesAndRecentProjects() {
        openLawn();
        find<QAction>("startScreen")->trigger();
        QVERIFY(find<StartScreen>()->isVisible() && viewport().isExposed());
        click(find<QAbstractButton>("start bearded"));
        EVENTUALLY(workspace().selectedName().entity == "Head");
        QCOMPARE(workspace().selectedEntity()->grooms.size(), 3);
        QVERIFY(!find<StartScreen>()->isVisible() && !m_editor->window.isWindowModified());

        find<QAction>("startScreen")->trigger();
        QCOMPARE(find<QAbstractButton>("recentProject")->accessibleName(), "lawn");
        click(find<QAbstractButton>("recentProject"));
        EVENTUALLY(workspace().selectedName().entity == "Lawn");

        rememberProject(m_folder.filePath("gone.coif"));
        find<QAction>("startScreen")->trigger();
        click(find<QAbstractButton>("recentProject"));
        EVENTUALLY(complaint().contains("gone.coif"));
        QCOMPARE(workspace().selectedName().entity, "Lawn");
    }

    void aKeyMovesToAnotherCommandAndIsRemembered() {
        openLawn();
        find<QAction>("shortcuts")->trigger();
        auto* keys = dialog<ShortcutsDialog>();
        QVERIFY(keys);
        type("larger");
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_Left}) {
            keys->findChild<QKeySequenceEdit*>()->setFocus();
            press(key);
        }
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());

        for (int run = 0; run < 2; ++run) {
            press(Qt::Key_C);
            QCOMPARE(settings().mode, ToolMode::View);
            press(Qt::Key_P);
            const float radius = settings().current().radiusPixels;
            press(Qt::Key_BracketRight);
            QCOMPARE(settings().current().radiusPixels, radius);
            press(Qt::Key_C);
            QVERIFY(settings().current().radiusPixels > radius);
            QVERIFY2(status().contains("[ and C size it"), qPrintable(status()));
            QVERIFY(reopens());
        }

        find<QAction>("shortcuts")->trigger();
        click(dialog<ShortcutsDialog>()->findChild<QPushButton*>("resetAllKeys"));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        press(Qt::Key_C);
        QCOMPARE(settings().mode, ToolMode::Comb);
    }

    void everyCommandHasANameAndAKeyOfItsOwn() {
        openLawn();
        QList<QAction*> actions;
        gatherActions(m_editor->window.menuBar()->actions(), actions);
        QVERIFY(actions.size() > 100);
        QStringList seen{QString()};
        QStringList clashes;
        for (const QAction* action : std::as_const(actions)) {
            QStringList marks{action->objectName()};
            for (const QKeySequence& key : action->shortcuts())
                marks.append(key.toString());
            for (const QString& mark : std::as_const(marks)) {
                if (seen.contains(mark))
                    clashes.append(action->text() + ": " + mark);
                seen.append(mark);
            }
        }
        COIF_NONE(clashes);
    }

    void theSearchFindsCommandsSettingsPresetsAndScriptCommands() {
        openLawn();
        search("add sphere");
        QVERIFY(workspace().document().find("Sphere"));
        search("fur_short");
        QVERIFY(settles());
        QCOMPARE(workspace().selectedGroom()->preset, "fur_short");

        search("gustiness");
        QCOMPARE(m_editor->window.focusWidget(), find<NumberField>("gustiness"));
        QVERIFY(activate(&m_editor->window));
        type("0,75");
        press(Qt::Key_Return);
        QCOMPARE(workspace().document().environment.gustiness, 0.75f);

        search("scene_info");
        QVERIFY(find<QLineEdit>("consoleInput")->isVisible());
        QCOMPARE(find<QLineEdit>("consoleInput")->text(), "scene_info {}");
    }

    void preferencesChooseTheNavigationAndTheLanguage() {
        openLawn();
        find<QAction>("preferences")->trigger();
        auto* preferences = dialog<PreferencesDialog>();
        QVERIFY(preferences);
        preferences->findChild<QComboBox*>("navigation")->setCurrentText("Blender");
        preferences->findChild<QComboBox*>("language")->setCurrentIndex(1);
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(chosenLanguage(), "en");

        openLawn();
        const Camera start = viewport().camera();
        drag(&viewport(), {20, 20}, {60, 0}, Qt::RightButton);
        QVERIFY(viewport().camera() == start);
        drag(&viewport(), {20, 20}, {60, 0}, Qt::MiddleButton, Qt::ShiftModifier);
        QVERIFY(viewport().camera().target.x < 0);
        press(Qt::Key_3, Qt::KeypadModifier);
        COIF_NEAR(viewport().camera().eye.x - viewport().camera().target.x, 1, 1e-4);
    }

    void theStatusLineFollowsThePointerAndTheKeys() {
        openLawn();
        press(Qt::Key_C);
        QVERIFY(status().contains("Shift smooths") && status().contains("Alt-drag orbits"));
        QTest::mouseEvent(QTest::MouseMove, &viewport(), Qt::NoButton, Qt::AltModifier, pixelOf({-0.2f, 0}));
        QCOMPARE(status(), "Drag orbits  ·  Middle-drag pans  ·  Right-drag zooms");
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, pixelOf({-0.2f, 0}));
        QVERIFY(status().contains("Escape"));
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, pixelOf({-0.2f, 0}));
        QVERIFY(!status().contains("Escape"));
        QTest::mouseMove(m_editor->window.windowHandle(), reach(find<NumberField>("length")));
        QVERIFY2(status().contains("Click to type"), qPrintable(status()));
    }

    void theLayoutIsRememberedAndCanBeReset() {
        openLawn();
        m_editor->window.addDockWidget(Qt::LeftDockWidgetArea, find<QDockWidget>("capture"));
        find<QDockWidget>("presets")->close();
        press(Qt::Key_F4);
        QVERIFY(reopens());
        QCOMPARE(m_editor->window.dockWidgetArea(find<QDockWidget>("capture")), Qt::LeftDockWidgetArea);
        QVERIFY(find<QDockWidget>("presets")->isHidden() && find<QDockWidget>("console")->isVisible());
        find<QAction>("resetLayout")->trigger();
        QCOMPARE(m_editor->window.dockWidgetArea(find<QDockWidget>("capture")), Qt::RightDockWidgetArea);
        QVERIFY(find<QDockWidget>("presets")->isVisible() && find<QDockWidget>("console")->isHidden());
    }

    void everythingFitsASmallScreen() {
        openLawn();
        press(Qt::Key_F4);
        for (const ToolMode mode : {ToolMode::View, ToolMode::Move, ToolMode::Paint, ToolMode::Comb,
                                    ToolMode::Guides, ToolMode::Tie}) {
            workspace().toolbox().setMode(mode);
            find<QAction>("startScreen")->trigger();
            QCoreApplication::processEvents();
            // 1366 × 768, less a title bar and a task bar.
            const QSize needed = m_editor->window.minimumSizeHint();
            QVERIFY2(needed.width() <= 1366 && needed.height() <= 690,
                     qPrintable(QString("%1 × %2").arg(needed.width()).arg(needed.height())));
        }
    }

    void everyControlHasANameAndAKey() {
        openLawn();
        find<QAction>("startScreen")->trigger();
        QVERIFY(controlsIn(m_editor->window).size() > 300);
        QStringList barriers = barriersIn(m_editor->window);

        const auto inspectDialog = [&] {
            QDialog* opened = dialog<QDialog>();
            QVERIFY(opened && controlsIn(*opened).size() > 2);
            barriers += barriersIn(*opened);
            opened->reject();
            QVERIFY(isBackInWindow());
        };
        for (const char* name : {"export", "preferences", "shortcuts"}) {
            find<QAction>(name)->trigger();
            inspectDialog();
        }
        run(m_editor->session, "groom_export", "{\"entity\": \"Lawn\", \"path\": \"lawn.hair\"}");
        for (const char* file : {"lawn.obj", "lawn.hair"}) {
            drop(m_folder.filePath(file));
            inspectDialog();
        }
        for (const QString& barrier : std::as_const(barriers))
            qWarning().noquote() << barrier;
        QVERIFY(barriers.isEmpty());
    }

    void theKeyboardAloneReachesEveryPanel() {
        openLawn();
        const Camera start = viewport().camera();
        press(Qt::Key_Left);
        COIF_NEAR(viewport().camera().eye.x, std::sin(glm::radians(15.0)), 1e-4);
        press(Qt::Key_Minus);
        QVERIFY(glm::length(viewport().camera().eye) > 1.2f * glm::length(start.eye));

        for (const char* name : {"scene", "presets", "groom", "environment", "capture", "benchmark"}) {
            press(Qt::Key_F6);
            QVERIFY2(find<QDockWidget>(name)->isAncestorOf(QApplication::focusWidget()), name);
        }
        press(Qt::Key_F6);
        QCOMPARE(QApplication::focusWidget(), m_editor->window.centralWidget());

        // Tab comes round, and so is caught nowhere.
        int stops = 0;
        do
            press(Qt::Key_Tab);
        while (QApplication::focusWidget() != m_editor->window.centralWidget() && ++stops < 1000);
        QVERIFY(stops > 30 && stops < 1000);

        search("melanin");
        QVERIFY(activate(&m_editor->window));
        type("0,9");
        press(Qt::Key_Return);
        QCOMPARE(fields().melanin, 0.9f);
        press(Qt::Key_Return, Qt::AltModifier);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Down);
        QCOMPARE(menu->activeAction()->text(), "Reset to default");
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(fields().melanin, 0.5f);
    }
};

const Registration shellTest(runWithWindows<ShellTest>);
#include "shell_test.moc"
