#include "core/commands/command.h"
#include "core/commands/history.h"
#include "core/commands/script.h"
#include "core/io/disk/files.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QDir>
#include <QTemporaryDir>

#include <future>
#include <mutex>
#include <random>

using namespace coif;
using test::edit;
using test::run;

namespace {

Document replayed(const Session& session) {
    Session fresh;
    for (const ScriptStep& step : parseScript(session.script().join('\n')))
        fresh.run(step.command, *step.arguments, Progress(), {.grow = false});
    return fresh.document();
}

void setWind(Session& session, int speed, uint64_t gesture = 0) {
    edit(session, "environment_update", QString(R"({"windSpeed": %1})").arg(speed), gesture);
}

float wind(const Session& session) {
    return session.document().environment.windSpeed;
}

/// Many are refused, since the names are few and picked blindly.
void randomEdit(Session& session, std::mt19937& random) {
    static const std::vector<std::pair<QString, QString>> forms{
        {"entity_create", R"({"name": "$A", "mesh": "sphere", "position": [$N, 0, 0]})"},
        {"entity_create", R"({"mesh": "meshes/$A.obj", "parent": "$B", "color": [0.$N, 0, 1]})"},
        {"entity_update", R"({"entity": "$A", "parent": "$B"})"},
        {"entity_update", R"({"entity": "$A", "name": "$B"})"},
        {"entity_update",
         R"({"entity": "$A", "components": {"transform": {"scale": 0.$N}, "groom": {"seed": $N}}})"},
        {"entity_delete", R"({"entity": "$A"})"},
        {"groom_create", R"({"entity": "$A", "preset": "hair_wavy", "overrides": {"colliders": "$B"}})"},
        {"groom_update",
         R"({"entity": "$A", "groom": "Groom", "fields": {"target": "$B", "regionMin": 0.$N}})"},
        {"groom_update", R"({"entity": "$A", "preset": "fur_long", "fields": {"length": null}})"},
        {"groom_clear", R"({"entity": "$A"})"},
        {"environment_update", R"({"gustiness": 0.$N})"},
        {"undo", "{}"},
        {"redo", "{}"}};
    auto [name, arguments] = forms[random() % forms.size()];
    arguments.replace("$A", QChar('A' + int(random() % 4)));
    arguments.replace("$B", QChar('A' + int(random() % 4)));
    arguments.replace("$N", QString::number(random() % 1000));
    edit(session, name, arguments, random() % 3);
}

/// Creates an entity from a mesh file, and calls `meanwhile` on another thread while the file is loading.
void importWhile(Session& session, const std::function<void()>& meanwhile) {
    const QTemporaryDir folder;
    writeFileAtomically(folder.filePath("square.obj"), test::squareObj);
    std::once_flag once;
    const Progress progress([&](const QString&, float) {
        std::call_once(once, [&] { std::async(std::launch::async, meanwhile).get(); });
    });
    session.run("entity_create", {{"name", "Slow"}, {"mesh", toJson(folder.filePath("square.obj"))}},
                progress);
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoAndRedoWalkTheEdits() {
        Session session;
        COIF_REFUSED(run(session, "undo"), "coif call");
        setWind(session, 1);
        setWind(session, 2);
        QCOMPARE(test::text(run(session, "undo")["undone"]), "Change Wind speed");
        QCOMPARE(wind(session), 1);
        setWind(session, 1);
        QCOMPARE(session.redoLabel(), "Change Wind speed");
        run(session, "redo");
        QCOMPARE(wind(session), 2);
        run(session, "undo");
        setWind(session, 3);
        COIF_REFUSED(run(session, "redo"), "nothing to redo");
    }

    void aDragIsOneStep() {
        Session session;
        for (const int speed : {1, 2, 3})
            setWind(session, speed, 7);
        for (const int speed : {4, 5})
            setWind(session, speed, 8);
        for (const int speed : {6, 5})
            setWind(session, speed, 9);
        session.undo();
        QCOMPARE(wind(session), 3);
        session.undo();
        QCOMPARE(wind(session), 0);
        QCOMPARE(session.undoLabel(), "");
    }

    void takingBackAGestureLeavesOtherSteps() {
        Session session;
        setWind(session, 1, 1);
        setWind(session, 2, 2);
        setWind(session, 3, 2);
        session.takeBack(1);
        session.takeBack(3);
        QCOMPARE(wind(session), 3);
        session.takeBack(2);
        session.takeBack(2);
        QCOMPARE(wind(session), 1);
        QCOMPARE(session.redoLabel(), "");
        QVERIFY(replayed(session) == session.document());
    }

    void slowWorkIsDoneOnceWhateverIsEditedMeanwhile() {
        Session session;
        int runs = 0;
        const SlowEdit slow = [&](const Document&, Call&) -> Edit {
            setWind(session, ++runs);
            return [](Draft& draft, Call&) {
                draft.document.environment.windSpeed += 10;
                return Json::object();
            };
        };
        session.addCommand({.name = "slow", .body = slow});
        const Progress progress;
        const PreparedCommand prepared = session.prepare("slow", {}, progress);
        QCOMPARE(wind(session), 1);
        setWind(session, 5);
        prepared.finish();
        QCOMPARE(wind(session), 15);
        QCOMPARE(runs, 1);
    }

    void aSaveDoesNotReplaceAnothers() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("real/shared.coif");
        Session first, second;
        first.openOrStart(file);
        second.openOrStart(file);
        setWind(first, 1);
        first.save(file);
        first.save(file);
        const QByteArray saved = readFile(file);
        setWind(second, 2);
        QVERIFY_THROWS_EXCEPTION(SaveConflict, second.save(file));
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(folder.filePath("real"), folder.filePath("link")));
        QVERIFY_THROWS_EXCEPTION(SaveConflict, second.save(folder.filePath("link/shared.coif")));
#endif
        QCOMPARE(readFile(file), saved);
        QVERIFY(second.isModified());

