#include "core/commands/command.h"
#include "core/io/disk/files.h"
#include "core/storage/project/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"
#include "tests/widgets/driver.h"
#include "tests/widgets/gate.h"
#include "widgets/actions/file_actions.h"
#include "widgets/model/edits/ready_scenes.h"
#include "widgets/model/session/workspace.h"
#include "widgets/shell/console_panel.h"
#include "widgets/viewport/cards_display.h"

#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>

#include <random>

using namespace coif;
using namespace coif::test;

namespace {

Request command(const QString& name, Json arguments = Json::object()) {
    return {name, std::make_shared<const Json>(std::move(arguments))};
}

Request windOf(int speed) {
    return command("environment_update", {{"windSpeed", speed}});
}

Request entityNamed(const QString& name) {
    return command("entity_create", {{"name", toJson(name)}});
}

/// The editor without its viewport, and with commands that wait at a gate.
struct Bench {
    Bench() {
        // It adds an entity that is named by the number of those in its snapshot.
        const SlowEdit slow = [this](const Document& snapshot, Call& call) -> Edit {
            gate.pass(call.progress);
            return [name = QString("Slow%1").arg(snapshot.entities.size())](Draft& draft, Call&) {
                draft.document.entities.push_back({.id = EntityId(draft.document.nextId++), .name = name});
                draft.label = "Slow";
                return Json::object();
            };
        };
        const Action wait = [this](Call& call) {
            gate.pass(call.progress);
            return Json::object();
        };
        // As an export does between two looks at its progress.
        const Action deaf = [this](Call&) {
            gate.pass(Progress());
            return Json::object();
        };
        session.addCommand({.name = "slow", .body = slow});
        session.addCommand({.name = "wait", .body = wait});
        session.addCommand({.name = "deaf", .body = deaf});
        QObject::connect(&workspace, &Workspace::jobStarted, &window, [this](Job* job) {
            if (job->activity() != "Growing")
                latestJob = job;
        });
        QObject::connect(&workspace, &Workspace::announced, &window,
                         [this](Severity severity, const QString& message) {
                             if (severity == Severity::Error)
                                 errors.append(message);
                         });
    }
    ~Bench() {
        gate.letOnePass();
        workspace.stopJobs();
    }

    Gate gate;
    Session session;
    Workspace workspace{session};
    QPointer<Job> latestJob;
    QStringList errors;
    CardsDisplay cards{workspace};
    QMenu menu;
    ConsolePanel console{workspace};
    QWidget window;
    FileActions files{window, workspace, cards, menu};
};

} // namespace

class EditQueueTest : public QObject {
    Q_OBJECT

    EditQueue& queue() const { return m_bench->workspace.queue(); }
    Session& session() const { return m_bench->session; }
    Gate& gate() const { return m_bench->gate; }
    float wind() const { return m_bench->workspace.document().environment.windSpeed; }
    QString path(const QString& name) const { return m_folder->filePath(name); }

    QString entities() const {
        QStringList names;
        for (const Entity& entity : m_bench->workspace.document().entities)
            names.append(entity.name);
        return names.join(' ');
    }

    bool settles() const {
        return eventually([&] { return !queue().isBusy() && !m_bench->workspace.unfinishedJob(); });
    }

    void runSlow() const {
        queue().runSlow(command("slow"), [](const Reply&) {});
    }

    void runInConsole(const QString& script) const {
        auto* input = m_bench->console.findChild<QLineEdit*>("consoleInput");
        input->setText(script);
        QTest::keyClick(input, Qt::Key_Return);
    }

    /// As another program would.
    QString saveProject(const QString& file, const QString& entity) const {
        Session other;
        entityNamed(entity).run(other, Progress());
        other.save(path(file));
        return path(file);
    }

