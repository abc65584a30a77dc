#include "core/commands/export/export_commands.h"
#include "core/io/strand_files.h"
#include "tests/support/registration.h"

#include "core/groom/kernel/pigment.h"
#include "core/io/disk/files.h"
#include "tests/support/commands.h"

#include <QTemporaryDir>

#include <algorithm>

using namespace coif;
using namespace coif::test;

class ExportCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Session> m_session;

    Json call(const QString& name, const QString& arguments) { return run(*m_session, name, arguments); }
    Json exported(const QString& members, const QString& entity = "Lawn") {
        return call("groom_export", "{\"entity\": \"" + entity + "\", " + members + '}');
    }
    ImportedStrands read(const QString& name) const {
        return readStrands(m_folder->filePath(name), {}, FileColors::Keep);
    }
    void import(const QString& entity, const QString& fields) {
        call("entity_create", "{\"name\": \"" + entity + "\", \"mesh\": \"square.obj\"}");
        call("groom_create", "{\"entity\": \"" + entity + "\", \"overrides\": {" + fields + "}}");
    }

private Q_SLOTS:
    /// A square whose u is x and whose v is z, with two grooms.
    void init() {
        m_session.emplace().openOrStart(m_folder.emplace().path());
        writeFileAtomically(
            m_folder->filePath("square.obj"),
            "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nvt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\nf 1/1 2/2 3/3 4/4\n");
        call("entity_create", R"({"name": "Lawn", "mesh": "square.obj", "position": [10, 0, 0]})");
        call("groom_create",
             R"({"entity": "Lawn", "name": "Grass", "overrides": {"strands": 400, "guides": 40,
            "segments": 7, "length": 0.1, "melanin": 0.3, "colorVariation": 0, "tipBleach": 1}})");
        call(
            "groom_create",
            R"({"entity": "Lawn", "name": "Weeds", "overrides": {"strands": 100, "guides": 10, "segments": 4}})");
    }

    void unrealGetsGroupsUvsColoursAndGuides() {
        const Json reply = exported(R"("path": "a.abc", "for": "unreal")");
        QVERIFY(reply["strands"] == 500 && reply["guides"] == 50 && reply["groups"] == 2);
        const ImportedStrands file = read("a.abc");
        QVERIFY(file.groupNames == (std::map<uint32_t, QString>{{0, "Grass"}, {1, "Weeds"}}));
        QCOMPARE(std::ranges::count(file.strands.groups, 1), 100);
        for (std::size_t i = 0; i < file.strands.count(); ++i) {
            const vec3 root = file.strands.strand(i)[0];
            COIF_NEAR(glm::distance(file.rootUvs[i], vec2(root.x, root.z)), 0, 1e-4);
            const vec3 weights = file.guideWeights[i];
            COIF_NEAR(weights.x + weights.y + weights.z, 1, 1e-5);
            std::vector<float> distances;
            for (std::size_t guide = 0; guide < file.guides.strands.count(); ++guide) {
                if (file.guides.strands.groups[guide] == file.strands.groups[i])
                    distances.push_back(glm::distance(file.guides.strands.strand(guide)[0], root));
            }
            std::ranges::sort(distances);
            for (int k = 0; k < 3; ++k) {
                const auto guide = std::size_t(file.closestGuides[i][k]);
                QCOMPARE(file.guides.strands.groups.at(guide), file.strands.groups[i]);
                // The nearest leads. The others may be further ones that surround the root better.
                const float most = k == 0 ? distances[0] + 1e-5f : distances[5] + 1e-5f;
                QVERIFY(weights[k] >= 0 && glm::distance(file.guides.strands.strand(guide)[0], root) <= most);
            }
        }
        COIF_NEAR(file.strands.widthsMm[0], 0.08, 1e-6);
        COIF_NEAR(glm::distance(file.colors[0], hairColor(0.3f, 0.15f).rgb), 0, 0.015);
        QVERIFY(file.colors[7].b > 0.9f);
    }

    void byDefaultOnlyStrandsAreWritten() {
        QVERIFY(exported(R"("path": "a.abc")")["guides"] == 0);
        QVERIFY(read("a.abc").closestGuides.empty() && !read("a.abc").colors.empty());
        exported(R"("path": "a.abc", "attributes": ["ids"])");
        QVERIFY(read("a.abc").rootUvs.empty() && read("a.abc").colors.empty() &&
                read("a.abc").ids.at(499) == 499);
        exported(R"("path": "a.hair")");
        QVERIFY(read("a.hair").colors.empty());
        QVERIFY(
            text(exported(R"("path": "a.hair", "attributes": true)")["warnings"]).contains("no root UVs"));
        QCOMPARE(read("a.hair").colors.size(), 400 * 8 + 100 * 5);
    }

    void unitsAxesSubsetsAndPointsApply() {
        exported(R"("path": "a.hair")");
        exported(R"("path": "b.hair", "units": "cm", "upAxis": "z", "strands": 250, "points": 3)");
        const Strands plain = read("a.hair").strands, turned = read("b.hair").strands;
        QCOMPARE(turned.points.size(), 750);
        const vec3 tip = plain.strand(2).back();
        COIF_NEAR(glm::distance(turned.strand(1).back(), 100.0f * vec3(tip.x, -tip.z, tip.y)), 0, 1e-4);
        COIF_NEAR(turned.widthsMm[0], 8, 1e-4);
        exported(R"("path": "c.hair", "scale": 3)");
        const Strands larger = read("c.hair").strands;
        COIF_NEAR(glm::distance(larger.strand(2).back(), 3.0f * tip), 0, 1e-6);
        COIF_NEAR(larger.widthsMm[0], 0.24, 1e-6);
        exported(R"("path": "guides.obj", "curves": "guides")");
        QCOMPARE(read("guides.obj").strands.count(), 50);
    }

    void aDryRunForetellsTheExport_data() {
        QTest::addColumn<QString>("members");
        for (const StrandFormat& format : strandFormats()) {
            if (!format.extension.startsWith("usd") || qEnvironmentVariableIsSet("COIF_USD_MODULE"))
                QTest::newRow(qPrintable(format.extension)) << "\"path\": \"new/a." + format.extension + '"';
        }
        QTest::newRow("unreal") << R"("path": "new/a.abc", "for": "unreal", "strands": 300)";
        QTest::newRow("unity") << R"("path": "new/a.abc", "for": "unity")";
    }
    void aDryRunForetellsTheExport() {
        QFETCH(QString, members);
        const Json foretold = exported(members + ", \"dryRun\": true");
        QVERIFY(!QFileInfo::exists(m_folder->filePath("new")));
        const Json reply = exported(members);
        for (const char* key : {"path", "strands", "guides", "points", "groups", "frames"})
            QCOMPARE(text(foretold[key]), text(reply[key]));
        COIF_NEAR(foretold["bytes"].get<double>() / reply["bytes"].get<double>(), 1, 0.2);
    }

    void aFileKeepsItsGuidesGroupsAndUvs() {
        exported(R"("path": "a.abc", "for": "unreal")");
        import("Copy", R"("source": "a.abc")");
        exported(R"("path": "b.abc", "curves": "both")", "Copy");
        const ImportedStrands first = read("a.abc"), second = read("b.abc");
        QVERIFY(second.strands.points == first.strands.points &&
                second.strands.groups == first.strands.groups);
        QVERIFY(second.groupNames == first.groupNames && second.rootUvs == first.rootUvs &&
                second.ids == first.ids);
        QCOMPARE(second.guides.strands.groups, first.guides.strands.groups);
        for (std::size_t i = 0; i < 50; ++i)
            COIF_NEAR(
                glm::distance(second.guides.strands.strand(i).back(), first.guides.strands.strand(i).back()),
                0, 1e-4);

        import("Grown", R"("source": "a.abc", "sourceAsGuides": true, "strands": 70)");
        QVERIFY(exported(R"("path": "c.abc", "curves": "both")", "Grown")["guides"] == 50);
        import("Few", R"("source": "a.abc", "guides": 7)");
        QVERIFY(exported(R"("path": "c.abc", "curves": "both")", "Few")["guides"] == 7);
    }

    void aFileWithoutUvsTakesThoseOfItsMesh() {
        exported(R"("path": "a.data")");
        import("Copy", R"("source": "a.data")");
        exported(R"("path": "a.tfx", "for": "tressfx")", "Copy");
        const ImportedStrands file = read("a.tfx");
        QCOMPARE(file.strands.points.size(), 500 * 8);
        for (std::size_t i = 0; i < 500; ++i)
            COIF_NEAR(glm::distance(file.rootUvs.at(i),
                                    vec2(file.strands.strand(i)[0].x, file.strands.strand(i)[0].z)),
                      0, 1e-4);
    }

    void aCacheFollowsTheTimeline() {
        call("key_set", R"({"entity": "Lawn", "field": "position", "time": 0, "value": [0, 0, 0]})");
        call("key_set", R"({"entity": "Lawn", "field": "position", "time": 2, "value": [0, 8, 0]})");
        const QString members = R"("path": "a.abc", "seconds": 1, "fps": 4, "start": 1)";
        COIF_REFUSED(exported(members), "GPU");
        QVERIFY(exported(members + ", \"dryRun\": true")["frames"] == 4);
        int given = 0;
        m_session->addCommand(groomExportCommand([&](Call&, std::optional<double> start, double fps) {
            return [&given, start, fps] { return ScenePose{.playhead = *start + given++ / fps}; };
        }));
        exported(members);
        QCOMPARE(given, 4);
        COIF_NEAR(read("a.abc").strands.points[0].y, 4, 1e-4);
    }

    void argumentsThatDoNotApplyAreRefused() {
        COIF_REFUSED(exported(R"("path": "a.abc", "fps": 24)"), "needs seconds");
        COIF_REFUSED(exported(R"("path": "a.abc", "triangles": 2000)"), "triangles is for a mesh");
        COIF_REFUSED(exported(R"("path": "a.glb")"), "ribbons, cards, rig");
        COIF_REFUSED(exported(R"("path": "a.glb", "as": "ribbons", "points": 4)"), "points is for strands");
        COIF_REFUSED(exported(R"("path": "a.hair", "seconds": 1, "dryRun": true)"), ".abc");
        COIF_REFUSED(exported(R"("path": "a.abc", "for": "unrael")"), "unreal");
    }
};

const Registration registration(runHeadless<ExportCommandsTest>);
#include "export_commands_test.moc"
