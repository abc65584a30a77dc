#include "core/groom/animation/moment.h"
#include "core/groom/grown/deformation.h"
#include "core/groom/grown/mirror.h"
#include "core/groom/head/head.h"
#include "core/io/meshes/mesh_import.h"
#include "core/model/mesh/built_in/built_in.h"
#include "core/storage/project/migrations.h"
#include "core/storage/project/presets.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>
#include <glm/ext/matrix_transform.hpp>

#include <random>

using namespace coif;
using namespace coif::test;

namespace {

mat4 yawOf(float degrees) {
    return glm::rotate(mat4(1), glm::radians(degrees), vec3(0, 1, 0));
}

/// With a loose triangle of 4 mm at a point.
Mesh withSpeck(Mesh mesh, vec3 place) {
    mesh.triangles.push_back(uint32_t(mesh.positions.size()) + uvec3(0, 1, 2));
    for (const vec3 corner : {vec3(0), vec3(0.004f, 0, 0), vec3(0, 0.004f, 0)}) {
        mesh.positions.push_back(place + corner);
        mesh.normals.emplace_back(0, 0, 1);
        mesh.bounds.add(place + corner);
    }
    return mesh;
}

QByteArray objTextOf(const Mesh& mesh) {
    QByteArray obj;
    for (const vec3 p : mesh.positions)
        obj += QString("v %1 %2 %3\n").arg(p.x, 0, 'g', 9).arg(p.y, 0, 'g', 9).arg(p.z, 0, 'g', 9).toUtf8();
    for (const uvec3 t : mesh.triangles)
        obj += QString("f %1 %2 %3\n").arg(t.x + 1).arg(t.y + 1).arg(t.z + 1).toUtf8();
    return obj;
}

/// The mean root and the mean tip.
std::array<vec3, 2> meanEndsOf(const Strands& strands) {
    vec3 root(0);
    for (std::size_t i = 0; i < strands.count(); ++i)
        root += strands.strand(i).front() / float(strands.count());
    return {root, root + meanChord(strands)};
}

/// How far the ends of `turned` are from those of `straight`, once that is turned by `degrees`.
float gapAfterYaw(const Strands& straight, const Strands& turned, float degrees) {
    const std::array expected = meanEndsOf(straight);
    const std::array actual = meanEndsOf(turned);
    return std::max(glm::distance(transformPoint(yawOf(degrees), expected[0]), actual[0]),
                    glm::distance(transformPoint(yawOf(degrees), expected[1]), actual[1]));
}

} // namespace

class FacingTest : public QObject {
    Q_OBJECT

    const Mesh m_bust = makeMesh(BuiltInMesh::Bust);
    const QString m_few = R"("strands": 1500, "segments": 8)";
    QTemporaryDir m_folder;
    QString m_straight;
    QString m_sideways; ///< Faces +X.

private Q_SLOTS:
    void initTestCase() {
        m_straight = meshMember(m_folder.filePath("straight.obj"), objTextOf(m_bust));
        m_sideways = meshMember(m_folder.filePath("sideways.obj"), objTextOf(transformed(m_bust, yawOf(90))));
    }

