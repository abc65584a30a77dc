#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "core/io/pictures/sky_file.h"
#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

namespace {

/// Eight pixels a row. The first row is in runs: red 2 and a ramp of green. The second is plain: blue 0.5.
QByteArray radianceFile() {
    return "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n" +
           QByteArray::fromHex("02020008 8880 080010203040506070 8800 8882") +
           QByteArray::fromHex("00008080").repeated(8);
}

} // namespace

class SkyFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileOf(const QString& name, const QByteArray& bytes) {
        return test::written(m_folder.filePath(name), bytes);
    }

private Q_SLOTS:
    void radianceRowsAreRead() {
        const QImage sky = readSky(fileOf("été 1.HDR", radianceFile())).radiance;
        QCOMPARE(sky.size(), QSize(8, 2));
        QVERIFY(floatRow(sky, 0)[4] == vec4(2, 1, 0, 1));
        QVERIFY(floatRow(sky, 1)[7] == vec4(0, 0, 0.5, 1));
    }

    void anExrKeepsItsValuesButNotImpossibleOnes() {
        QImage picture = floatPicture(1, 2);
        floatRow(picture, 0)[0] = {1e6f, 0.125f, 3, 1};
        floatRow(picture, 1)[0] = {-1, std::nanf(""), 2, 1};
        const QImage sky = readSky(fileOf("a.exr", encodeExr(picture, ExrPrecision::Full))).radiance;
        QVERIFY(floatRow(sky, 0)[0] == vec4(1e6f, 0.125f, 3, 1));
        QVERIFY(floatRow(sky, 1)[0] == vec4(0, 0, 2, 1));
    }

    void aDamagedFileIsRefusedByName() {
        QImage picture = floatPicture(4, 4);
        picture.fill(Qt::white);
        for (const QByteArray& whole : {radianceFile(), encodeExr(picture, ExrPrecision::Half)}) {
            for (qsizetype size = 0; size < whole.size(); size += 7)
                COIF_REFUSED(readSky(fileOf("cut.hdr", whole.first(size))), "cut.hdr");
        }
        COIF_REFUSED(readSky(fileOf("vast.hdr", "#?RADIANCE\n\n-Y 99999 +X 99999\n")), "cut short");
    }

    void theEnvironmentSurvivesAProject() {
        Session session;
        edit(session, "entity_create",
             R"({"name": "A", "mesh": "sphere", "scale": 10, "position": [100, 0, 0]})");
        edit(
            session, "environment_update",
            R"({"rig": "studio", "exposure": 1, "cameras": [{"name": "Side", "eye": [1, 0, 0], "target": [0, 0, 0]}], "hdri": ")" +
                fileOf("sky.hdr", radianceFile()) + R"("})");
        const Environment environment = session.document().environment;
        QCOMPARE(environment.exposure, 1.0f);
        QCOMPARE(environment.lamps.size(), 3u);
        for (const Lamp& lamp : environment.lamps)
            COIF_NEAR(glm::distance(lamp.position, vec3(100, 0, 0)), 45, 10);

        COIF_REFUSED(run(session, "environment_update", R"({"hdri": "none.exr"})"), "none.exr");
        COIF_REFUSED(
            edit(session, "environment_update", R"({"lamps": [{}, {}, {}, {}, {}, {}, {}, {}, {}]})"),
            "8 lamps");
        COIF_REFUSED(edit(session, "environment_update", R"({"lamps": [{"colour": [1, 1, 1]}]})"), "color");
        session.save(m_folder.filePath("a.coif"));
        Session reopened;
        reopened.open(m_folder.filePath("a.coif"));
        QVERIFY(reopened.document().environment == environment);
    }
};

const Registration skyFileTest(runHeadless<SkyFileTest>);
#include "sky_file_test.moc"
