#include "core/io/disk/files.h"
#include "core/io/strand_files.h"
#include "tests/support/program.h"
#include "tests/support/registration.h"

#include <QRegularExpression>

#include <clocale>

using namespace coif;
using test::Outcome;
using test::Program;
using test::text;

namespace {

const QByteArray furBall = "entity_create {\"name\": \"Bällchen\", \"mesh\": \"sphere\", \"scale\": 0.25}\n"
                           "groom_create {\"entity\": \"Bällchen\", \"overrides\": {\"strands\": 300}}\n";

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itDescribesItself() {
        const Program coif;
        QCOMPARE(coif.run({"--version"}).output, "Coif " COIF_VERSION "\n");
        QVERIFY(coif.run({"--help"}).output.contains("coif convert IN OUT"));
        QVERIFY(coif.run({"commands"}).output.contains("\nviewport_capture "));
        QVERIFY(coif.run({"commands", "groom_create"}).output.contains("roughness = 0.35"));
        COIF_EXITS(coif.run({"commands", "groom_crate"}), 1, "\"groom_create\"?");
    }

    void theReferencePageIsCurrent() {
        const QString page = QString::fromUtf8(readFile(test::sourceFile("docs/reference.md"))).remove('\r');
        QVERIFY2(Program().run({"commands", "--markdown"}).output == page,
                 "Update it with: coif commands --markdown > docs/reference.md");
    }

