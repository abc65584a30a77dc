#include "core/groom/grown/deformation.h"
#include "core/model/mesh/triangle_tree.h"
#include "tests/render/simulating.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

const QString limpHair = R"("stiffness": 0, "rootStiffness": 0)";

/// By the nearest triangle of the mesh as it is posed, which owes nothing to any grid.
double shareInside(const PlacedMesh& placed, std::span<const vec3> points, float depth) {
    const Mesh mesh =
        transformed(placed.deformation ? deformed(*placed.deformation) : *placed.mesh, placed.toWorld);
    const TriangleTree tree(mesh.positions, mesh.triangles);
    const auto inside = std::ranges::count_if(points, [&](vec3 point) {
        const TrianglePoint nearest = tree.closest(point).value_or(TrianglePoint());
        const uvec3 corners = mesh.triangles[nearest.triangle];
        const vec3 normal = glm::cross(mesh.positions[corners.y] - mesh.positions[corners.x],
                                       mesh.positions[corners.z] - mesh.positions[corners.x]);
        const vec3 away = point - nearest.position;
        return !(glm::length(away) <= depth) && !(glm::dot(away, normal) > 0);
    });
    return double(inside) / double(points.size());
}

Animation sliding(const QString& entity, vec3 by, double duration) {
    return [=](GrownScene& scene, double seconds) {
        move(scene, entity, rigid(eased({vec3(0), by}, duration, seconds)));
    };
}

/// Strands that hang from a square of 4 cm.
std::vector<std::pair<vec3, vec3>> bundle() {
    std::vector<std::pair<vec3, vec3>> ends;
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            const vec3 root = 0.01f * vec3(row - 2, 0, column - 2);
            ends.emplace_back(root, root + vec3(0, -0.25f, 0));
        }
    }
    return ends;
}

} // namespace

class SimulationContactTest : public QObject, Simulating {
    Q_OBJECT

public:
    explicit SimulationContactTest(const Gpu& gpu) : Simulating(gpu) {}

private:
    /// A strand of 30 cm that lies on a table. `table` is the rest of its entity's members.
    std::unique_ptr<Groomed> strandOnTable(const QString& table, float friction) {
        auto groomed =
            std::make_unique<Groomed>(R"("scale": 1)", lines({{{0, 0.01f, 0}, {0.3f, 0.01f, 0}}}) + ", " +
                                                           limpHair + R"(, "selfCollision": 0)");
        edit(groomed->session, "entity_create", R"({"name": "Table", )" + table + "}");
        groomed->set(R"("colliders": ["Table"], "friction": )" + QString::number(friction));
        return groomed;
    }

private Q_SLOTS:
    void aGaleDrivesNoHairThroughObstacles() {
        Groomed groomed(ball, bareGuides + R"(, "stiffness": 0.1, "rootStiffness": 0.3)");
        edit(
            groomed.session, "entity_create",
            R"({"name": "Wall", "mesh": "plane", "scale": 3, "rotation": [0, 0, 90], "position": [0.2, 0, 0]})");
        edit(groomed.session, "entity_create",
             R"({"name": "Rod", "mesh": "capsule", "scale": 0.2, "position": [0.15, -0.15, 0]})");
        groomed.set(R"("colliders": ["Wall", "Rod"])");
        const auto deepest = [&] {
            start(groomed, R"("windSpeed": 30, "gustiness": 1)");
            play(1.5);
            float depth = 0;
            for (const vec3 p : guides().points) {
                const float fromRod = glm::distance(p, vec3(0.15f, glm::clamp(p.y, -0.2f, -0.1f), 0));
                depth = std::max({depth, ballRadius - glm::length(p), p.x - 0.2f, 0.05f - fromRod});
            }
            return depth;
        };
        QCOMPARE_LT(deepest(), 0.002f);
        groomed.set(R"("collide": false)");
        QCOMPARE_GT(deepest(), 0.02f);
    }

    void hairStaysOutOfAShakenHead_data() {
        QTest::addColumn<QString>("mesh");
        QTest::addColumn<float>("scale");
        QTest::newRow("built in") << "bust" << 1.0f;
        QTest::newRow("MakeHuman") << dataFile("heads/makehuman_bust.obj") << 0.1f;
    }