    /// Presses the button of that role in the question that is about to be asked.
    bool answer(QMessageBox::ButtonRole role) const {
        const auto question = [] { return qobject_cast<QMessageBox*>(QApplication::activeModalWidget()); };
        if (!settles() || !question())
            return false;
        for (QAbstractButton* button : question()->buttons()) {
            if (question()->buttonRole(button) == role) {
                button->click();
                return settles();
            }
        }
        return false;
    }

    void save() const { m_bench->menu.findChild<QAction*>("save")->trigger(); }

    void startEmptyProject() const {
        m_bench->files.askBeforeDiscarding(
            [this] { queue().startOver([](EditTurn& turn) { turn.workspace().session().clear(); }); });
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Bench> m_bench;

private Q_SLOTS:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        QCoreApplication::setOrganizationName("Coif");
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
        m_bench = std::make_unique<Bench>();
    }
    void cleanup() { m_bench.reset(); }

    void cancellingASlowEditKeepsWhatWasEditedMeanwhile() {
        runSlow();
        EVENTUALLY(gate().arrivals() == 1);
        queue().edit(windOf(5));
        QCOMPARE(wind(), 5);
        m_bench->latestJob->cancel();
        QVERIFY(settles());
        QCOMPARE(wind(), 5);
        QCOMPARE(entities(), "");
        QCOMPARE(session().redoLabel(), "");
    }

    void aSlowEditRunsOnceAndLandsAfterADrag() {
        runSlow();
        EVENTUALLY(gate().arrivals() == 1);
        queue().run({entityNamed("Stroke")});
        EVENTUALLY(entities() == "Stroke");
        queue().track(Gesture::Began);
        queue().edit(windOf(1));
        gate().letOnePass();
        QTest::qWait(30);
        queue().edit(windOf(2));
        QCOMPARE(wind(), 2);
        QCOMPARE(entities(), "Stroke");
        queue().track(Gesture::Finished);
        QVERIFY(settles());
        QCOMPARE(gate().arrivals(), 1);
        QCOMPARE(entities(), "Stroke Slow0");

        queue().undo();
        QCOMPARE(wind(), 2);
        queue().undo();
        QCOMPARE(wind(), 0);
        QCOMPARE(entities(), "Stroke");
    }

    void slowEditsBuildOnEachOtherAndUndoAndSavingCountThem() {
        session().save(path("own.coif"));
        for (int i = 0; i < 3; ++i)
            runSlow();
        queue().edit(windOf(5));
        queue().undo();
        QCOMPARE(wind(), 0);
        queue().undo();
        save();
        gate().letOnePass();
        gate().letOnePass();
        QVERIFY(settles());
        QCOMPARE(entities(), "Slow0 Slow1");
        QCOMPARE(readProject(path("own.coif")).entities.size(), 2);

        runSlow();
        queue().undo();
        QVERIFY(settles());
        QCOMPARE(entities(), "Slow0 Slow1");
        QCOMPARE(m_bench->errors, QStringList());
    }

    void aCancelledOrRefusedStepTakesOnlyItselfBack() {
        queue().edit(entityNamed("Before"));
        queue().run({entityNamed("Half"), command("wait")}, [] { QFAIL("It was cancelled."); });
        EVENTUALLY(gate().arrivals() == 1);
        queue().edit(entityNamed("After"));
        m_bench->latestJob->cancel();
        queue().run({entityNamed("Half"), entityNamed("Before")}, [] { QFAIL("It was refused."); });
        queue().editWith([](EditTurn& turn) {
            turn.apply(entityNamed("Half"));
            turn.apply(entityNamed("After"));
        });
        QVERIFY(settles());
        QCOMPARE(entities(), "Before After");
        QCOMPARE(m_bench->errors.size(), 2);
        QCOMPARE(session().redoLabel(), "");
    }