    void badUsageExitsWith2_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("rnu script.txt") << "\"run\"?";
        QTest::newRow("call") << "missing";
        QTest::newRow("run a b") << "\"b\"";
        QTest::newRow("run a --projcet p") << "\"--project\"?";
        QTest::newRow("run a --project") << "--project";
        QTest::newRow("run a --z-up") << "does not apply";
        QTest::newRow("run a --backend opengl") << "vulkan, metal, d3d12";
        QTest::newRow("convert a b --scale 0,01") << "0,01";
        QTest::newRow("convert a b --strands 0") << "--strands";
    }

    void badUsageExitsWith2() {
        QFETCH(QString, cause);
        COIF_EXITS(Program().run(QString(QTest::currentDataTag()).split(' ')), 2, cause);
    }

    void callsBuildUpAProject() {
        const Program coif;
        const auto call = [&](const QString& name, const QString& json) {
            return coif.run({"call", name, json, "--project", "mön projet"});
        };
        COIF_EXITS(call("scene_info", ""), 0, "");
        QVERIFY(!QFileInfo::exists(coif.path("mön projet")));

        COIF_EXITS(call("entity_create", R"({"mesh": "sphere"})"), 0, "");
        COIF_EXITS(call("groom_create", R"({"entity": "Sphere", "overrides": {"strands": 200}})"), 0, "");
        const auto replies = call("groom_export", R"({"entity": "Sphere", "path": "out/a.hair"})").replies();
        QCOMPARE(replies.size(), 1);
        QCOMPARE(text(replies[0]["ok"]), "true");
        QCOMPARE(text(replies[0]["path"]), coif.path("mön projet/out/a.hair"));
        QCOMPARE(readStrands(text(replies[0]["path"]), Progress()).strands.count(), 200);
        QCOMPARE(QDir(coif.path("mön projet")).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"scene.coif"});
        COIF_EXITS(call("undo", "{}"), 1, "History is not saved");
    }

    void aFailingScriptLeavesTheProjectAlone() {
        const Program coif;
        QCOMPARE(coif.run({"run", "-", "--project", "a.coif"}, furBall).replies().size(), 2);
        const QByteArray before = readFile(coif.path("a.coif"));

        writeFileAtomically(coif.path("bad.txt"),
                            "entity_create {}\n\n# Next\nenvironment_update {\"flor\": true}\nscene_info");
        const Outcome outcome = coif.run({"run", "bad.txt", "--project", "a.coif"});
        COIF_EXITS(outcome, 1, "bad.txt, line 4");
        QCOMPARE(outcome.replies().size(), 2);
        QCOMPARE(text(outcome.replies()[1]["ok"]), "false");
        QVERIFY(text(outcome.replies()[1]["error"]).contains("\"floor\"?"));
        QCOMPARE(readFile(coif.path("a.coif")), before);
    }

    void aDamagedProjectIsNotOverwritten() {
        const Program coif;
        writeFileAtomically(coif.path("a.coif"), "{\"format\": \"coif-project\", \"version\": 40}");
        COIF_EXITS(coif.run({"call", "entity_create", "--project", "a.coif"}), 1, "newer Coif");
        QVERIFY(readFile(coif.path("a.coif")).endsWith("40}"));
    }

    void warningsGoToBothStreams() {
        const Program coif;
        writeFileAtomically(coif.path("square.obj"), test::squareObj);
        COIF_EXITS(coif.run({"call", "entity_create", R"({"mesh": "square.obj"})", "--project", "."}), 0, "");
        QVERIFY(QFile::remove(coif.path("square.obj")));
        const Outcome outcome =
            coif.run({"call", "environment_update", R"({"floor": true})", "--project", "."});
        COIF_EXITS(outcome, 0, "square.obj");
        QVERIFY(text(outcome.replies().at(0)["warnings"]).contains("square.obj"));
        COIF_EXITS(coif.run({"call", "viewport_capture", "--project", "."}), 1, "square.obj");
    }

    void pluralsReadProperly() {
        const Program coif;
        writeFileAtomically(coif.path("a.obj"), test::squareObj + QByteArray("v nan 0 0\nf 1 2 5\n"));
        COIF_EXITS(coif.run({"call", "entity_create", R"({"mesh": "a.obj"})"}), 0, " 1 triangle ");
        QVERIFY(!readFile(test::sourceFile("translations/coif_en.ts")).contains("unfinished"));
    }

    void theLocaleDoesNotReachFiles() {
        const bool hasGerman = std::setlocale(LC_NUMERIC, "de_DE.UTF-8") != nullptr;
        std::setlocale(LC_NUMERIC, "C");
        if (!hasGerman)
            QSKIP("It needs a locale with a decimal comma. Install the locale de_DE.UTF-8.");
        Program coif;
        COIF_EXITS(coif.run({"run", "-", "--project", "plain.coif"}, furBall), 0, "");
        coif.environment.insert("LC_ALL", "de_DE.UTF-8");
        COIF_EXITS(coif.run({"run", "-", "--project", "german.coif"}, furBall), 0, "");
        QCOMPARE(readFile(coif.path("german.coif")), readFile(coif.path("plain.coif")));
    }

    void convertScalesTurnsAndThins() {
        const Program coif;
        writeFileAtomically(coif.path("in.groom.json"), R"({"format": "skywalker-groom", "version": 1,
            "strands": [[0, 0, 0, 2, 4, 8], [0, 0, 0, 2, 4, 8], [0, 0, 0, 2, 4, 8]]})");
        const Outcome outcome =
            coif.run({"convert", "in.groom.json", "new/out.HAIR", "--scale", "0.5", "--z-up", "--strands=2"});
        COIF_EXITS(outcome, 0, "");
        QCOMPARE(text(outcome.replies().at(0)["strands"]), "2");
        QVERIFY(readStrands(coif.path("new/out.HAIR"), Progress()).strands.strand(1).back() ==
                vec3(1, 4, -2));
        COIF_EXITS(coif.run({"convert", "absent.hair", "out.hair"}), 1, "absent.hair");
        COIF_EXITS(coif.run({"convert", "in.groom.json", "out.xyz"}), 1, ".skygroom");
    }

    void convertWidensThinnedStrandsUnlessAskedNotTo() {
        const Program coif;
        COIF_EXITS(coif.run({"run", "-", "--project", "ball.coif"}, furBall), 0, "");
        COIF_EXITS(coif.run({"convert", "ball.coif", "all.abc", "--strands", "120"}), 0, "");
        COIF_EXITS(coif.run({"convert", "all.abc", "true.abc", "--strands", "30", "--widths", "true"}), 0,
                   "");
        COIF_EXITS(coif.run({"convert", "all.abc", "wide.abc", "--strands", "30"}), 0, "");
        const auto width = [&](const QString& name) {
            return readStrands(coif.path(name), Progress()).strands.widthsMm.front();
        };
        COIF_NEAR(width("true.abc") / width("all.abc"), 1, 1e-4);
        COIF_NEAR(width("wide.abc") / width("all.abc"), 4, 1e-4);
    }

    void convertDoesWhatAnExportDoes() {
        const Program coif;
        COIF_EXITS(coif.run({"run", "-", "--project", "ball.coif"}, furBall), 0, "");
        const QByteArray project = readFile(coif.path("ball.coif"));
        const auto convert = [&](const QStringList& words) {
            return coif.run(QStringList{"convert"} + words);
        };
        COIF_EXITS(convert({"ball.coif", "a.abc", "--for", "unreal", "--up-axis", "z"}), 0, "");
        QCOMPARE(readFile(coif.path("ball.coif")), project);
        COIF_EXITS(convert({"a.abc", "b.abc", "--attributes", "colors,ids", "--points", "5"}), 0, "");
        const ImportedStrands back = readStrands(coif.path("b.abc"), Progress(), FileColors::Keep);
        QVERIFY(back.colors.size() == 1500 && back.rootUvs.empty() && back.guides.strands.count() > 0);
        COIF_NEAR(glm::length(back.strands.points[0]), 0.125, 0.0025);
        COIF_EXITS(convert({"a.abc", "c.tfx", "--dry-run"}), 0, "guide");
        QVERIFY(!QFileInfo::exists(coif.path("c.tfx")));
        COIF_EXITS(convert({"a.abc", "d.glb", "--as", "ribbons"}), 0, "");
        QVERIFY(readFile(coif.path("d.glb")).startsWith("glTF"));
        COIF_EXITS(convert({"a.abc", "e.abc", "--units", "km"}), 2, "--units");
        COIF_EXITS(convert({"a.abc", "e.abc", "--pose", "current"}), 2, "--pose");
    }

    void theExamplesInTheManualRun() {
        const QString page = QString::fromUtf8(readFile(test::sourceFile("docs/scripting.md"))).remove('\r');
        const auto example = QRegularExpression("```coif\n([^`]*)```").match(page);
        QVERIFY(example.hasMatch());
        COIF_EXITS(Program().run({"run", "-"}, example.captured(1).toUtf8()), 0, "");
    }

    void withNoDisplayItSaysWhatStillWorks() {
#ifndef Q_OS_LINUX
        QSKIP("This platform always has a display");
#endif
        Program coif;
        COIF_EXITS(coif.run({}), 1, "coif run SCRIPT");
        coif.environment.insert("DISPLAY", "no display");
        COIF_EXITS(coif.run({}), 1, "coif run SCRIPT");
        COIF_EXITS(coif.run({"absent.coif"}), 1, "no such file");
    }
};

const coif::test::Registration commandLineTest(coif::test::runHeadless<CommandLineTest>);
#include "command_line_test.moc"
