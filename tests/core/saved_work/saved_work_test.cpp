#include "core/groom/curves/strand_set.h"
#include "core/groom/evaluate/evaluate.h"
#include "core/io/disk/files.h"
#include "core/storage/project/presets.h"
#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

#include <algorithm>
#include <numeric>

using namespace coif;
using namespace coif::test;

namespace {

constexpr std::size_t sampledStrands = 48;
constexpr std::size_t sampledPoints = 9;
/// Samples hold whole numbers of this many metres.
constexpr float sampleUnit = 1e-5f;

Json inSampleUnits(vec3 point) {
    const ivec3 rounded(glm::round(point / sampleUnit));
    return {rounded.x, rounded.y, rounded.z};
}

vec3 inMetres(const Json& point) {
    return vec3(point.at(0).get<int>(), point.at(1).get<int>(), point.at(2).get<int>()) * sampleUnit;
}

vec3 sampledPoint(std::span<const vec3> strand, std::size_t index) {
    return strand[index * (strand.size() - 1) / (sampledPoints - 1)];
}

/// Moves if any root does, sampled or not.
vec3 meanRoot(const Strands& strands) {
    glm::dvec3 sum(0);
    for (std::size_t i = 0; i < strands.count(); ++i)
        sum += strands.strand(i).front();
    return vec3(sum / double(std::max<std::size_t>(strands.count(), 1)));
}

/// Strands are matched by their roots, so that their order is free to change.
std::size_t strandRootedNearest(const Strands& strands, vec3 root) {
    std::vector<std::size_t> indices(strands.count());
    std::iota(indices.begin(), indices.end(), 0);
    return std::ranges::min(indices, {},
                            [&](std::size_t i) { return glm::distance(strands.strand(i).front(), root); });
}

Json sampleOf(const Strands& strands) {
    Json sampled = Json::array();
    for (const uint32_t i : evenIndices(strands.count(), sampledStrands)) {
        Json points = Json::array();
        for (std::size_t point = 0; point < sampledPoints; ++point)
            points.push_back(inSampleUnits(sampledPoint(strands.strand(i), point)));
        const int rootWidth = qRound(strands.widthsMm[strands.offsets[i]] * 1000);
        sampled.push_back({{"rootWidthMicrons", rootWidth}, {"points", points}});
    }
    return {{"count", strands.count()}, {"meanRoot", inSampleUnits(meanRoot(strands))}, {"strands", sampled}};
}

} // namespace

/// Every project in the folders beside this file must grow the hair of its file in `samples`, which the
/// version that saved the project wrote. To add one, save it there and run this test once. Never write a
/// sample again.
class SavedWorkTest : public QObject {
    Q_OBJECT

    static QDir folder(const QString& name) { return {sourceFile("tests/core/saved_work/" + name)}; }

    static void compare(const Strands& strands, const Json& sample) {
        constexpr float rootTolerance = 2 * sampleUnit;
        constexpr float pointTolerance = 0.002f;
        QCOMPARE(strands.count(), sample.at("count").get<std::size_t>());
        COIF_NEAR(glm::distance(meanRoot(strands), inMetres(sample.at("meanRoot"))), 0, rootTolerance);

        std::size_t moved = 0;
        for (const Json& expected : sample.at("strands")) {
            const Json& points = expected.at("points");
            const std::size_t i = strandRootedNearest(strands, inMetres(points.at(0)));
            COIF_NEAR(glm::distance(strands.strand(i).front(), inMetres(points.at(0))), 0, rootTolerance);
            COIF_NEAR(strands.widthsMm[strands.offsets[i]] * 1000, expected.at("rootWidthMicrons").get<int>(),
                      1);
            for (std::size_t point = 0; point < sampledPoints; ++point) {
                const vec3 grown = sampledPoint(strands.strand(i), point);
                moved += !(glm::distance(grown, inMetres(points.at(point))) <= pointTolerance);
            }
        }
        QCOMPARE_LE(moved * 100, sample.at("strands").size() * sampledPoints);
    }

