#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "tests/support/character.h"
#include "tests/support/program.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

/// Conversions, captures and recordings leave the files that they read as they are.
class KeptInputsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aConversionKeepsItsInput() {
        const Program coif;
        const QByteArray strands = "v 0 0 0\nv 0 0.1 0\nv 0 0.2 0\nl 1 2 3\n";
        written(coif.path("a.obj"), strands);
        COIF_EXITS(coif.run({"convert", "a.obj", "a.obj"}), 1, "is being converted");
        COIF_EXITS(coif.run({"convert", "a.obj", "new/../a.obj", "--scale", "2"}), 1, "is being converted");
        COIF_EXITS(coif.run({"convert", "a.obj", "a.obj", "--as", "ribbons"}), 1, "it is the strand file");
        QCOMPARE(readFile(coif.path("a.obj")), strands);
    }

    void picturesKeepTexturesAndTheSky_data() {
        QTest::addColumn<QByteArray>("command");
        QTest::addColumn<QString>("texture");
        const auto row = [](const char* name, const char* command, const char* texture) {
            QTest::newRow(name) << QByteArray(command) << QString(texture);
        };
        row("capture", R"(viewport_capture {"path": "a.png"})", "a.png");
        row("pass", R"(viewport_capture {"path": "a.png", "passes": ["normal"]})", "a.normal.png");
        row("frame", R"(viewport_record {"path": "a.png", "seconds": 1, "fps": 4})", "a_0004.png");
        row("pass of a frame",
            R"(viewport_record {"path": "a.#.png", "seconds": 1, "fps": 4, "passes": ["depth"]})",
            "a.2.depth.png");
        row("video", R"(viewport_record {"path": "a.mov", "seconds": 1})", "a.mov");
        row("sky", R"(viewport_capture {"path": "sky.exr"})", "skin.png");
    }
    void picturesKeepTexturesAndTheSky() {
        QFETCH(QByteArray, command);
        QFETCH(QString, texture);
        const Program coif;
        const QDir folder(coif.path("."));
        writeObjCharacter(folder);
        written(coif.path("hero.mtl"), "newmtl skin\nmap_Kd " + texture.toUtf8() + '\n');
        paintTexture(coif.path(texture), Qt::red);
        QImage sky(8, 4, QImage::Format_RGBA32FPx4);
        sky.fill(Qt::white);
        written(coif.path("sky.exr"), encodeExr(sky, ExrPrecision::Half));

        const auto contents = [&] {
            QByteArrayList files;
            for (const QString& name : QDir(folder.path()).entryList(QDir::Files))
                files << readFile(coif.path(name));
            return files;
        };
        const QByteArrayList before = contents();
        const QByteArray scene = R"(
            entity_create {"name": "Hero", "mesh": "body.obj"}
            environment_update {"hdri": "sky.exr"}
        )";
        COIF_EXITS(coif.run({"run", "-"}, scene + command), 1,
                   command.contains("sky") ? "the picture of the sky"
                                           : texture + ": the mesh of “Hero” uses it");
        QVERIFY(contents() == before);
    }
};

const Registration keptInputsTest(runHeadless<KeptInputsTest>);
#include "kept_inputs_test.moc"
