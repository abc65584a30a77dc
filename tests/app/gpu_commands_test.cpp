#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "core/io/strand_files.h"
#include "tests/support/alembic_sheet.h"
#include "tests/support/program.h"
#include "tests/support/registration.h"

#include <QImage>
#include <QStandardPaths>

using namespace coif;
using test::Outcome;
using test::Program;
using test::text;

namespace {

/// A red ball with long black hair, away from the origin.
const QByteArray drawnScene = R"(
    entity_create {"name": "Ball", "mesh": "sphere", "color": "#ff0000", "scale": 0.2, "position": [3, 1, 0]}
    groom_create {"entity": "Ball", "overrides": {"strands": 300, "segments": 8, "length": 0.15, "melanin": 1}}
)";

bool isRed(const QImage& picture, int x, int y) {
    const QColor color = picture.pixelColor(x, y);
    return color.red() > color.green() + 40;
}

double meanDistance(const QString& first, const QString& second) {
    const Strands a = readStrands(first, Progress()).strands;
    const Strands b = readStrands(second, Progress()).strands;
    double sum = 0;
    for (std::size_t i = 0; i < a.points.size(); ++i)
        sum += glm::distance(a.points[i], b.points.at(i));
    return sum / double(a.points.size());
}

} // namespace

class GpuCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cardsMoveWithTheHair() {
        const Program coif;
        QString script = R"(entity_create {"name": "A", "mesh": "sphere", "scale": 0.2}
            groom_create {"entity": "A", "overrides": {"strands": 1500, "length": 0.25, "gravity": 0.9, "maskAngle": 70, "stiffness": 0.05, "density": 8}}
            environment_update {"windSpeed": 12}
            )";
        const auto capture = [&](const char* name, const char* more) {
            script +=
                QString(
                    R"(viewport_capture {"path": "%1.png", "width": 96, "height": 96, "samples": 4, "eye": [0, 0, 1.5], "target": [0, 0, 0], "background": "transparent"%2})")
                    .arg(name, more) +
                '\n';
        };
        const char* const cards = R"(, "cards": "instead", "cardTriangles": 600)";
        capture("still", cards);
        script += "sim_step {\"seconds\": 1}\n";
        capture("blown", cards);
        capture("strands", "");
        const Outcome outcome = coif.run({"run", "-"}, script.toUtf8());
        COIF_EXITS(outcome, 0, "");
        const auto difference = [&](const char* name) {
            const QImage a(coif.path(name)), b(coif.path("strands.png"));
            int sum = 0;
            for (int i = 0; i < 96 * 96; ++i)
                sum += std::abs(qAlpha(a.pixel(i % 96, i / 96)) - qAlpha(b.pixel(i % 96, i / 96)));
            return sum;
        };
        QCOMPARE_LT(2 * difference("blown.png"), difference("still.png"));
    }

    void capturesFindTheScene() {
        const Program coif;
        const Outcome outcome = coif.run({"run", "-"}, drawnScene + R"(
            viewport_capture {"width": 96, "height": 64}
            viewport_capture {"width": 96, "height": 64, "eye": [3, 1, 1], "samples": 2}
            viewport_capture {"width": 96, "height": 64, "eye": [3, 1, 1], "target": [9, 1, 1], "path": "new/away.PNG"}
        )");
        COIF_EXITS(outcome, 0, "");
        QCOMPARE(text(outcome.replies().at(3)["path"]), coif.path("capture-002.png"));
        for (const QString name : {"capture-001.png", "capture-002.png"}) {
            const QImage picture(coif.path(name));
            QCOMPARE(picture.size(), QSize(96, 64));
            QVERIFY(isRed(picture, 48, 30) && !isRed(picture, 2, 2));
        }
        const QImage away(coif.path("new/away.PNG"));
        QVERIFY(!away.isNull() && !isRed(away, 48, 30));
        // The notice of a software device, if there is one, comes once.
        QCOMPARE(text(outcome.replies().at(3)["warnings"]), "[]");
    }

    void aRecordingFollowsTheTimeline() {
        const Program coif;
        const Outcome outcome = coif.run({"run", "-"}, drawnScene + R"(
            key_set {"entity": "Ball", "field": "position"}
            key_set {"entity": "Ball", "field": "position", "time": 0.4, "value": [3.6, 1, 0]}
            viewport_record {"path": "é dir/a.png", "fps": 10, "eye": [3, 1, 2], "target": [3, 1, 0],
                             "width": 96, "height": 64, "samples": 1}
            viewport_record {"path": "b.##.png", "fps": 10, "eye": [3.3, 1, 2], "target": [3.3, 1, 0],
                             "width": 96, "height": 64, "samples": 1, "turntable": true, "seconds": 0.2}
            sim_step {"seconds": 0.1}
            sim_step {"seconds": 0.1}
            viewport_capture {"path": "c.png", "eye": [3, 1, 2], "target": [3, 1, 0], "width": 96, "height": 64}
        )");
        COIF_EXITS(outcome, 0, "");
        QCOMPARE(text(outcome.replies().at(4)["path"]), coif.path("é dir/a_0001.png"));
        QCOMPARE(QDir(coif.path("é dir")).entryList(QDir::Files).size(), 4);
        QCOMPARE(text(outcome.replies().at(7)["time"]), "0.2");
        // Half way, the ball is 0.3 m aside at 2 m, which is 18 pixels.
        for (const auto& [name, x] : {std::pair("é dir/a_0001.png", 48),
                                      {"é dir/a_0003.png", 66},
                                      {"c.png", 66},
                                      {"b.01.png", 30},
                                      {"b.02.png", 60}}) {
            const QImage picture(coif.path(name));
            QVERIFY2(isRed(picture, x, 31) && !isRed(picture, x - 12, 31) && !isRed(picture, x + 12, 31),
                     name);
        }
    }

    void aVideoHoldsEveryFrame() {
        Program coif;
        const QByteArray script = drawnScene + R"(
            viewport_record {"path": "new/-a é.MP4", "seconds": 0.5, "fps": 10, "width": 49, "height": 32, "samples": 1}
        )";
        const QString probe = QStandardPaths::findExecutable("ffprobe");
        if (!probe.isEmpty()) {
            COIF_EXITS(coif.run({"run", "-"}, script), 0, "");
            QProcess process;
            process.start(probe, {"-v", "error", "-count_frames", "-show_entries",
                                  "stream=width,r_frame_rate,nb_read_frames", "-of", "csv=p=0",
                                  coif.path("new/-a é.MP4")});
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.readAllStandardOutput().trimmed(), "50,10/1,5");
            QCOMPARE(QDir(coif.path("new"))
                         .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                         .size(),
                     1);
        }
        coif.environment.insert("PATH", coif.path("nothing"));
        COIF_EXITS(coif.run({"run", "-"}, script), 1, "FFmpeg");
    }

    void aShotsHairIsExportedAtItsFrameNumbersAndRate() {
        const Program coif;
        test::AlembicSheet().write(coif.path("shot.abc"));
        const Outcome outcome = coif.run({"run", "-"}, R"(
            entity_create {"name": "Sheet", "mesh": "shot.abc"}
            groom_create {"entity": "Sheet", "overrides": {"strands": 20, "guides": 10, "segments": 3}}
            timeline_update {"clip": "shot"}
            groom_export {"entity": "Sheet", "path": "hair.usda", "seconds": 0.2}
        )");
        COIF_EXITS(outcome, 0, "");
        const QByteArray stage = readFile(coif.path("hair.usda"));
        for (const char* text : {"startTimeCode = 1001", "timeCodesPerSecond = 25", "1001: [", "1005: ["})
            QVERIFY2(stage.contains(text), text);
    }

    void aCacheHoldsTheFramesThatTheSimulationGoesOnTo() {
        const Program coif;
        const Outcome outcome = coif.run({"run", "-"}, drawnScene + R"(
            environment_update {"windSpeed": 10}
            groom_export {"entity": "Ball", "path": "cache.abc", "seconds": 0.4, "fps": 10}
            groom_export {"entity": "Ball", "path": "first.hair", "pose": "current"}
            sim_step {"seconds": 0.3, "fps": 10}
            groom_export {"entity": "Ball", "path": "last.hair", "pose": "current"}
        )");
        COIF_EXITS(outcome, 0, "");
        QCOMPARE(text(outcome.replies().at(3)["frames"]), "4");
        COIF_NEAR(meanDistance(coif.path("cache.abc"), coif.path("first.hair")), 0, 1e-6);
        QCOMPARE_GT(meanDistance(coif.path("first.hair"), coif.path("last.hair")), 0.002);
        const Strands last = readStrands(coif.path("last.hair"), Progress()).strands;
        QVERIFY(
            readFile(coif.path("cache.abc")).contains(QByteArrayView(std::as_bytes(std::span(last.points)))));
    }

    void capturesCanBeLinearAndClearWithPasses() {
        const Program coif;
        const Outcome outcome = coif.run({"run", "-"}, R"(
            entity_create {"name": "Ball", "mesh": "sphere", "color": [0.5, 0.25, 0], "scale": 0.2}
            environment_update {"sunIntensity": 0, "skyIntensity": 4, "exposure": -5, "cameras": [{"name": "Side", "eye": [1, 0, 0], "target": [0, 0, 0]}]}
            viewport_capture {"camera": "Side", "width": 33, "height": 33, "path": "a.EXR", "background": "transparent", "passes": true}
            viewport_capture {"camera": "Side", "width": 33, "height": 33, "path": "b.png", "background": "transparent", "passes": ["normal"]}
        )");
        COIF_EXITS(outcome, 0, "");
        const auto at = [&](const QString& name, int place) {
            const QImage picture = decodeExr(readFile(coif.path(name)));
            return floatRow(picture, place)[place];
        };
        QVERIFY(glm::distance(at("a.EXR", 16), vec4(2, 1, 0, 1)) < 0.05f);
        QVERIFY(at("a.EXR", 0) == vec4(0));
        QVERIFY(glm::distance(at("a.albedo.EXR", 16), vec4(0.5, 0.25, 0, 1)) < 0.01f);
        QVERIFY(glm::distance(at("a.normal.EXR", 16), vec4(1, 0, 0, 1)) < 0.01f);
        COIF_NEAR(at("a.depth.EXR", 16).r, 0.9, 0.001);
        QCOMPARE(at("a.mask.EXR", 16).r, 0.0f);
        QCOMPARE(QImage(coif.path("b.png")).pixelColor(0, 0).alpha(), 0);
        QCOMPARE(QImage(coif.path("b.normal.png")).pixelColor(16, 16).red(), 255);
        QCOMPARE(outcome.replies().at(3)["passes"].size(), 1u);
    }

    void motionCarriesIntoExports() {
        const Program coif;
        const Outcome outcome = coif.run({"run", "-"}, drawnScene + R"(
            groom_export {"entity": "Ball", "pose": "current", "path": "still.hair"}
            environment_update {"windSpeed": 15}
            sim_step {"seconds": 0.25}
            sim_step {"seconds": 0.25, "fps": 24}
            groom_export {"entity": "Ball", "pose": "current", "path": "blown.hair"}
            sim_reset
            groom_export {"entity": "Ball", "pose": "current", "path": "reset.hair"}
        )");
        COIF_EXITS(outcome, 0, "");
        COIF_NEAR(outcome.replies().at(5)["seconds"].get<double>(), 0.5, 0.01);
        QVERIFY(meanDistance(coif.path("still.hair"), coif.path("blown.hair")) > 0.002);
        COIF_NEAR(meanDistance(coif.path("still.hair"), coif.path("reset.hair")), 0, 1e-6);
    }

    void aBenchmarkFeedsStatsAndInfo() {
        const Outcome outcome = Program().run({"run", "-"}, drawnScene + R"(
            fx_stats
            fx_benchmark {"frames": 3, "width": 96, "height": 64, "raster": "ribbons"}
            fx_stats
            groom_info
        )");
        COIF_EXITS(outcome, 0, "");
        auto replies = outcome.replies();
        QCOMPARE(text(replies.at(2)["measured"]), "false");
        Json& result = replies.at(3);
        QCOMPARE(text(result["raster"]), "ribbons");
        QVERIFY(result["frameMs"]["median"] > 0 && result["frameMs"]["median"] <= result["frameMs"]["max"]);
        QVERIFY(result["hairCoverage"] > 0 && result["strandsDrawn"] > 0 && !result["passes"].empty());
        QCOMPARE(text(replies.at(4)["frameMs"]), text(result["frameMs"]));
        QCOMPARE(text(replies.at(4)["strands"]), "300");
        QVERIFY(replies.at(5)["grooms"][0]["gpuMs"].is_number());
    }

    void onlyDrawingAndSimulatingNeedTheDevice() {
        const Program coif;
        const QStringList noDevice{"run", "-", "--device", "Imaginary 9000"};
        COIF_EXITS(coif.run(noDevice, drawnScene + "fx_stats\nsim_reset"), 0, "");
        COIF_EXITS(coif.run(noDevice, "viewport_capture {\"width\": 8193}"), 1, "limit of 8192");
        COIF_EXITS(coif.run(noDevice, "viewport_capture {\"samples\": 4097}"), 1, "limit of 4096");
        COIF_EXITS(coif.run(noDevice, "viewport_capture {\"path\": \"a.jpg\"}"), 1, ".png");
        COIF_EXITS(coif.run(noDevice, "viewport_capture {\"eye\": [1, 1, 1], \"target\": [1, 1, 1]}"), 1,
                   "same point");
        COIF_EXITS(coif.run(noDevice, "sim_step"), 1, "Imaginary 9000");
    }

    void theFoxScriptDrawsOrangeFur() {
        const Program coif;
        const QByteArray script = readFile(test::sourceFile("resources/scripts/fox.txt"))
                                      .replace("\"samples\": 16", "\"width\": 160, \"height\": 90");
        COIF_EXITS(coif.run({"run", "-"}, script), 0, "");
        const QImage picture(coif.path("capture-001.png"));
        QCOMPARE(picture.size(), QSize(160, 90));
        // Where the middle of the body, 0.16 m below the target, falls in the picture.
        const QColor coat = picture.pixelColor(80, 55);
        QVERIFY(coat.red() > coat.green() + 15 && coat.green() > coat.blue());
    }
};

const coif::test::Registration gpuCommandsTest(coif::test::runHeadless<GpuCommandsTest>);
#include "gpu_commands_test.moc"