    void anExportSeesEarlierEditsAndHoldsUpNoLaterOne() {
        const Action count = [this](Call& call) {
            const std::size_t seen = call.session.document().entities.size();
            gate().pass(call.progress);
            return Json{{"seen", seen}};
        };
        session().addCommand({.name = "count", .body = count});
        queue().run({command("wait"), entityNamed("Stroke")});
        int seen = -1;
        queue().start("Exporting", this, command("count"),
                      [&](const Reply& reply) { seen = reply.json->at("seen").get<int>(); });
        gate().letOnePass();
        EVENTUALLY(gate().arrivals() == 2 && !queue().isBusy());
        queue().edit(windOf(5));
        QCOMPARE(wind(), 5);
        gate().letOnePass();
        QVERIFY(settles());
        QCOMPARE(seen, 1);
    }

    /// However the workers lag, the outcome is that of a plain stack of steps.
    void randomInputEndsAsItWouldInOrder() {
        std::mt19937 random(3);
        QList<QStringList> steps;
        int count = 0;
        for (int i = 0; i < 150; ++i) {
            QStringList names;
            const auto next = [&] { return entityNamed(names.emplace_back(QString("E%1").arg(++count))); };
            const auto choice = random() % 6;
            if (choice == 0) {
                queue().edit(next());
            } else if (choice == 1) {
                queue().run({next(), next()});
            } else if (choice == 2) {
                if (!steps.isEmpty()) {
                    queue().undo();
                    steps.removeLast();
                }
            } else {
                queue().track(Gesture::Began);
                for (int part = 0; part < 3; ++part) {
                    if (random() % 2)
                        queue().edit(next());
                    else
                        queue().addToStroke([request = next()] { return request; });
                    if (random() % 2)
                        QCoreApplication::processEvents();
                }
                queue().track(choice == 3 ? Gesture::Abandoned : Gesture::Finished);
                if (choice == 3)
                    names.clear();
            }
            if (!names.isEmpty())
                steps.append(names);
            if (random() % 8 == 0)
                QVERIFY(settles());
        }
        QVERIFY(settles());
        QCOMPARE(m_bench->errors, QStringList());
        for (; !steps.isEmpty(); steps.removeLast()) {
            QStringList expected;
            for (const QStringList& step : std::as_const(steps))
                expected += step;
            QCOMPARE(entities(), expected.join(' '));
            queue().undo();
        }
        QCOMPARE(session().undoLabel(), "");
    }

    void aScriptSharesTheQueueWithASlider() {
        runInConsole(R"(entity_create {"name": "A"}
                        wait
                        entity_create {"name": "B"}
                        entity_create {"name": "C"}
                        undo)");
        EVENTUALLY(gate().arrivals() == 1 && !queue().isBusy());
        queue().edit(windOf(5));
        QCOMPARE(wind(), 5);
        gate().letOnePass();
        QVERIFY(settles());
        QCOMPARE(entities(), "A B");
        QCOMPARE(wind(), 5);
    }

    void aScriptEndsWithItsProject() {
        runInConsole("deaf\nentity_create {\"name\": \"Stray\"}");
        EVENTUALLY(gate().arrivals() == 1);
        m_bench->files.openAny(saveProject("next.coif", "Next"));
        EVENTUALLY(entities() == "Next");
        gate().letOnePass();
        QVERIFY(settles());
        QCOMPARE(entities(), "Next");
        QVERIFY(!session().isModified());
    }

    void whatWaitsBehindANewProjectDoesNotReachIt() {
        m_bench->files.openAny(saveProject("own.coif", "Own"));
        QVERIFY(settles());
        runSlow();
        EVENTUALLY(gate().arrivals() == 1);
        startEmptyProject();
        save();
        runInConsole(R"(entity_create {"name": "Stray"})");
        m_bench->latestJob->cancel();
        QVERIFY(settles());
        QCOMPARE(entities(), "");
        QVERIFY(readProject(path("own.coif")).find("Own"));

        runInConsole(R"(entity_create {"name": "Fresh"})");
        QVERIFY(settles());
        QCOMPARE(entities(), "Fresh");
    }