    void hairStaysOutOfAShakenHead() {
        QFETCH(QString, mesh);
        QFETCH(float, scale);
        COIF_REQUIRE_DATA(mesh);
        Groomed groomed(R"("mesh": )" + inQuotes(mesh) + R"(, "scale": )" + QString::number(scale),
                        R"("strands": 1500, "guides": 200, "lod": "strands")", "hair_straight");
        edit(groomed.session, "timeline_update", R"({"clip": "shake"})");
        start(groomed);
        float furthest = 0;
        for (int look = 0; look < 4; ++look) {
            play(0.55);
            const double share = shareInside(m_moment.meshes[0], drawnPoints(), 0.001f);
            const Strands solved = guides();
            const double guideShare = shareInside(m_moment.meshes[0], solved.points, 0.001f);
            qInfo("Inside: %.3f%% of the drawn points, %.3f%% of the guides'", 100 * share, 100 * guideShare);
            QCOMPARE_LT(share, 0.0005);
            // Drawn points are lifted out whatever the solver does, so only the guides show that it collides.
            QCOMPARE_LT(guideShare, 0.003);
            const ScenePose still;
            furthest = std::max(furthest, furthestApart(solved, evaluateGuides(m_moment.grooms[0], &still)));
        }
        QCOMPARE_GT(furthest, 0.08f);
    }

    void furGivesWayToTheLegsOfARunningFox() {
        const QString mesh = dataFile("rigged/Fox/Fox.gltf");
        COIF_REQUIRE_DATA(mesh);
        Groomed groomed(R"("scale": 0.01, "mesh": )" + inQuotes(mesh), R"("strands": 400, "guides": 400)",
                        "fur_long");
        edit(groomed.session, "timeline_update", R"({"clip": "Run"})");
        // Its legs fold into its body, and take their roots with them, so some fur is inside whatever it
        // does.
        const auto inside = [&] {
            start(groomed);
            double sum = 0;
            for (int look = 0; look < 8; ++look) {
                play(0.15);
                sum += shareInside(m_moment.meshes[0], guides().points, 0.001f);
            }
            qInfo("Inside: %.3f%% of the guides' points", 100 * sum / 8);
            return sum / 8;
        };
        const double colliding = inside();
        groomed.set(R"("collide": false)");
        QCOMPARE_LT(colliding, 0.7 * inside());
    }

    void aMovingMeshPushesGuidesAside() {
        Groomed groomed(ceiling, bareGuides + R"(, "directionBlend": 0, "stiffness": 0.2)");
        edit(groomed.session, "entity_create",
             R"({"name": "Box", "mesh": "cube", "scale": [0.1, 0.12, 0.3], "position": [-0.3, -0.2, 0]})");
        groomed.set(R"("colliders": ["Box"])");
        start(groomed, "", sliding("Box", {0.3f, 0, 0}, 0.6));
        for (int look = 0; look < 8; ++look) {
            play(0.1);
            if (look > 1)
                QCOMPARE(shareInside(m_moment.meshes[1], guides().points, 0.001f), 0.0);
        }
        QCOMPARE_GT(meanTipOffset().x, 0.03f);
    }

    void hairDoesNotSlipThroughWhatIsThinnerThanASegment_data() {
        QTest::addColumn<QString>("body");
        QTest::addColumn<double>("seconds");
        const QString finger = R"("mesh": "capsule", "scale": [0.032, 0.15, 0.032], "rotation": [90, 0, 0])";
        QTest::newRow("finger") << finger << 0.6;
        QTest::newRow("quick finger") << finger << 0.15;
        QTest::newRow("collar") << R"("mesh": "cube", "scale": [0.06, 0.004, 0.3])" << 0.4;
    }
    void hairDoesNotSlipThroughWhatIsThinnerThanASegment() {
        QFETCH(QString, body);
        QFETCH(double, seconds);
        // It passes half way between two points, which are 9 cm apart.
        Groomed groomed(R"("scale": 1)", lines({{{0, 0, 0}, {0, -0.45f, 0}}}, 5) + ", " + limpHair +
                                             R"(, "selfCollision": 0)");
        edit(groomed.session, "entity_create",
             R"({"name": "Body", "position": [-0.09, -0.225, 0], )" + body + "}");
        groomed.set(R"("colliders": ["Body"])");
        start(groomed, "", sliding("Body", {0.15f, 0, 0}, seconds));
        play(seconds + 0.3);
        const Strands rod = guides();
        const auto below = std::ranges::find_if(rod.points, [](vec3 point) { return point.y < -0.225f; });
        QCOMPARE_GT(glm::mix(below[-1].x, below->x, (below[-1].y + 0.225f) / (below[-1].y - below->y)),
                    0.06f);
    }

    void unsimulatedHairIsDrawnOutsideAColliderAfterASeek() {
        Groomed groomed(ceiling,
                        R"("strands": 400, "directionBlend": 0, "simulate": false, "lod": "strands")");
        edit(groomed.session, "entity_create",
             R"({"name": "Box", "mesh": "cube", "scale": [0.04, 0.2, 0.3], "position": [-0.3, -0.2, 0]})");
        groomed.set(R"("colliders": ["Box"])");
        start(groomed, "", sliding("Box", {0.3f, 0, 0}, 1));
        const std::vector<vec3> atRest = drawnPoints();
        m_seconds = 1;
        show(groomed);
        QCOMPARE_GT(shareInside(m_moment.meshes[1], atRest, 0.001f), 0.05);
        QCOMPARE_LT(shareInside(m_moment.meshes[1], drawnPoints(), 0.001f), 0.005);
    }

