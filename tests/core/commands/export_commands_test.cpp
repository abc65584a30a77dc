#include "core/commands/export/export_commands.h"
#include "core/io/strand_files.h"
#include "tests/support/registration.h"

#include "core/groom/kernel/pigment.h"
#include "core/io/disk/files.h"
#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"

#include <QDataStream>
#include <QTemporaryDir>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

using namespace coif;
using namespace coif::test;

namespace {

/// Each strand's weights by bone name, read as TressFX's loader does. Empty if the file does not end there.
std::vector<std::map<QString, float>> readTfxBone(const QString& path) {
    QDataStream stream(readFile(path));
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    const auto integer = [&] {
        qint32 value = 0;
        stream >> value;
        return value;
    };
    QStringList names(integer());
    for (QString& name : names) {
        integer();
        std::array<char, 128> letters{};
        letters.fill('?');
        stream.readRawData(letters.data(), std::min(integer(), 128));
        name = QString::fromUtf8(letters.data(), qsizetype(qstrnlen(letters.data(), letters.size())));
    }
    std::vector<std::map<QString, float>> strands(integer());
    for (std::map<QString, float>& weights : strands) {
        integer();
        for (int k = 0; k < 4; ++k) {
            const QString& name = names.at(integer());
            float weight = 0;
            stream >> weight;
            weights[name] += weight;
        }
    }
    return stream.atEnd() && stream.status() == QDataStream::Ok ? strands : decltype(strands)();
}

/// A square whose edge at x = 0 is bound to "Left", and whose edge at x = 1 is bound to "Rücken".
QByteArray skinnedSquare() {
    QByteArray buffer;
    const auto add = [&]<class T>(std::initializer_list<T> values) {
        buffer.append(reinterpret_cast<const char*>(values.begin()),
                      std::ssize(values) * qsizetype(sizeof(T)));
    };
    add({0.f, 0.f, 0.f, 0.f, 0.f, 1.f, 1.f, 0.f, 1.f, 1.f, 0.f, 0.f});
    for (int vertex = 0; vertex < 4; ++vertex)
        add({1.f, 0.f, 0.f, 0.f});
    add({0u, 0u, 1u, 1u});
    add({0u, 1u, 2u, 0u, 2u, 3u});
    for (int bone = 0; bone < 2; ++bone)
        add({1.f, 0.f, 0.f, 0.f, 0.f, 1.f, 0.f, 0.f, 0.f, 0.f, 1.f, 0.f, 0.f, 0.f, 0.f, 1.f});
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "Left", "children": [2]}, {"name": "Rücken"}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 4}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2}, "indices": 3}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 0, 1]},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 112, "componentType": 5121, "count": 4, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 128, "componentType": 5125, "count": 6, "type": "SCALAR"},
            {"bufferView": 0, "byteOffset": 152, "componentType": 5126, "count": 2, "type": "MAT4"}],
        "bufferViews": [{"buffer": 0, "byteLength": 280}],
        "buffers": [{"byteLength": 280, "uri": "data:application/octet-stream;base64,)" +
           buffer.toBase64() + "\"}]}";
}

} // namespace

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
        COIF_NEAR(file.strands.widthsMm[0], 2 * 0.08, 1e-6);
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
        QCOMPARE(read("a.hair").colors.size(), 400 * 8 + 100 * 5);
        exported(R"("path": "a.hair", "attributes": [])");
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
        COIF_NEAR(turned.widthsMm[0], 100 * 2 * plain.widthsMm[0], 1e-4);
        exported(R"("path": "c.hair", "scale": 3)");
        const Strands larger = read("c.hair").strands;
        COIF_NEAR(glm::distance(larger.strand(2).back(), 3.0f * tip), 0, 1e-6);
        COIF_NEAR(larger.widthsMm[0], 3 * plain.widthsMm[0], 1e-6);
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
        QTest::newRow("tressfx") << R"("path": "new/a.tfx", "for": "tressfx")";
    }
    void aDryRunForetellsTheExport() {
        QFETCH(QString, members);
        const Json foretold = exported(members + ", \"dryRun\": true");
        QVERIFY(!QFileInfo::exists(m_folder->filePath("new")));
        const Json reply = exported(members);
        for (const char* key : {"path", "strands", "guides", "points", "groups", "frames", "files"})
            QCOMPARE(text(foretold[key]), text(reply[key]));
        QCOMPARE(text(foretold.value("warnings", Json())), text(reply.value("warnings", Json())));
        COIF_NEAR(foretold["bytes"].get<double>() / reply["bytes"].get<double>(), 1, 0.2);
    }

    void filesGetTheWidthsThatAreDrawn() {
        call("entity_create", R"({"name": "Ball", "mesh": "sphere", "scale": 0.3})");
        call("groom_create", R"({"entity": "Ball", "preset": "fur_short",
                                 "overrides": {"strands": 600, "widthRoot": 0.1, "density": 3.5}})");
        const auto rootWidth = [&](const QString& more, const QString& entity = "Ball") {
            exported(R"("path": "out.hair")" + more, entity);
            return read("out.hair").strands.widthsMm[0];
        };
        const float own = rootWidth(R"(, "widths": "true")");
        COIF_NEAR(own, 0.1, 0.05);
        COIF_NEAR(rootWidth(""), 3.5 * own, 1e-6);
        COIF_NEAR(rootWidth(R"(, "strands": 200)"), 3 * 3.5 * own, 1e-6);
        COIF_NEAR(rootWidth(R"(, "strands": 200, "widths": "true")"), own, 1e-6);

        exported(R"("path": "a.hair")", "Ball");
        call("entity_create", R"({"name": "Copy"})");
        call("groom_create",
             R"({"entity": "Copy", "preset": "fur_short", "overrides": {"source": "a.hair"}})");
        COIF_NEAR(rootWidth("", "Copy"), 3.5 * own, 1e-6);
        call("groom_update", R"({"entity": "Copy", "fields": {"density": 2}})");
        COIF_NEAR(rootWidth("", "Copy"), 2 * 3.5 * own, 1e-6);
    }

    void hiddenGroomsAreNamed() {
        call("groom_update", R"({"entity": "Lawn", "groom": "Weeds", "fields": {"visible": false}})");
        for (const char* members : {R"("path": "a.abc")", R"("path": "a.abc", "dryRun": true)",
                                    R"("path": "a.glb", "as": "ribbons", "dryRun": true)"})
            QVERIFY2(text(exported(members)["warnings"]).contains("“Weeds” is hidden"), members);
        QVERIFY(!text(exported(R"("path": "a.abc", "groom": "Grass")")).contains("hidden"));
    }

    void lostCurlsAreMeasured() {
        call("entity_create", R"({"name": "Head", "mesh": "sphere", "scale": 0.2})");
        call("groom_create", R"({"entity": "Head", "preset": "afro", "overrides": {"strands": 300}})");
        const auto meanLength = [&] { return meanOver(read("a.abc").strands, lengthOf); };
        QVERIFY(!text(exported(R"("path": "a.abc")", "Head")).contains("curls"));
        const double whole = meanLength();
        const QString warnings = text(exported(R"("path": "a.abc", "points": 16)", "Head")["warnings"]);
        const QString expected = QString("is %1% shorter").arg(qRound(100 * (1 - meanLength() / whole)));
        QVERIFY2(warnings.contains("curls") && warnings.contains(expected), qPrintable(warnings));
        QCOMPARE(text(exported(R"("path": "a.abc", "points": 16, "dryRun": true)", "Head")["warnings"]),
                 warnings);
        QVERIFY(text(exported(R"("path": "a.tfx", "for": "tressfx")", "Head")).contains("none of its curls"));
        QVERIFY(!text(exported(R"("path": "a.abc", "points": 6)")).contains("curls"));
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
        exported(R"("path": "a.tfx", "for": "tressfx", "curves": "strands")", "Copy");
        const ImportedStrands file = read("a.tfx");
        QCOMPARE(file.strands.points.size(), 500 * 8);
        for (std::size_t i = 0; i < 500; ++i)
            COIF_NEAR(glm::distance(file.rootUvs.at(i),
                                    vec2(file.strands.strand(i)[0].x, file.strands.strand(i)[0].z)),
                      0, 1e-4);
    }

    void tressFxGetsGuidesWithVPointingDown() {
        QVERIFY(exported(R"("path": "a.TFX", "for": "tressfx")")["strands"] == 50);
        const Strands guides = read("a.TFX").strands;
        const QByteArray bytes = readFile(m_folder->filePath("a.TFX"));
        std::array<vec2, 50> uvs{};
        std::memcpy(uvs.data(), bytes.last(sizeof uvs).constData(), sizeof uvs);
        for (std::size_t i = 0; i < uvs.size(); ++i)
            COIF_NEAR(glm::distance(uvs[i], vec2(guides.strand(i)[0].x, 1 - guides.strand(i)[0].z)), 0, 1e-4);
        QVERIFY(readTfxBone(m_folder->filePath("a.tfxbone")) ==
                (std::vector<std::map<QString, float>>(50, {{"root", 1.0f}})));

        // A file that has no guides gives its strands, unless guides are asked for by name.
        ExportRequest request{.path = m_folder->filePath("b.tfx"), .target = ExportTarget::TressFx};
        QCOMPARE(exportStrands(planExport(request), {{guides}}, {}, InputFiles::none(), {}).strands, 50);
        QCOMPARE(readTfxBone(m_folder->filePath("b.tfxbone")).size(), 50);
        request.curves = CurveChoice::Guides;
        COIF_REFUSED(exportStrands(planExport(request), {{guides}}, {}, InputFiles::none(), {}), "no guides");
    }

    void tressFxGetsTheSkinWeightsOfItsRoots() {
        written(m_folder->filePath("skinned.gltf"), skinnedSquare());
        call("entity_update", R"({"entity": "Lawn", "components": {"mesh": {"source": "skinned.gltf"}}})");
        call("map_paint", R"({"entity": "Lawn", "groom": "Grass", "points": [[10.5, 0, 0.5]], "mode": "erase",
                              "falloff": 0, "radius": 0.3})");
        for (const QString more : {"", R"(, "curves": "strands", "strands": 70)"}) {
            exported(R"("path": "a.tfx", "for": "tressfx", "groom": "Grass")" + more);
            const Strands strands = read("a.tfx").strands;
            auto bones = readTfxBone(m_folder->filePath("a.tfxbone"));
            QCOMPARE(bones.size(), strands.count());
            for (std::size_t i = 0; i < bones.size(); ++i) {
                const vec3 root = strands.strand(i)[0];
                COIF_NEAR(bones[i]["Rücken"], root.x, 1e-4);
                COIF_NEAR(bones[i]["Left"], 1 - root.x, 1e-4);
                QCOMPARE_GT(glm::distance(root, vec3(0.5f, 0, 0.5f)), 0.25f);
            }
        }
    }

    void unityGetsItsMeshesInMetres() {
        exported(R"("path": "a.obj", "as": "ribbons", "for": "unity")");
        const Json mesh = call("entity_create", R"({"name": "Ribbons", "mesh": "a.obj"})");
        COIF_NEAR(mesh.at("bounds").at("max").at(0).get<double>(), 1, 0.3);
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

const Registration exportCommandsTest(runHeadless<ExportCommandsTest>);
#include "export_commands_test.moc"
