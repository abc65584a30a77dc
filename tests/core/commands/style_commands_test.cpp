#include "core/io/disk/files.h"
#include "core/storage/project/presets.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

class StyleCommandsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Session> m_session;

    /// `more` is further JSON members.
    Json on(const QString& entity, const QString& command, const QString& more = {}) {
        return run(*m_session, command,
                   R"({"entity": )" + inQuotes(entity) + (more.isEmpty() ? "" : ", ") + more + "}");
    }
    std::vector<Groom> grooms(const QString& entity) const {
        return m_session->document().find(entity)->grooms;
    }
    PaintAndSculpt work(const QString& entity) const { return grooms(entity).at(0).paintAndSculpt; }
    QString names(const QString& entity) const {
        QStringList all;
        for (const Groom& groom : grooms(entity))
            all.append(groom.name);
        return all.join(',');
    }
    QByteArray exported(const QString& entity) {
        on(entity, "groom_export", R"("path": )" + inQuotes(m_folder->filePath("out.hair")));
        return readFile(m_folder->filePath("out.hair"));
    }

    void erase(const QString& entity, const QString& more = {}) {
        on(entity, "map_paint",
           R"("points": [[0, 0.1, 0]], "radius": 0.05, "strength": 1, "falloff": 0, "value": 0)" + more);
    }
    void style(const QString& entity, const QString& more = {}) {
        on(entity, "map_fill", R"("map": "length", "value": 0.5)" + more);
        on(entity, "groom_brush",
           R"("brush": "comb", "points": [[0, 0.02, 0.11], [0.04, 0.02, 0.11]], "radius": 0.05)" + more);
        on(entity, "groom_part", R"("points": [[0.1, 0, 0], [0.07, 0.07, 0]])" + more);
    }
    Json apply(const QString& entity, const QString& preset, const QString& more = {}) {
        return on(entity, "groom_update", R"("groom": "Hair", "preset": )" + inQuotes(preset) + more);
    }
    int rootsOnTop(const QString& entity) {
        const Document document = m_session->document();
        const Entity& owner = *document.find(entity);
        const Strands strands = evaluateAtRest(
            m_session->grower().groom(document, owner, owner.grooms[0], Progress()), Progress());
        int count = 0;
        for (std::size_t i = 0; i < strands.count(); ++i)
            count += glm::distance(strands.strand(i)[0], vec3(0, 0.1f, 0)) < 0.03f;
        return count;
    }