    void aStrandOnASlopeSticksOrSlidesAsItsFrictionSays() {
        for (const float friction : {0.2f, 0.6f}) {
            for (const float steepness : {0.75f, 1.3f}) {
                const auto groomed = strandOnTable(R"("mesh": "plane", "scale": 2)", friction);
                const float degrees = glm::degrees(std::atan(steepness * friction));
                start(*groomed, "", [&](GrownScene& scene, double seconds) {
                    for (const QString entity : {"A", "Table"})
                        move(scene, entity, rigid(vec3(0), eased({vec3(0), {degrees, 0, 0}}, 0.5, seconds)));
                });
                play(2);
                const float slid = glm::length(meanTipOffset());
                QVERIFY2(steepness < 1 ? slid < 0.002f : slid > 0.1f, qPrintable(QString::number(slid)));
            }
        }
    }

    void frictionCarriesHairWithWhatItLiesOn_data() {
        QTest::addColumn<QString>("table");

        QTest::newRow("proxy") << R"("mesh": "plane", "scale": 2)";
        QTest::newRow("mesh") << R"("mesh": "cube", "scale": [1, 0.2, 1], "position": [0, -0.1, 0])";
    }

    void frictionCarriesHairWithWhatItLiesOn() {
        QFETCH(QString, table);

        const auto carried = [&](float friction) {
            const auto groomed = strandOnTable(table, friction);
            start(*groomed, "", sliding("Table", {0, 0, 0.05f}, 0.3));
            play(0.3);
            return meanTipOffset().z;
        };
        QCOMPARE_GT(carried(1), 0.035f);
        QCOMPARE_LT(std::abs(carried(0)), 0.002f);
    }

    void skinThatTurnsCarriesTheHairOnIt() {
        const auto carried = [&](float friction) {
            const auto groomed =
                strandOnTable(R"("mesh": "cube", "scale": [1, 0.2, 1], "position": [0, -0.1, 0])", friction);
            edit(groomed->session, "timeline_update", R"({"entity": "Table", "clip": "turn"})");
            start(*groomed);
            play(0.6);
            return meanTipOffset().z;
        };
        // By then the skin that was under the tip has gone about 22 cm toward -Z.
        QCOMPARE_LT(carried(1), -0.15f);
        QCOMPARE_LT(std::abs(carried(0)), 0.005f);
    }

    void twoBundlesSwungTogetherDoNotPassThroughEachOther() {
        // The least that the tips of the right bundle are to the right of the left one's.
        const auto closest = [&](float selfCollision) {
            const QString fields = lines(bundle()) + ", " + limpHair +
                                   R"(, "damping": 0.05, "selfCollision": )" + QString::number(selfCollision);
            Groomed groomed(R"("position": [-0.15, 0, 0])", fields);
            edit(groomed.session, "entity_create", R"({"name": "B", "position": [0.15, 0, 0]})");
            edit(groomed.session, "groom_create", R"({"entity": "B", "overrides": {)" + fields + "}}");
            start(groomed, "", [](GrownScene& scene, double seconds) {
                sliding("A", {0.115f, 0, 0}, 0.4)(scene, seconds);
                sliding("B", {-0.115f, 0, 0}, 0.4)(scene, seconds);
            });
            float least = 1;
            for (int frame = 0; frame < 40; ++frame) {
                play(1.0 / 30);
                least = std::min(least, meanTip(strands(1)).x - meanTip(strands(0)).x);
            }
            return least;
        };
        QCOMPARE_LT(closest(0), -0.1f);
        // Their middles are 4 cm apart when they touch.
        QCOMPARE_GT(closest(0.5f), 0.01f);
        QCOMPARE_GT(closest(1), 0.02f);
    }

    void hairKeepsItsVolumeAgainstAWall() {
        const auto thickness = [&](float selfCollision) {
            Groomed groomed(R"("mesh": "plane", "scale": 0.08, "rotation": [180, 0, 0])",
                            bareGuides + ", " + limpHair + R"(, "directionBlend": 0, "selfCollision": )" +
                                QString::number(selfCollision));
            edit(
                groomed.session, "entity_create",
                R"({"name": "Wall", "mesh": "plane", "scale": 3, "rotation": [0, 0, 90], "position": [0.06, 0, 0]})");
            groomed.set(R"("colliders": ["Wall"])");
            start(groomed, R"("windSpeed": 4, "windDirection": [1, 0, 0], "gustiness": 0)");
            play(2, 10);
            return 0.06f - meanTip(strands()).x;
        };
        QCOMPARE_GT(thickness(1), thickness(0) + 0.005f);
    }
};

const Registration simulationContactTest(runOnGpu<SimulationContactTest>);
#include "simulation_contact_test.moc"