        second.save(file, OnConflict::Replace);
        QVERIFY_THROWS_EXCEPTION(SaveConflict, first.save(file));
        QVERIFY(QFile::remove(file));
        first.save(file);
        QCOMPARE(QFileInfo(file).dir().entryList(QDir::Files), QStringList{"shared.coif"});
    }

    void historyIsBounded() {
        History history;
        for (uint32_t i = 2; i < 1500; ++i)
            history.record({.nextId = i}, "step", 0);
        std::size_t steps = 0;
        while (history.undo())
            ++steps;
        QCOMPARE(steps, History::mostSteps);
        QCOMPARE(history.present()->nextId, 1499 - History::mostSteps);
    }

    void modifiedFollowsTheSavedState() {
        const QTemporaryDir folder;
        Session session;
        setWind(session, 1);
        setWind(session, 1);
        QVERIFY(session.isModified());
        session.save(folder.path());
        QVERIFY(!session.isModified());
        session.undo();
        QVERIFY(session.isModified());
        session.redo();
        QVERIFY(!session.isModified());

        COIF_REFUSED(session.open(folder.filePath("absent.coif")), "absent.coif");
        QCOMPARE(session.projectPath(), folder.filePath("scene.coif"));
        QCOMPARE(wind(session), 1);
    }

    void randomEditsUndoToTheStart() {
        const QTemporaryDir folder;
        for (const unsigned seed : {1, 2, 3}) {
            std::mt19937 random(seed);
            Session session;
            int accepted = 0;
            for (int i = 0; i < 600; ++i) {
                const Document before = session.document();
                if (test::refusal([&] { randomEdit(session, random); }).isEmpty())
                    ++accepted;
                else
                    QVERIFY(session.document() == before);
                if (i % 100 != 99)
                    continue;
                Session reopened;
                session.save(folder.path());
                reopened.open(folder.path());
                QVERIFY(reopened.document() == session.document());
            }
            QVERIFY(accepted > 150);

            const Document end = session.document();
            int steps = 0;
            for (; !session.undoLabel().isEmpty(); ++steps)
                session.undo();
            QVERIFY(session.document() == Document());
            for (; steps > 0; --steps)
                session.redo();
            QVERIFY(session.document() == end);
        }
    }

    void aSlowEditNeitherBlocksNorOverwritesAnother() {
        Session session;
        importWhile(session, [&] { setWind(session, 5); });
        QCOMPARE(wind(session), 5);
        QVERIFY(session.document().find("Slow"));
        QCOMPARE(session.undo(), "Add Slow");
        QCOMPARE(wind(session), 5);
    }

    void aSlowEditIsCheckedAgainstWhatCameFirst() {
        Session session;
        COIF_REFUSED(importWhile(session, [&] { edit(session, "entity_create", R"({"name": "Slow"})"); }),
                     "already");
        QCOMPARE(session.document().entities.size(), 1);
    }

    void aSlowEditStaysOutOfTheNextProject() {
        Session session;
        QVERIFY_THROWS_EXCEPTION(Cancelled, importWhile(session, [&] { session.clear(); }));
        QVERIFY(session.document() == Document());
    }

    void aCancelledEditChangesNothing() {
        Session session;
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, session.run("entity_create", {{"mesh", "cube"}}, progress));
        QVERIFY(!session.isModified());
    }

    void editsFromManyThreadsAllLand() {
        Session session;
        std::vector<std::future<void>> threads(4);
        for (auto& thread : threads) {
            thread = std::async(std::launch::async, [&] {
                for (int i = 0; i < 25; ++i)
                    edit(session, "entity_create", "{}");
            });
        }
        for (auto& thread : threads)
            thread.get();
        QCOMPARE(session.document().entities.size(), 100);
    }

    void theScriptHasOneLineForADragAndNoneForWhatWasUndone() {
        Session session;
        for (const int speed : {1, 2, 3})
            setWind(session, speed, 1);
        run(session, "scene_info");
        session.run("groom_list", {}, Progress(), {.isScripted = true});
        setWind(session, 9);
        session.run("undo", {}, Progress(), {.isScripted = true});
        QCOMPARE(session.script().join('\n').replace(' ', ""),
                 "environment_update{\"windSpeed\":3}\ngroom_list{}");
        run(session, "redo");
        QCOMPARE(session.script().size(), 3);
        session.clear();
        QVERIFY(session.script().isEmpty());
    }

    void theScriptRemakesTheDocument() {
        Session session;
        for (const QString name : {"A", "B"}) {
            edit(session, "entity_create", QString(R"({"name": "%1", "mesh": "sphere"})").arg(name));
            edit(session, "groom_create", QString(R"({"entity": "%1"})").arg(name));
        }
        session.forgetHistory();
        std::mt19937 random(7);
        uint64_t gesture = 1;
        // More steps than undo keeps.
        for (int i = 1; i <= 6000; ++i) {
            gesture += random() % 2;
            const QString entity = random() % 2 ? "A" : "B";
            const QString field = random() % 2 ? "melanin" : "gravity";
            const double value = double(random() % 4) / 4;
            const auto choice = random() % 8;
            if (choice == 0 && !session.undoLabel().isEmpty())
                run(session, "undo");
            else if (choice == 1 && !session.redoLabel().isEmpty())
                run(session, "redo");
            else if (choice == 3)
                edit(session, "timeline_update", QString(R"({"time": %1})").arg(value));
            else if (choice == 2)
                setWind(session, int(random() % 3), gesture);
            else
                edit(session, "groom_update",
                     QString(R"({"entity": "%1", "fields": {"%2": %3}})").arg(entity, field).arg(value),
                     gesture);
            if (i % 1500 == 0 || (i < 200 && i % 10 == 0))
                QVERIFY(replayed(session) == session.document());
        }
    }
};

const coif::test::Registration sessionTest(coif::test::runHeadless<SessionTest>);
#include "session_test.moc"
