#include "core/storage/project/presets.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

using namespace coif;
using test::edit;
using test::run;
using test::text;

class EditCommandsTest : public QObject {
    Q_OBJECT

    Session m_session;

    Entity entity(const QString& name) const { return *m_session.document().find(name); }
    GroomFields hair() const { return entity("Head").grooms.at(0).fields; }

private Q_SLOTS:
    void init() {
        m_session.clear();
        edit(m_session, "entity_create", R"({"name": "Torso", "mesh": "cube"})");
        edit(m_session, "entity_create", R"({"name": "Head", "mesh": "sphere", "parent": "Torso"})");
        edit(m_session, "groom_create", R"({"entity": "Head", "preset": "hair_wavy"})");
    }

    void refusals_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto refuses = [](const char* command, const QString& arguments, const char* cause) {
            QTest::addRow("%s %s", command, qPrintable(arguments)) << command << arguments << cause;
        };
        const auto refusesFields = [&](const QString& fields, const char* cause) {
            refuses("groom_update", R"({"entity": "Head", "fields": {"melanin": 0.1, )" + fields + "}}",
                    cause);
        };
        refuses("groom_craete", "{}", "\"groom_create\"?");
        refuses("scene_info", "[]", "must be an object");
        refuses("groom_create", "{}", "\"entity\" is missing");
        refuses("groom_create", R"({"entity": "head"})", "\"Head\"?");
        refuses("groom_create", R"({"entity": "Head", "name": "Groom"})", "already has a groom");
        refuses("groom_create", R"({"entity": "Head", "preset": "hair_wavey"})", "\"hair_wavy\"?");
        refuses("groom_create", R"({"entity": "Head", "overides": {}})", "\"overrides\"?");
        refuses("groom_clear", R"({"entity": "Torso"})", "has no groom");
        refuses("entity_create", R"({"name": "Head"})", "already an entity");
        refuses("entity_create", R"({"mesh": "spere"})", "\"sphere\"?");
        refuses("entity_create", R"({"mesh": "cube", "parts": ["lid"]})", "built in");
        refuses("entity_create", R"({"color": [0, 0, 1]})", "\"mesh\" is missing");
        refuses("entity_create", R"({"scale": [1, 0, 1]})", "not zero");
        refuses("entity_create", R"({"position": [1, 2]})", "three numbers");
        refuses("entity_create", R"({"position": null})", "not null");
        refuses("entity_update", R"({"entity": "Torso", "parent": "Head"})", "cycle");
        refuses("entity_update", R"({"entity": "Torso", "parent": "Torso"})", "cycle");
        refuses("entity_update", R"({"entity": "Torso", "name": " "})", "empty");
        refuses("entity_update", R"({"entity": "Head", "components": {"transform": {"positon": [0, 0, 0]}}})",
                "components.transform.positon");
        refuses("environment_update", R"({"sunDirection": [0, 0, 0]})", "sunDirection");
        refuses("environment_update", R"({"floor": 1})", "true or false");
        refusesFields(R"("lenght": 1)", "\"length\"?");
        refusesFields(R"("length": "0.3")", "fields.length must be a number");
        refusesFields(R"("strands": 4000001)", "limit of 4000000");
        refusesFields(R"("strands": 10.5)", "whole number");
        refusesFields(R"("segments": 255)", "limit of 254");
        refusesFields(R"("strands": 4000000, "segments": 16)", "limit is 64000000");
        refusesFields(R"("regionMin": 0.6, "regionMax": 0.5)", "above regionMax");
        refusesFields(R"("lengthMode": "meters")", "\"metres\"?");
        refusesFields(R"("maskDirection": [0, 0, 0])", "maskDirection");
        refusesFields(R"("target": "Nobody")", "no such entity");
        refusesFields(R"("colliders": "Head, Torzo")", "\"Torso\"?");
    }

    void refusals() {
        QFETCH(QString, command);
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Document before = m_session.document();
        COIF_REFUSED(edit(m_session, command, arguments), cause);
        QVERIFY(m_session.document() == before);
    }

    void limitsThemselvesAreAllowed() {
        edit(m_session, "groom_update",
             R"({"entity": "Head", "fields": {"strands": 4e6, "segments": 15, "direction": [0, 0, 0]}})");
        QCOMPARE(hair().strands, 4'000'000);
    }

    void unnamedThingsGetFreeNames() {
        QCOMPARE(text(edit(m_session, "entity_create", R"({"mesh": "bust"})")["entity"]), "Bust");
        QCOMPARE(text(edit(m_session, "entity_create", R"({"mesh": "bust"})")["entity"]), "Bust 2");
        QCOMPARE(text(edit(m_session, "entity_create", R"({"mesh": "art/anna.fbx"})")["entity"]), "anna");
        QCOMPARE(text(edit(m_session, "groom_create", R"({"entity": "Head"})")["groom"]), "Groom 2");
        COIF_REFUSED(edit(m_session, "groom_clear", R"({"entity": "Head"})"), "Groom, Groom 2");
        edit(m_session, "groom_clear", R"({"entity": "Head", "groom": "Groom"})");
        QCOMPARE(entity("Head").grooms.at(0).name, "Groom 2");
    }

    void aPresetResetsAndThenFieldsApply() {
        edit(m_session, "groom_update", R"({"entity": "Head", "fields": {"maskAngle": 50, "seed": 4}})");
        QVERIFY(hair().hasOwnCone());
        edit(m_session, "groom_update", R"({"entity": "Head", "fields": {"maskAngle": null}})");
        QVERIFY(!hair().hasOwnCone());
        QCOMPARE(hair().maskAngle, 180);

        edit(m_session, "groom_update",
             R"({"fields": {"length": 0.9}, "preset": "fur_long", "entity": "Head"})");
        GroomFields expected = findPreset("fur_long").fields;
        expected.length = 0.9f;
        expected.setByHand = {"length"};
        QVERIFY(hair() == expected);
    }

    void componentsChangeOnlyWhatTheyName() {
        edit(m_session, "entity_update",
             R"({"entity": "Torso", "components": {"transform": {"scale": 2}, )"
             R"("mesh": {"source": "a.obj", "upAxis": "z", "color": [1, 0, 0]}, "groom": {"length": 0.5}}})");
        edit(m_session, "entity_update",
             R"({"entity": "Torso", "components": {"transform": {"position": [1, 2, 3]}, )"
             R"("mesh": {"color": null, "visible": false}, "groom": {"seed": 2}}})");
        const Entity torso = entity("Torso");
        QVERIFY(torso.transform == (Transform{.position = {1, 2, 3}, .scale = vec3(2)}));
        const MeshFile file{.path = QDir::current().filePath("a.obj"), .upAxis = UpAxis::Z};
        QVERIFY(torso.mesh == (MeshComponent{.source = file, .visible = false}));
        QCOMPARE(torso.grooms.size(), 1);
        QVERIFY(torso.grooms[0].fields ==
                (GroomFields{.seed = 2, .length = 0.5f, .setByHand = {"length", "seed"}}));
    }

    void referencesFollowARenameAndGoWithADelete() {
        edit(m_session, "entity_create", R"({"name": "Hat"})");
        edit(m_session, "entity_create", R"({"name": "Brim", "mesh": "plane", "parent": "Hat"})");
        edit(m_session, "groom_update",
             R"({"entity": "Head", "fields": {"target": "Brim", "colliders": "Brim, Torso"}})");
        edit(m_session, "entity_update", R"({"entity": "Brim", "name": "Rim"})");
        QCOMPARE(hair().target, "Rim");
        QCOMPARE(hair().colliders, (QStringList{"Rim", "Torso"}));

        QCOMPARE(text(edit(m_session, "entity_delete", R"({"entity": "Hat"})")["deleted"]),
                 R"(["Hat", "Rim"])");
        QCOMPARE(hair().target, "");
        QCOMPARE(hair().colliders, QStringList{"Torso"});
    }

    void aSavedPresetGivesTheSameGroom() {
        const QTemporaryDir folder;
        qputenv("COIF_PRESET_DIR", folder.filePath("presets").toUtf8());
        edit(m_session, "groom_update",
             R"({"entity": "Head", "fields": {"maskAngle": 70, "dye": [1, 0.4, 0.7]}})");
        const GroomFields expected = hair();
        edit(m_session, "groom_update", R"({"entity": "Head", "fields": {"colliders": ["Torso"]}})");
        QVERIFY(text(run(m_session, "preset_save", R"({"entity": "Head", "name": "Rosé"})")["warnings"])
                    .contains("colliders"));
        COIF_REFUSED(run(m_session, "preset_save", R"({"entity": "Head", "name": "Rosé"})"), "overwrite");
        run(m_session, "preset_save", R"({"entity": "Head", "name": "Rosé", "overwrite": true})");
        QCOMPARE(text(run(m_session, "preset_list")["presets"].back()["name"]), "Rosé");

        m_session.save(folder.path());
        run(m_session, "preset_save", R"({"entity": "Head", "path": "shared/pink.json"})");
        QVERIFY(QFileInfo::exists(folder.filePath("shared/pink.json")));
        for (const QString preset : {"Rosé", "shared/pink.json"}) {
            edit(m_session, "groom_update", R"({"entity": "Head", "preset": "fur_short"})");
            edit(m_session, "groom_update", QString(R"({"entity": "Head", "preset": "%1"})").arg(preset));
            QVERIFY(hair() == expected);
        }
    }
};

const coif::test::Registration editCommandsTest(coif::test::runHeadless<EditCommandsTest>);
#include "edit_commands_test.moc"