    void aNewProjectWaitsForASave() {
        m_bench->files.openAny(saveProject("own.coif", "Own"));
        QVERIFY(settles());
        save();
        startEmptyProject();
        QCOMPARE(entities(), "Own");
        QVERIFY(settles());
        QCOMPARE(entities(), "");
        QVERIFY(readProject(path("own.coif")).find("Own"));
    }

    void aSaveDialogThatOutlastsItsProjectSavesNothing() {
        m_bench->files.openAny(saveProject("own.coif", "Own"));
        QVERIFY(settles());
        saveProject("own.coif", "Theirs");
        save();
        startEmptyProject();
        QVERIFY(answer(QMessageBox::DestructiveRole));
        QCOMPARE(entities(), "");
        QVERIFY(readProject(path("own.coif")).find("Theirs"));
        QVERIFY(m_bench->errors.join(' ').contains("Nothing was saved"));
    }

    void aNewProjectWaitsForAnExportButASaveDoesNot() {
        m_bench->files.openAny(saveProject("own.coif", "Own"));
        QVERIFY(settles());
        queue().keepProjectOpenDuring(queue().start("Exporting", this, command("wait"), [](const Reply&) {}));
        queue().edit(windOf(5));
        save();
        EVENTUALLY(!session().isModified());
        startEmptyProject();
        QCOMPARE(entities(), "Own");
        gate().letOnePass();
        QVERIFY(settles());
        QCOMPARE(entities(), "");
    }

    // A job's result arrives through the event loop, so until that runs, an Open or a Save is still slow.

    void openCanBeCancelled() {
        m_bench->files.openAny(saveProject("next.coif", "Next"));
        m_bench->latestJob->cancel();
        QVERIFY(settles());
        QCOMPARE(entities(), "");
        QCOMPARE(session().projectPath(), "");
    }

    void editsDuringAnOpenAreOfferedForSaving() {
        session().save(path("own.coif"));
        m_bench->files.openReadyScene(readyScenes().front());
        queue().edit(windOf(4));
        QVERIFY(answer(QMessageBox::RejectRole));
        QCOMPARE(wind(), 4);

        m_bench->files.openAny(saveProject("next.coif", "Next"));
        QVERIFY(answer(QMessageBox::DestructiveRole));
        QCOMPARE(entities(), "Next");

        m_bench->files.openAny(path("own.coif"));
        queue().edit(windOf(5));
        QVERIFY(answer(QMessageBox::AcceptRole));
        QCOMPARE(session().projectPath(), path("own.coif"));
        QCOMPARE(readProject(path("next.coif")).environment.windSpeed, 5);
    }

    void savingOverAnothersSaveAsksFirst() {
        m_bench->files.openAny(saveProject("bob v1.2.coif", "First"));
        QVERIFY(settles());
        saveProject("bob v1.2 2.coif", "Unrelated");
        const QByteArray theirs = readFile(saveProject("bob v1.2.coif", "Theirs"));
        queue().edit(entityNamed("Mine"));
        save();
        QVERIFY(answer(QMessageBox::RejectRole));
        QVERIFY(session().isModified());

        save();
        QVERIFY(answer(QMessageBox::AcceptRole));
        QCOMPARE(readFile(path("bob v1.2.coif")), theirs);
        QVERIFY(readProject(path("bob v1.2 2.coif")).find("Unrelated"));
        QCOMPARE(session().projectPath(), path("bob v1.2 3.coif"));
        QVERIFY(readProject(session().projectPath()).find("Mine") && !session().isModified());

        saveProject("bob v1.2 3.coif", "Theirs");
        save();
        QVERIFY(answer(QMessageBox::DestructiveRole));
        QVERIFY(readProject(path("bob v1.2 3.coif")).find("Mine"));
        queue().edit(windOf(5));
        save();
        QVERIFY(settles() && !session().isModified());
    }
};

const Registration editQueueTest(runWithWindows<EditQueueTest>);
#include "edit_queue_test.moc"
