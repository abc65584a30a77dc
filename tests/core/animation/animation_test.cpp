#include "core/groom/grown/deformation.h"
#include "core/groom/head/head.h"
#include "core/io/strand_files.h"
#include "core/model/fields/field_table.h"
#include "core/storage/project/project_file.h"
#include "tests/support/arm.h"
#include "tests/support/registration.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

namespace {

Mesh skinOf(const GrownScene& moment) {
    const PlacedMesh& placed = moment.meshes.at(0);
    return transformed(placed.deformation ? deformed(*placed.deformation) : *placed.mesh, placed.toWorld);
}

/// From any vertex of the formula to the nearest of the mesh, whose order is its own.
float furthestVertex(const Mesh& mesh, const std::function<vec3(int)>& expected) {
    float furthest = 0;
    for (int i = 0; i < arm::rings * arm::sides; ++i) {
        float nearest = 1e9f;
        for (const vec3 position : mesh.positions)
            nearest = std::min(nearest, glm::distance(position, expected(i)));
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

void play(Session& session, const QString& clip, double seconds) {
    session.run("timeline_update", {{"clip", toJson(clip)}, {"time", seconds}}, Progress());
}

} // namespace

class AnimationTest : public QObject {
    Q_OBJECT

    QString armEntity(float savedDegrees = 0) {
        return R"("mesh": )" +
               inQuotes(
                   arm::write(m_folder.filePath(QString("arm %1.gltf").arg(savedDegrees)), savedDegrees));
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void curvesMeetTheirKeysAndNeverOvershoot() {
        QRandomGenerator random(5);
        for (int round = 0; round < 200; ++round) {
            Tracks tracks;
            for (int i = 0; i < 6; ++i)
                setKey(tracks, "x", {random.bounded(40) / 4.0, float(random.bounded(2.0))});
            const Track& track = tracks.at(0);
            for (std::size_t i = 0; i + 1 < track.keys.size(); ++i) {
                const Key &from = track.keys[i], &to = track.keys[i + 1];
                QVERIFY(from.seconds < to.seconds && track.at(from.seconds) == from.value);
                const float rise = std::get<float>(to.value) - std::get<float>(from.value);
                float before = std::get<float>(from.value);
                for (int step = 1; step <= 16; ++step) {
                    const float now =
                        std::get<float>(track.at(glm::mix(from.seconds, to.seconds, step / 16.0)));
                    QVERIFY((now - std::exchange(before, now)) * rise >= -1e-6f);
                }
            }
            QVERIFY(track.at(-1) == track.keys.front().value && track.at(99) == track.keys.back().value);
        }
        // Through keys that lie on a line, the inner part is that line.
        const Track line{"x", {{0, 0.0f}, {1, 2.0f}, {3, 6.0f}, {4, 8.0f}}};
        COIF_NEAR(std::get<float>(line.at(1.7)), 3.4, 1e-5);
        const Track toggle{"x", {{0, false}, {1, true}}};
        QVERIFY(toggle.at(0.99) == FieldValue(false) && toggle.at(1) == FieldValue(true));
    }

    void clipsPoseTheMeshAsTheFormulaDoes() {
        for (const float saved : {0.0f, 40.0f}) {
            Groomed groomed(armEntity(saved), R"("strands": 10)");
            const auto error = [&](const std::function<vec3(int)>& expected) {
                return furthestVertex(skinOf(momentOf(groomed.session)), expected);
            };
            QCOMPARE_LT(error(arm::boundPosition), 1e-6f);
            play(groomed.session, "Bend", 0.7);
            QCOMPARE_LT(error([](int i) { return arm::posedPosition(i, 63); }), 1e-6f);
            play(groomed.session, "Bend", 2.5);
            QCOMPARE_LT(error([](int i) { return arm::posedPosition(i, 45); }), 1e-6f);
            QVERIFY(jumpsBetween(*groomed.scene(), 1.99, 2.01) && !jumpsBetween(*groomed.scene(), 1.5, 1.6));
            play(groomed.session, "Snap", 0.9);
            QCOMPARE_LT(error([](int i) { return arm::posedPosition(i, 0); }), 1e-6f);
            play(groomed.session, "Swell", 0.4);
            QCOMPARE_LT(error([](int i) { return arm::posedPosition(i, 36, 0.4f); }), 1e-6f);
            play(groomed.session, "Slide", 0.5);
            QCOMPARE_LT(error([&](int i) { return arm::posedPosition(i, saved) + vec3(0.125f, 0, 0); }),
                        1e-6f);
        }
    }

    void theKenneyCharacterStandsAsMayaPosedIt() {
        const QString fbx = dataFile("rigged/maya_kenney_character_7700_binary.fbx");
        COIF_REQUIRE_DATA(fbx);
        const Mesh maya = importMesh({dataFile("rigged/maya_kenney_character_4.obj")}, Progress()).mesh;
        Session session;
        run(session, "entity_create", R"({"scale": 1, "mesh": )" + inQuotes(fbx) + "}");
        const float size = maya.bounds.longestSide();
        QCOMPARE_GT(furthestFrom(maya, skinOf(momentOf(session)).positions), 0.02f * size);

        play(session, text(run(session, "scene_info")["entities"][0]["clips"][0]["name"]), 4.0 / 24);
        const Mesh ours = skinOf(momentOf(session));
        const float error = std::max(furthestFrom(maya, ours.positions), furthestFrom(ours, maya.positions));
        qInfo("%g of its height", double(error / size));
        QCOMPARE_LT(error, 1e-4f * size);
    }

    void hairRidesTheSkin_data() {
        QTest::addColumn<QString>("placement");
        QTest::addColumn<bool>("isFromFile");
        QTest::newRow("plain") << R"("scale": 1)" << false;
        QTest::newRow("mirrored")
            << R"("scale": [-1, 2, 1.5], "rotation": [20, 0, 50], "position": [1, 2, 3])" << false;
        QTest::newRow("from a file") << R"("scale": 1)" << true;
    }

    void hairRidesTheSkin() {
        QFETCH(QString, placement);
        QFETCH(bool, isFromFile);
        Groomed groomed(armEntity() + ", " + placement,
                        R"("strands": 1500, "length": 0.02, "segments": 4, "gravity": 0, "directionBlend": 0,
                           "clumps": 60, "clumpStrength": 0.2)");
        if (isFromFile) {
            writeStrands(m_folder.filePath("own.hair"), groomed.strands(), Progress());
            groomed.set(R"("source": )" + inQuotes(m_folder.filePath("own.hair")));
        }
        for (const auto& [clip, seconds] : {std::pair("Swell", 0.6), {"Spin", 0.5}, {"Spin", 0.8}}) {
            play(groomed.session, clip, seconds);
            const GrownScene moment = momentOf(groomed.session);
            const Mesh skin = skinOf(moment);
            const Strands strands = evaluateInPose(moment.grooms.at(0), {}, Progress());
            std::vector<vec3> roots;
            roots.reserve(strands.count());
            for (std::size_t i = 0; i < strands.count(); ++i)
                roots.push_back(strands.strand(i)[0]);
            QCOMPARE_LT(furthestFrom(skin, roots), 1e-5f);

            // It still stands up, which it would not if it kept its direction in the world.
            const TriangleTree tree(skin.positions, skin.triangles);
            QCOMPARE_GT(meanOver(strands,
                                 [&](std::span<const vec3> strand) {
                                     const vec3 tip = strand.back();
                                     return glm::distance(
                                                tree.closest(tip).value_or(TrianglePoint()).position, tip) /
                                            lengthOf(strand);
                                 }),
                        0.85);
            const Bounds bounds = moment.bounds().expanded(0.005f);
            QVERIFY(std::ranges::all_of(strands.points, [&](vec3 point) { return bounds.contains(point); }));
        }
    }

    void aTestMoveTurnsTheHeadAndLeavesTheShoulders() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 200)", "hair_short");
        run(groomed.session, "entity_create",
            R"({"name": "Hat", "mesh": "sphere", "parent": "A", "scale": 0.1})");
        const Mesh rest = skinOf(momentOf(groomed.session));
        play(groomed.session, "turn", 1);
        const GrownScene moment = momentOf(groomed.session);
        const Mesh turned = skinOf(moment);
        const auto extreme = [&](auto measure) {
            return std::size_t(std::ranges::max_element(rest.positions, {}, measure) -
                               rest.positions.begin());
        };
        const float chin = findHead(rest).value_or(Head()).chinHeight;
        const std::size_t shoulder = extreme([](vec3 p) { return p.x; });
        const std::size_t nose = extreme([&](vec3 p) { return p.y > chin ? p.z : -1; });
        const std::size_t nape = extreme([&](vec3 p) { return p.y > chin + 0.08f ? -p.z : -1; });
        QCOMPARE_LT(glm::distance(turned.positions[shoulder], rest.positions[shoulder]), 1e-6f);
        const vec3 before = rest.positions[nose] - rest.positions[nape];
        const vec3 after = turned.positions[nose] - turned.positions[nape];
        COIF_NEAR(glm::length(after), glm::length(before), 1e-5);
        COIF_NEAR(glm::degrees(std::atan2(after.x, after.z) - std::atan2(before.x, before.z)), 55, 0.01);
        const vec3 hatFaces(moment.meshes.at(1).toWorld[2]);
        COIF_NEAR(glm::degrees(std::atan2(hatFaces.x, hatFaces.z)), 55, 0.01);
        QVERIFY(!jumpsBetween(*groomed.scene(), 3.99, 0.01));
    }

    void keysDecideWhatIsShownAndRegrowNothing() {
        Groomed groomed(ball, R"("strands": 100, "melanin": 0.3)");
        Session& session = groomed.session;
        const auto geometry = groomed.grown().geometry;
        for (const char* key :
             {R"("entity": "A", "field": "position")", R"("entity": "A", "field": "melanin")",
              R"("entity": "A", "field": "scale")", R"("field": "windSpeed")",
              R"("entity": "A", "field": "position", "time": 2, "value": [4, 0, 0])",
              R"("entity": "A", "field": "scale", "time": 2, "value": 0.4)",
              R"("entity": "A", "field": "melanin", "time": 2, "value": 0.9)",
              R"("field": "windSpeed", "time": 2, "value": 10)"})
            run(session, "key_set", QString("{%1}").arg(key));
        QCOMPARE(run(session, "timeline_update", R"({"time": 1})")["length"].get<double>(), 2.0);
        const GrownScene moment = momentOf(session);
        COIF_NEAR(moment.environment.windSpeed, 5, 1e-5);
        COIF_NEAR(moment.grooms.at(0).fields.melanin, 0.6, 1e-5);
        QVERIFY(moment.grooms[0].geometry == geometry && jumpsBetween(*groomed.scene(), 1.99, 0.01));
        const Strands strands = evaluateInPose(moment.grooms[0], {}, Progress());
        COIF_NEAR(glm::distance(strands.points[0], vec3(2, 0, 0)), 0.15, 1e-3);

        COIF_NEAR(playheadAfter(*groomed.scene(), 1.5, 1), 0.5, 1e-9);
        run(session, "timeline_update", R"({"loop": false})");
        QCOMPARE(playheadAfter(*groomed.scene(), 1.5, 1), 2.0);
        QCOMPARE(run(session, "key_delete", R"({"field": "windSpeed", "time": 2})")["keys"].size(), 1);
        QCOMPARE(momentOf(session).environment.windSpeed, 0.0f);
    }

    void everyLookAndMotionFieldCanBeKeyed() {
        Groomed groomed(ball, R"("strands": 10)");
        for (const FieldInfo& field : groomFields()) {
            const bool isMotion = field.group == FieldGroup::Motion && field.name != "colliders";
            if (field.group == FieldGroup::Colour || field.group == FieldGroup::Fibre || isMotion)
                QVERIFY2(canBeKeyed(field), std::string(field.name).c_str());
            if (canBeKeyed(field))
                groomed.session.run("key_set", {{"entity", "A"}, {"field", field.name}}, Progress());
        }
        QVERIFY(momentOf(groomed.session).grooms.at(0).fields == groomed.grown().fields);
        groomed.session.save(m_folder.filePath("keys.coif"));
        QVERIFY(readProject(m_folder.filePath("keys.coif")) == groomed.session.document());
    }

    void mistakesAreNamed() {
        Groomed groomed(armEntity(), R"("strands": 10)");
        const Document before = groomed.session.document();
        const auto key = [&](const QString& members) {
            run(groomed.session, "key_set", "{" + members + "}");
        };
        COIF_REFUSED(play(groomed.session, "Bnd", 0), "Bend");
        COIF_REFUSED(key(R"("entity": "A", "field": "strands")"), "cannot be keyed");
        COIF_REFUSED(key(R"("entity": "A", "field": "melanim")"), "melanin");
        COIF_REFUSED(key(R"("entity": "A", "field": "rotatoin")"), "rotation");
        COIF_REFUSED(key(R"("entity": "A", "field": "melanin", "value": 3)"), "value");
        COIF_REFUSED(key(R"("entity": "A", "field": "scale", "value": 0)"), "value");
        COIF_REFUSED(key(R"("entity": "A", "field": "windSpeed")"), "environment");
        COIF_REFUSED(key(R"("field": "melanin")"), "entity");
        COIF_REFUSED(key(R"("field": "windSpeed", "time": -1)"), "time");
        COIF_REFUSED(run(groomed.session, "key_delete", R"({"field": "windSpeed"})"), "no keys");
        QVERIFY(groomed.session.document() == before);
    }

    void timeIsNoStepOfUndo() {
        Groomed groomed(armEntity(), R"("strands": 10)");
        Session& session = groomed.session;
        play(session, "Bend", 0.25);
        run(session, "undo");
        run(session, "timeline_update", R"({"time": 0.5})");
        QVERIFY(!isAnimated(session.document()));
        run(session, "redo");
        QVERIFY(isAnimated(session.document()));
        QCOMPARE(session.document().timeline.seconds, 0.5);
    }
};

const Registration animationTest(runHeadless<AnimationTest>);
#include "animation_test.moc"