private Q_SLOTS:
    /// A and B are the same ball, and C is another mesh of its size.
    void init() {
        qputenv("COIF_PRESET_DIR", m_folder.emplace().path().toUtf8());
        m_session.emplace();
        run(*m_session, "entity_create", R"({"name": "A", "mesh": "sphere", "scale": 0.2})");
        run(*m_session, "entity_create", R"({"name": "B", "mesh": "sphere", "scale": 0.2})");
        run(*m_session, "entity_create", R"({"name": "C", "mesh": "cylinder", "scale": 0.2})");
        for (const QString entity : {"A", "B", "C"})
            on(entity, "groom_create",
               R"("name": "Hair", "overrides": {"strands": 1500, "guides": 150, "length": 0.04, "segments": 4})");
        on("A", "preset_save", R"("name": "plain")");
    }

    void settingStrandsOrAMaskCountsAgain() {
        erase("A");
        const int fewer = on("A", "groom_update", R"("fields": {"length": 0.03})")["strands"];
        QCOMPARE_LT(fewer, 1450);
        for (const QString fields : {R"({"strands": 1500})", R"({"maskAngle": null})"}) {
            QCOMPARE(on("A", "groom_update", R"("fields": )" + fields)["strands"].get<int>(), 1500);
            run(*m_session, "undo");
            QCOMPARE(
                on("A", "entity_update", R"("components": {"groom": )" + fields + "}")["strands"].get<int>(),
                1500);
            run(*m_session, "undo");
        }
        QCOMPARE(apply("A", "plain")["strands"].get<int>(), 1500);
    }

    void aSavedStyleGivesTheSameHair() {
        erase("A");
        style("A");
        const int strands = on("A", "groom_info")["grooms"][0]["strands"];
        on("A", "preset_save", R"("name": "thinned")");
        QCOMPARE(apply("B", "thinned")["strands"].get<int>(), strands);

        on("A", "groom_update", R"("fields": {"strands": 1200})");
        on("A", "preset_save", R"("name": "styled")");
        QCOMPARE(text(apply("B", "styled")["warnings"]), "[]");
        QVERIFY(exported("A") == exported("B"));
        const Json info = on("B", "groom_info")["grooms"][0];
        QCOMPARE(text(info["maps"]) + text(info["layers"]) + text(info["partings"]),
                 R"(["density", "length"][{"name": "Layer 1", "weight": 1, "visible": true}]1)");
    }

    void aPresetReplacesWorkButNotTheArtistsDensity() {
        erase("A");
        QCOMPARE(text(apply("A", "plain")["warnings"]), "[]");
        style("A");
        const PaintAndSculpt styled = work("A");
        QCOMPARE(
            text(apply("A", "fur_short", R"(, "keepWork": true, "fields": {"strands": 900})")["warnings"]),
            "[]");
        QVERIFY(work("A") == styled && grooms("A")[0].fields.length == findPreset("fur_short").fields.length);

        QVERIFY(text(apply("A", "plain")["warnings"]).contains("keepWork"));
        QVERIFY(work("A").layers.empty() && work("A").partings.empty() &&
                work("A").map(MapKind::Length).isClear());
        QCOMPARE(rootsOnTop("A"), 0);
    }

    void workFromTwoMeshesIsJoined() {
        style("A");
        on("A", "preset_save", R"("name": "styled")");
        erase("C");
        apply("C", "styled");
        QCOMPARE(rootsOnTop("C"), 0);
        QCOMPARE(work("C").layers.size() + work("C").partings.size(), 2);
        QVERIFY(work("C").skin.topology != work("A").skin.topology);
    }

    void aPresetsWorkIsNotTakenForTheArtists() {
        erase("A");
        style("A");
        on("A", "preset_save", R"("name": "styled")");
        for (const QString entity : {"B", "C"}) {
            apply(entity, "styled");
            QCOMPARE(text(apply(entity, "plain")["warnings"]), "[]");
            QVERIFY(work(entity).isEmpty());

            apply(entity, "styled");
            on(entity, "map_fill", R"("map": "frizz", "value": 2)");
            QVERIFY(text(apply(entity, "plain")["warnings"]).contains("replaced"));
            QCOMPARE_GT(rootsOnTop(entity), 10);
        }
    }

    void furtherGroomsComeAndGoWithThePreset() {
        on("A", "groom_create", R"("name": "Guard", "overrides": {"strands": 100, "length": 0.07})");
        style("A", R"(, "groom": "Guard")");
        on("A", "preset_save", R"("name": "coat")");
        apply("B", "coat");
        QVERIFY(names("B") == "Hair,Guard" && grooms("B")[1].linkedTo == grooms("B")[0].id);
        QVERIFY(exported("A") == exported("B"));
        const GroomId guard = grooms("B")[1].id;
        apply("B", "coat");
        QVERIFY(grooms("B").size() == 2 && grooms("B")[1].id == guard);
        QCOMPARE(text(apply("B", "plain")["warnings"]), "[]");
        QCOMPARE(names("B"), "Hair");

        apply("A", "coat");
        QCOMPARE(names("A"), "Hair,Guard,Guard 2");
        QCOMPARE(text(apply("A", "plain")["warnings"]), "[]");
        QCOMPARE(names("A"), "Hair,Guard");

        apply("B", "coat");
        erase("B", R"(, "groom": "Guard")");
        apply("B", "plain", R"(, "keepWork": true)");
        QCOMPARE(names("B"), "Hair,Guard");
        QVERIFY(text(apply("B", "plain")["warnings"]).contains("Guard"));
        run(*m_session, "undo");
        on("B", "groom_clear", R"("groom": "Hair")");
        QVERIFY(names("B") == "Guard" && !grooms("B")[0].linkedTo);
    }

    void layersAreNamedWeighedAndOrdered() {
        const QByteArray bare = exported("A");
        QCOMPARE(text(on("A", "layer_create")["layer"]), "Layer 1");
        on("A", "groom_brush", R"("brush": "cut", "points": [[0, 0.13, 0]], "radius": 0.06)");
        QVERIFY(exported("A") != bare);
        on("A", "layer_create", R"("name": "Fringe")");
        on("A", "layer_update",
           R"("layer": "Layer 1", "name": "Cut", "weight": 0.25, "visible": false, "index": 1)");
        QCOMPARE(
            text(on("A", "groom_info")["grooms"][0]["layers"]),
            R"([{"name": "Fringe", "weight": 1, "visible": true}, {"name": "Cut", "weight": 0.25, "visible": false}])");
        QVERIFY(exported("A") == bare);

        COIF_REFUSED(on("A", "layer_create", R"("name": "Cut")"), "already");
        COIF_REFUSED(on("A", "layer_update", R"("layer": "Cut", "name": "Fringe")"), "already");
        COIF_REFUSED(on("A", "layer_update", R"("layer": "Cut", "name": " ")"), "empty");
        COIF_REFUSED(on("A", "layer_update", R"("layer": "Cut", "index": 2)"), "limit of 1");
        COIF_REFUSED(on("A", "layer_update", R"("layer": "Cut", "weight": 2)"), "weight");
        COIF_REFUSED(on("A", "layer_delete", R"("layer": "Frnge")"), "Did you mean");
        on("A", "layer_delete", R"("layer": "Cut")");
        QVERIFY(work("A").layers.size() == 1 && work("A").layers[0].name == "Fringe");
    }

    void groomsMoveOrAreCopied() {
        erase("A");
        style("A");
        const QByteArray hair = exported("A");
        on("B", "groom_clear");
        run(*m_session, "groom_transfer", R"({"from": "A", "to": "B", "keep": true, "name": "Copy"})");
        QVERIFY(names("A") == "Hair" && names("B") == "Copy" && exported("B") == hair);

        on("A", "groom_update", R"("fields": {"target": "B"})");
        QCOMPARE(text(run(*m_session, "groom_transfer", R"({"from": "A", "to": "C"})")["groom"]), "Hair 2");
        on("C", "groom_clear", R"("groom": "Hair")");
        QVERIFY(grooms("A").empty() && grooms("C")[0].fields.target.isEmpty());
        QCOMPARE(rootsOnTop("C"), 0);

        run(*m_session, "entity_create", R"({"name": "Group"})");
        COIF_REFUSED(run(*m_session, "groom_transfer", R"({"from": "A", "to": "B"})"), "no groom");
        COIF_REFUSED(run(*m_session, "groom_transfer", R"({"from": "B", "to": "B"})"), "keep");
        COIF_REFUSED(run(*m_session, "groom_transfer", R"({"from": "B", "to": "Group"})"), "no mesh");
    }

    void followersKeepTheirLeaderOnlyBesideIt() {
        on("A", "groom_create", R"("name": "Guard", "overrides": {"strands": 100})");
        on("A", "preset_save", R"("name": "coat")");
        apply("B", "coat");
        run(*m_session, "groom_transfer", R"({"from": "B", "to": "C", "keep": true})");
        QVERIFY(names("C") == "Hair,Hair 2,Guard" && grooms("C")[2].linkedTo == grooms("C")[1].id);
        COIF_REFUSED(run(*m_session, "groom_transfer", R"({"from": "B", "to": "A", "name": "One"})"),
                     "several");
        run(*m_session, "groom_transfer", R"({"from": "B", "to": "A", "groom": "Hair"})");
        run(*m_session, "groom_transfer", R"({"from": "C", "to": "A", "groom": "Guard"})");
        QVERIFY(!grooms("B").at(0).linkedTo && !grooms("A").back().linkedTo);
    }

    void aMissingMeshCostsNoWork() {
        const QString mesh = m_folder->filePath("ball.ply");
        const QString project = m_folder->filePath("a.coif");
        on("B", "map_export", R"("path": )" + inQuotes(mesh));
        on("A", "entity_update", R"("components": {"mesh": {"source": )" + inQuotes(mesh) + "}}");
        erase("A");
        style("A");
        const QByteArray hair = exported("A");
        m_session->save(project);
        const QByteArray saved = readFile(project);

        QVERIFY(QFile::rename(mesh, m_folder->filePath("moved.ply")));
        QVERIFY(m_session.emplace().open(project).join(' ').contains("ball.ply"));
        m_session->save(project);
        QCOMPARE(readFile(project), saved);
        on("A", "layer_update", R"("layer": "Layer 1", "name": "Comb")");
        on("A", "entity_update", R"("components": {"mesh": {"source": "moved.ply"}})");
        QVERIFY(exported("A") == hair);
    }
};

const Registration styleCommandsTest(runHeadless<StyleCommandsTest>);
#include "style_commands_test.moc"
