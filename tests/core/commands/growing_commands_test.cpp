#include "core/commands/command.h"
#include "core/io/disk/files.h"
#include "core/io/strand_files.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

using namespace coif;
using test::run;
using test::text;

namespace {

vec3 vectorOf(const Json& json) {
    return JsonValue(json).toVector();
}

Bounds rootBounds(const Strands& strands) {
    Bounds bounds;
    for (std::size_t i = 0; i < strands.count(); ++i)
        bounds.add(strands.strand(i).front());
    return bounds;
}

} // namespace

class GrowingCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Session> m_session;

    Json call(const QString& name, const QString& arguments = "{}") {
        return run(*m_session, name, arguments);
    }
    Strands read(const QString& name) const {
        return readStrands(m_folder->filePath(name), Progress()).strands;
    }

private Q_SLOTS:
    /// A lawn 2 m square, whose corner is at x = 10.
    void init() {
        m_session.emplace().openOrStart(m_folder.emplace().path());
        writeFileAtomically(m_folder->filePath("square.obj"), test::squareObj);
        call("entity_create",
             R"({"name": "Lawn", "mesh": "square.obj", "position": [10, 0, 0], "scale": 2})");
        call("groom_create",
             R"({"entity": "Lawn", "overrides": {"strands": 500, "segments": 4, "length": 0.1}})");
    }

    void repliesHoldWhatTheyDeclare() {
        call("groom_export", R"({"entity": "Lawn", "path": "a.glb", "as": "rig", "mesh": "ribbons"})");
        const std::vector<std::pair<QString, QString>> calls{
            {"entity_create", R"({"name": "Ball", "mesh": "sphere"})"},
            {"entity_update", R"({"entity": "Ball"})"},
            {"groom_transfer", R"({"from": "Lawn", "to": "Ball", "keep": true})"},
            {"entity_delete", R"({"entity": "Ball"})"},
            {"environment_update", "{}"},
            {"timeline_update", "{}"},
            {"key_set", R"({"field": "windSpeed"})"},
            {"key_delete", R"({"field": "windSpeed"})"},
            {"groom_update", R"({"entity": "Lawn"})"},
            {"map_create", R"({"entity": "Lawn", "name": "Path"})"},
            {"map_delete", R"({"entity": "Lawn", "name": "Path"})"},
            {"map_fill", R"({"entity": "Lawn", "value": 0.2})"},
            {"map_invert", R"({"entity": "Lawn"})"},
            {"map_paint", R"({"entity": "Lawn", "points": [[11, 0, 1]]})"},
            {"map_export", R"({"entity": "Lawn", "path": "a.ply"})"},
            {"map_import", R"({"entity": "Lawn", "path": "a.ply"})"},
            {"map_clear", R"({"entity": "Lawn"})"},
            {"layer_create", R"({"entity": "Lawn", "name": "Mown"})"},
            {"groom_brush", R"({"entity": "Lawn", "brush": "shrink", "points": [[11, 0, 1]], "radius": 1})"},
            {"groom_thaw", R"({"entity": "Lawn"})"},
            {"guide_draw",
             R"({"entity": "Lawn", "points": [[11, 0, 0.5], [11, 0.1, 0.5]], "layer": "Tuft"})"},
            {"layer_merge", R"({"entity": "Lawn", "layer": "Tuft"})"},
            {"layer_update", R"({"entity": "Lawn", "layer": "Mown", "weight": 0.5})"},
            {"layer_delete", R"({"entity": "Lawn", "layer": "Mown"})"},
            {"guide_list", R"({"entity": "Lawn"})"},
            {"guide_set", R"({"entity": "Lawn", "guides": [{"points": [[11, 0, 1], [11, 0.1, 1]]}]})"},

            {"guide_lock", R"({"entity": "Lawn", "ids": []})"},
            {"guide_delete", R"({"entity": "Lawn", "ids": []})"},
            {"groom_cut",
             R"({"entity": "Lawn", "points": [[9, 0.02, 1], [13, 0.02, 1]], "eye": [11, 0.02, 9]})"},
            {"layer_mirror", R"({"entity": "Lawn", "layer": "Layer 1"})"},
            {"layer_duplicate", R"({"entity": "Lawn", "layer": "Layer 1"})"},
            {"map_lasso",
             R"({"entity": "Lawn", "points": [[10, 0, 0], [11, 0, 0], [11, 0, 1]], "eye": [11, 9, 1]})"},
            {"map_gradient", R"({"entity": "Lawn", "points": [[10, 0, 1], [11, 0, 1]]})"},
            {"map_mirror", R"({"entity": "Lawn"})"},
            {"groom_mirror", R"({"entity": "Lawn"})"},
            {"tie_create", R"({"entity": "Lawn", "points": [[11, 0.1, 1]]})"},
            {"tie_update", R"({"entity": "Lawn", "size": 2})"},
            {"tie_delete", R"({"entity": "Lawn"})"},
            {"groom_root_line",
             R"({"entity": "Lawn", "points": [[10.5, 0, 1], [11.5, 0, 1]], "width": 0.2})"},
            {"groom_part", R"({"entity": "Lawn", "points": [[11, 0, 0], [11, 0, 2]]})"},
            {"groom_unpart", R"({"entity": "Lawn"})"},
            {"flow_stroke", R"({"entity": "Lawn", "points": [[10.5, 0, 1], [11.5, 0, 1]]})"},
            {"flow_whorl", R"({"entity": "Lawn", "position": [11, 0, 1]})"},
            {"flow_delete", R"({"entity": "Lawn"})"},
            {"modifier_add", R"({"entity": "Lawn", "type": "cut", "name": "Trim"})"},
            {"modifier_update", R"({"entity": "Lawn", "modifier": "Trim", "fields": {"amount": 0.3}})"},
            {"modifier_duplicate", R"({"entity": "Lawn", "modifier": "Trim"})"},
            {"modifier_delete", R"({"entity": "Lawn", "modifier": "Trim"})"},
            {"groom_export", R"({"entity": "Lawn", "path": "a.hair"})"},
            {"rig_check", R"({"path": "hair.json"})"},
            {"preset_save", R"({"entity": "Lawn", "path": "a.json"})"},
            {"groom_clear", R"({"entity": "Lawn"})"},
            {"groom_create", R"({"entity": "Lawn", "overrides": {"strands": 10}})"},
            {"preset_apply", R"({"entity": "Lawn", "preset": "a.json"})"},
            {"coat_update", R"({"entity": "Wolf"})"},
            {"groom_info", "{}"},
            {"groom_list", "{}"},
            {"groom_budget", "{}"},
            {"scene_info", "{}"},
            {"preset_list", "{}"},
            {"undo", "{}"},
            {"redo", "{}"}};
        QCOMPARE(calls.size(), m_session->commands().size());
        for (const auto& [name, arguments] : calls) {
            if (name == "coat_update") {
                call("entity_create", R"({"name": "Wolf", "mesh": "wolf"})");
                call("groom_create", R"({"entity": "Wolf", "preset": "whiskers"})");
            }
            const Json reply = call(name, arguments);
            QCOMPARE(JsonValue(reply).keys(),
                     QStringList{"ok"} + m_session->command(name)->replies + QStringList{"warnings"});
        }
    }

    void infoGivesCountsAndWorldBounds() {
        const Json info = call("groom_info", R"({"evaluate": true})")["grooms"].at(0);
        QCOMPARE(info["strands"].get<int>(), 500);
        QCOMPARE(info["points"].get<int>(), 2500);
        QCOMPARE(info["triangles"].get<int>(), 4000);
        QVERIFY(info["generateMs"] > 0 && info["evaluateMs"] > 0 && !info.contains("gpuMs"));
        QCOMPARE(text(info["fields"]["length"]), "0.1");
        COIF_NEAR(vectorOf(info["bounds"]["min"]).x, 10, 0.3);
        COIF_NEAR(vectorOf(info["bounds"]["max"]).x, 12, 0.3);
        QCOMPARE(text(call("scene_info")["entities"][0]["bounds"]),
                 R"({"min": [10, 0, 0], "max": [12, 0, 2]})");
        QCOMPARE(call("groom_budget")["used"]["points"].get<int>(), 2500);
    }

    void aGpuTimeLastsUntilItsGroomChanges() {
        const Document document = m_session->document();
        m_session->setGpuMs(document, {{document.entities[0].grooms[0].id, 1.25}});
        QCOMPARE(text(call("groom_info")["grooms"][0]["gpuMs"]), "1.25");
        call("groom_update", R"({"entity": "Lawn", "fields": {"strands": 600}})");
        QVERIFY(!call("groom_info")["grooms"][0].contains("gpuMs"));
    }

    void exportsAreInTheEntitysOrTheWorldsSpace() {
        const Json reply = call("groom_export", R"({"entity": "Lawn", "path": "new/rest.hair"})");
        QCOMPARE(reply["bytes"].get<qint64>(), QFileInfo(m_folder->filePath("new/rest.hair")).size());
        call("groom_export", R"({"entity": "Lawn", "path": "current.hair", "pose": "current"})");
        const Bounds rest = rootBounds(read("new/rest.hair"));
        COIF_NEAR(glm::distance(rest.max, vec3(2, 0, 2)), 0, 0.1);
        COIF_NEAR(glm::distance(rootBounds(read("current.hair")).max, rest.max + vec3(10, 0, 0)), 0, 1e-4);
    }

    void anExportJoinsAllTheGrooms() {
        call("groom_create",
             R"({"entity": "Lawn", "name": "Weeds", "overrides": {"strands": 20, "segments": 9}})");
        call("groom_export", R"({"entity": "Lawn", "path": "all.hair"})");
        call("groom_export", R"({"entity": "Lawn", "groom": "Weeds", "path": "weeds.hair"})");
        const Strands all = read("all.hair");
        QCOMPARE(all.count(), 520);
        QCOMPARE(all.points.size(), 500 * 5 + 20 * 10);
        QVERIFY(std::ranges::equal(all.strand(519), read("weeds.hair").strand(19)));
    }

    void anEmptyGroomSaysWhyAndIsNotExported() {
        const Json reply =
            call("groom_update",
                 R"({"entity": "Lawn", "fields": {"maskDirection": [0, -1, 0], "maskAngle": 10}})");
        QCOMPARE(reply["strands"].get<int>(), 0);
        COIF_REFUSED(call("groom_export", R"({"entity": "Lawn", "path": "a.hair"})"),
                     text(reply["warnings"].at(0)));
        QVERIFY(!QFileInfo::exists(m_folder->filePath("a.hair")));
    }

    void aBadFileIsNotLetIn() {
        writeFileAtomically(m_folder->filePath("cut.hair"), "HAIR123");
        const Document before = m_session->document();
        COIF_REFUSED(call("entity_create", R"({"mesh": "absent.obj"})"), "absent.obj");
        COIF_REFUSED(
            call("entity_update", R"({"entity": "Lawn", "components": {"mesh": {"source": "no.obj"}}})"),
            "no.obj");
        COIF_REFUSED(call("groom_update", R"({"entity": "Lawn", "fields": {"source": "cut.hair"}})"),
                     "cut.hair");
        QVERIFY(m_session->document() == before);
    }

    void deletingWhatAnotherGroomGrowsOnWarns() {
        call("entity_create", R"({"name": "Wig"})");
        COIF_REFUSED(call("groom_create", R"({"entity": "Wig"})"), "no mesh");
        call("groom_create", R"({"entity": "Wig", "overrides": {"target": "Lawn", "strands": 9}})");
        QVERIFY(text(call("entity_delete", R"({"entity": "Lawn"})")["warnings"]).contains("no mesh"));
    }

    void aMissingMeshStopsOnlyWhatNeedsIt() {
        m_session->save(m_folder->path());
        QVERIFY(QFile::rename(m_folder->filePath("square.obj"), m_folder->filePath("moved.obj")));
        QVERIFY(m_session.emplace().open(m_folder->path()).value(0).contains("square.obj"));

        QVERIFY(text(call("groom_update", R"({"entity": "Lawn", "fields": {"strands": 70}})")["warnings"])
                    .contains("square.obj"));
        QVERIFY(text(call("groom_create", R"({"entity": "Lawn", "overrides": {"strands": 5}})")["warnings"])
                    .contains("square.obj"));
        QVERIFY(text(call("groom_info")["grooms"][0]["problem"]).contains("square.obj"));
        QVERIFY(text(call("scene_info")["entities"][0]["problem"]).contains("square.obj"));
        COIF_REFUSED(call("groom_export", R"({"entity": "Lawn", "path": "a.hair"})"), "square.obj");

        call("entity_update", R"({"entity": "Lawn", "components": {"mesh": {"source": "moved.obj"}}})");
        QCOMPARE(call("groom_export", R"({"entity": "Lawn", "path": "a.hair"})")["strands"].get<int>(), 75);
    }

    void aMissingStrandFileStillAllowsEdits() {
        call("groom_export", R"({"entity": "Lawn", "path": "a.hair"})");
        call("entity_create", R"({"name": "Wig"})");
        QCOMPARE(call("groom_create", R"({"entity": "Wig", "overrides": {"source": "a.hair"}})")["strands"]
                     .get<int>(),
                 500);
        QVERIFY(QFile::remove(m_folder->filePath("a.hair")));
        QVERIFY(text(call("groom_update", R"({"entity": "Wig", "fields": {"importScale": 2}})")["warnings"])
                    .contains("a.hair"));
        COIF_REFUSED(call("groom_update", R"({"entity": "Wig", "fields": {"source": "b.hair"}})"), "b.hair");
    }
};

const coif::test::Registration growingCommandsTest(coif::test::runHeadless<GrowingCommandsTest>);
#include "growing_commands_test.moc"