    /// The project that pins a preset. Empty if there is none.
    static QString pinOf(const QString& preset) {
        for (const char* kind : {"styles", "faces", "coats"}) {
            if (folder(kind).exists(preset + ".coif"))
                return folder(kind).filePath(preset + ".coif");
        }
        return {};
    }

private Q_SLOTS:
    /// A colour has no shape of its own to pin.
    void everyPresetHasAProject() {
        const std::vector<Preset> presets = loadPresets().presets;
        QVERIFY(!presets.empty());
        for (const Preset& preset : presets) {
            if (preset.section != PresetSection::Colors && preset.section != PresetSection::User)
                QVERIFY2(!pinOf(preset.name).isEmpty(), qPrintable(preset.name));
        }
    }

    /// Growth depends only on what is compared here, and the test below grows the projects.
    void anOldPresetWithABaseGivesTheGroomsOfThatProject() {
        const QTemporaryDir scratch;
        const QFileInfoList bases = QDir(sourceFile("presets/version3")).entryInfoList({"*.json"});
        QCOMPARE(bases.size(), 25);
        for (const QFileInfo& base : bases) {
            Session session;
            session.open(pinOf(base.baseName()));
            const std::vector<Groom> pinned = session.document().entities.at(0).grooms;
            for (const int version : {1, 3}) {
                const QString path = scratch.filePath("mine.json");
                writeJsonFile(path, {{"format", "coif-preset"},
                                     {"version", version},
                                     {"base", toJson(base.baseName())},
                                     {"fields", Json::object()}});
                const Preset preset = findPreset(path);
                std::vector<PresetGroom> grooms{{{}, preset.fields, preset.paintAndSculpt}};
                grooms.insert(grooms.end(), preset.linkedGrooms.begin(), preset.linkedGrooms.end());
                QCOMPARE(grooms.size(), pinned.size());
                for (std::size_t i = 0; i < grooms.size(); ++i) {
                    QVERIFY2(grooms[i].fields == pinned[i].fields, qPrintable(base.baseName()));
                    QVERIFY2(grooms[i].paintAndSculpt == pinned[i].paintAndSculpt,
                             qPrintable(base.baseName()));
                }
            }
        }
    }

    void thePaintOfAnOldPresetIsNotTakenForTheArtists() {
        for (const QString name : {"beard", "eyebrows", "bob", "centre_parting"}) {
            Session session;
            session.open(pinOf(name));
            const Json reply = edit(session, "groom_update", R"({"entity": "Head", "preset": "fur_short"})");
            QVERIFY(reply["warnings"].empty());
            QVERIFY(session.document().entities.at(0).grooms.at(0).paintAndSculpt ==
                    findPreset("fur_short").paintAndSculpt);
        }
    }

    void aProjectGrowsTheHairThatItDid_data() {
        QTest::addColumn<QFileInfo>("project");
        for (const char* kind : {"styles", "faces", "coats", "grooms"}) {
            for (const QFileInfo& project : folder(kind).entryInfoList({"*.coif"}))
                QTest::newRow(qPrintable(project.baseName())) << project;
        }
    }

    void aProjectGrowsTheHairThatItDid() {
        QFETCH(const QFileInfo, project);
        Session session;
        QCOMPARE(session.open(project.filePath()), QStringList());
        const auto scene = session.grower().scene(session.document(), Progress());
        QCOMPARE(scene->problems, QStringList());
        QVERIFY(!scene->grooms.empty());

        const QString samplePath = project.dir().filePath("samples/" + project.baseName() + ".json");
        if (!QFileInfo::exists(samplePath)) {
            Json samples = Json::array();
            for (const GrownGroom& groom : scene->grooms)
                samples.push_back(sampleOf(evaluateAtRest(groom, Progress())));
            written(samplePath, QByteArray::fromStdString(samples.dump()) + '\n');
            QFAIL("This project had no sample. One has been written: commit it.");
        }

        const Json samples = parseJson(readFile(samplePath));
        QCOMPARE(scene->grooms.size(), samples.size());
        for (std::size_t i = 0; i < samples.size(); ++i)
            compare(evaluateAtRest(scene->grooms[i], Progress()), samples[i]);
    }
};

const Registration savedWorkTest(runHeadless<SavedWorkTest>);
#include "saved_work_test.moc"