    void anyYawIsFound_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<float>("facing");
        QTest::newRow("bust") << QString() << 0.0f;
        for (const char* file :
             {"makehuman_bust.obj", "LeePerrySmith.glb", "sintel.obj", "vitruvian_bust.obj"})
            QTest::newRow(file) << dataFile(QString("heads/") + file) << 0.0f;
        QTest::newRow("TressFX") << dataFile("heads/tressfx3_ponytail_head.obj") << 180.0f;
    }

    void anyYawIsFound() {
        QFETCH(QString, file);
        QFETCH(float, facing);
        if (QTest::currentDataTag() != QByteArray("bust"))
            COIF_REQUIRE_DATA(file);
        Mesh mesh = file.isEmpty() ? m_bust : importMesh({file}, {}).mesh;
        mesh = transformed(mesh, mat4(mat3(headSizeScale(mesh))));
        QCOMPARE(std::abs(findFacing(mesh).value_or(-1)), facing);

        std::mt19937 random(7);
        std::uniform_real_distribution<float> anyway(-180, 180);
        for (int trial = 0; trial < 4; ++trial) {
            const float yaw = anyway(random);
            Mesh turned = transformed(mesh, glm::translate(yawOf(yaw), vec3(0.3f, 1, -0.2f)));
            const vec3 crown(turned.bounds.centre().x, turned.bounds.max.y, turned.bounds.centre().z);
            turned = withSpeck(turned, crown + vec3(0, trial % 2 ? 0.15f : 0.02f, 0));
            const float error = std::remainder(findFacing(turned).value_or(1e9f) - facing - yaw, 360.0f);
            const bool isNearAxis = std::abs(std::remainder(yaw, 90.0f)) < 9;
            COIF_NEAR(error, 0, isNearAxis ? 9 : 3.5);
            COIF_NEAR(headSizeScale(turned), 1, 0.02);
        }
    }

    void figuresAndAnimalsAreNotTurned() {
        for (const char* name :
             {"rigged/CesiumMan/CesiumMan.gltf", "rigged/maya_kenney_character_4.obj", "rigged/Fox/Fox.gltf",
              "animals/spot_quadrangulated.obj", "animals/tressfx3_bear.obj", "rigged/quaternius_wolf.glb"}) {
            const QString file = dataFile(name);
            COIF_REQUIRE_DATA(file);
            const Mesh mesh = importMesh({file}, {}).mesh;
            QVERIFY2(findFacing(mesh) == (findHead(mesh) ? std::optional(0.0f) : std::nullopt), name);
        }
    }

    void specksAreNeitherMeasuredNorHairy() {
        const Head expected = findHead(m_bust).value();
        for (const vec3 place :
             {vec3(0, 0.6f, 0), vec3(0, 0.47f, 0), vec3(0, 0.38f, -0.11f), vec3(40, 3, 0)}) {
            const Head head = findHead(withSpeck(m_bust, place)).value();
            QCOMPARE(head.centre, expected.centre);
            QCOMPARE(head.radii, expected.radii);
            QVERIFY(head.scalpDepth.back() < 0);
        }
        QVERIFY(!findHead(withSpeck(m_bust, {0, 0.6f, 0}), LooseParts::Measured));
    }

    void presetsTurnWithTheHead() {
        Groomed straight(m_straight, m_few, "bob");
        Groomed sideways(m_sideways, m_few, "bob");
        QCOMPARE_LT(gapAfterYaw(straight.strands(), sideways.strands(), 90), 0.003f);
        for (const char* preset : {"hair_ponytail", "beard"}) {
            Groomed a(m_straight, m_few, preset);
            Groomed b(m_sideways, m_few, preset);
            QCOMPARE_LT(gapAfterYaw(a.strands(), b.strands(), 90), 0.003f);
        }

        const GrownGroom grown = sideways.grown();
        const mat4 mirror = grown.toWorld * mirrorOf(*grown.geometry) * glm::inverse(grown.toWorld);
        COIF_NEAR(glm::distance(transformPoint(mirror, {0.05f, 0.4f, 0.06f}), vec3(0.05f, 0.4f, -0.06f)), 0,
                  1e-3);

        const auto nodding = [](Groomed& groomed) {
            run(groomed.session, "timeline_update", R"({"clip": "nod", "time": 0.5})");
            return evaluateInPose(sceneAt(*groomed.scene(), 0.5).grooms.at(0), {}, Progress());
        };
        const Strands nodded = nodding(straight);
        QCOMPARE_GT(gapAfterYaw(straight.strands(), nodded, 0), 0.02f);
        QCOMPARE_LT(gapAfterYaw(nodded, nodding(sideways), 90), 0.003f);
    }

    void paintMadeOnATurnedHeadIsSavedAndTransferred() {
        Groomed groomed(m_sideways, m_few, "buzz_cut");
        const vec3 temple(0.068f, 0.385f, 0.05f);
        stroke(groomed, "map_paint", {transformPoint(yawOf(90), temple)},
               R"("mode": "erase", "falloff": 0, "radius": 0.03)");
        groomed.session.save(m_folder.filePath("turned.coif"));
        groomed.session.open(m_folder.filePath("turned.coif"));
        onGroom(groomed, "entity_update", R"("components": {"mesh": {"source": "bust"}})");
        const Strands strands = groomed.strands();
        QCOMPARE_LT(2 * rootedNear(strands, temple, 0.02f).count(),
                    rootedNear(strands, temple * vec3(-1, 1, 1), 0.02f).count());
    }

    void guidesFromAFileStayInPlace() {
        // Nothing shortens this hair, since that would be done again to the hair that follows the file.
        Groomed groomed(m_sideways, m_few + R"(, "autoScalp": true, "length": 0.38, "lengthVariation": 0,
            "direction": [0, -1, -0.35], "directionBlend": 0.8, "gravity": 0.9, "parting": 1, "babyHairs": 0)");
        const Strands before = groomed.strands();
        const QString file = inQuotes(m_folder.filePath("wavy.hair"));
        onGroom(groomed, "groom_export", R"("path": )" + file);
        groomed.set(R"("sourceAsGuides": true, "source": )" + file);
        QCOMPARE_LT(gapAfterYaw(before, groomed.strands(), 0), 0.04f);
        QVERIFY(groomed.grown().warnings.filter("off the mesh").isEmpty());
    }

    void aFacingSetByHandOutlivesPresets() {
        Groomed groomed(R"("mesh": "bust")", m_few + R"(, "facing": "-z")", "buzz_cut");
        const auto onForehead = [&] {
            return rootedNear(groomed.strands(), {0, 0.36f, 0.115f}, 0.02f).count();
        };
        QCOMPARE_GT(onForehead(), 5);
        onGroom(groomed, "groom_update", R"("preset": "hair_short", "fields": {)" + m_few + "}");
        QCOMPARE_GT(onForehead(), 5);
        onGroom(groomed, "groom_create", R"("preset": "eyebrows")");
        QCOMPARE(groomed.session.document().entities[0].grooms[1].fields.facing, Facing::MinusZ);
        onGroom(groomed, "groom_update", R"("groom": "Groom", "fields": {"facingOffset": 180})");
        QCOMPARE(onForehead(), 0);
    }

    void directionsOffTheScalpAreInTheMeshsSpace() {
        const QString fields =
            m_few +
            R"(, "autoScalp": false, "maskDirection": [0, 0, 1], "maskAngle": 40, "direction": [1, 0, 0], "directionBlend": 0.8, "length": 0.03)";
        Groomed turned(m_sideways, fields);
        Groomed unturned(m_sideways, fields + R"(, "facing": "+z")");
        QCOMPARE_LT(gapAfterYaw(unturned.strands(), turned.strands(), 0), 0.015f);
    }

    void aPresetBringsItsOwnFacing() {
        const QString file = m_folder.filePath("backward.json");
        Preset preset;
        preset.fields.strands = 50;
        preset.fields.facing = Facing::MinusZ;
        writePreset(file, InputFiles::none(), preset);
        Groomed groomed(R"("mesh": "bust")", m_few);
        onGroom(groomed, "groom_update", R"("preset": )" + inQuotes(file));
        QCOMPARE(groomed.session.document().entities[0].grooms[0].fields.facing, Facing::MinusZ);
    }

    void aTestMoveTakesTheFacingOfAGroomThatTargetsTheHead() {
        const auto noddingRig = [&](const QString& owner, const QString& target) {
            Session session;
            run(session, "entity_create", R"({"name": "A", "mesh": "bust"})");
            run(session, "entity_create", R"({"name": "B"})");
            run(session, "groom_create",
                R"({"entity": )" + inQuotes(owner) +
                    R"(, "overrides": {"strands": 50, "facing": "-z", "target": )" + inQuotes(target) + "}}");
            run(session, "timeline_update", R"({"entity": "A", "clip": "nod", "time": 0.5})");
            const auto rest = session.grower().scene(session.document(), Progress());
            return sceneAt(*rest, 0.5).meshes.at(0).deformation->pose.bones.back();
        };
        QVERIFY(noddingRig("B", "A") == noddingRig("A", ""));
    }

    void oldProjectsAreNotTurned() {
        Json project = Json::parse(R"({"entities": [{"grooms": [{"fields": {"autoScalp": true}}]}]})");
        migrations::projectFromVersion3(project);
        const QString fields = text(project["entities"][0]["grooms"][0]["fields"]).mid(1).chopped(1);
        QVERIFY(Groomed(m_sideways, m_few + ", " + fields).grown().toEntity == mat4(1));
    }
};

const Registration facingTest(runHeadless<FacingTest>);
#include "facing_test.moc"
