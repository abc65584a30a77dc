#include "core/groom/grown/changes.h"
#include "core/groom/grown/map_values.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>

#include <random>

using namespace coif;
using namespace coif::test;

namespace {

const QString hardErase = R"("mode": "erase", "falloff": 0, )";

float valueNear(const GrownGroom& groom, MapKind kind, vec3 point) {
    const TrianglePoint place = *groom.geometry->surface->tree().closest(point);
    return mapValue(groom, kind, place.triangle, place.barycentric);
}

} // namespace

class PaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void erasingRemovesThePatchAndNothingElse() {
        // A soft edge would thin the hair around the patch.
        Groomed head(R"("mesh": "bust")", R"("strands": 20000, "softEdges": "off")", "hair_wavy");
        const Strands before = head.strands();
        const vec3 crown(0, 0.45f, 0.02f);
        stroke(head, "map_paint", {crown}, hardErase + R"("radius": 0.03)");
        const Strands after = head.strands();
        QVERIFY(rootedNear(before, crown, 0.03f).count() > 500);
        QCOMPARE(rootedNear(after, crown, 0.03f).count(), 0);
        QVERIFY(isSame(rootedBeyond(after, crown, 0.0375f), rootedBeyond(before, crown, 0.0375f)));

        QTemporaryDir folder;
        head.session.save(folder.filePath("head.coif"));
        run(head.session, "undo");
        QVERIFY(isSame(head.strands(), before));
        head.session.open(folder.filePath("head.coif"));
        QVERIFY(isSame(head.strands(), after));
    }

    void aHardBrushIsCrispOnTwoTriangles() {
        QTemporaryDir folder;
        Groomed square(meshMember(folder.filePath("square.obj"), squareObj), standing);
        const vec3 centre(0.5f, 0, 0.503f);
        stroke(square, "map_paint", {centre},
               R"("map": "melanin", "value": 0.25, "falloff": 0, "radius": 0.004)");
        const GrownGroom groom = square.grown();
        for (int i = 0; i < 200; ++i) {
            const vec3 way(std::cos(float(i)), 0, std::sin(float(i)));
            QCOMPARE(valueNear(groom, MapKind::Melanin, centre + 0.004f * float(i) / 200 * way), 0.25f);
            QCOMPARE(valueNear(groom, MapKind::Melanin, centre + 0.005f * way), 1.0f);
        }
        QVERIFY(groom.geometry->paintAndSculpt.bytesBeyond({}) < 30'000);
    }

    void aSoftBrushFollowsItsCurveAcrossSeams() {
        // The cube's faces share no vertex.
        Groomed cube(R"("mesh": "cube")", standing);
        const vec3 centre(0.5f, 0.5f, 0.1f);
        stroke(cube, "map_paint", {centre}, R"("value": 0, "falloff": 1, "strength": 0.8, "radius": 0.2)");
        const GrownGroom groom = cube.grown();
        for (int i = 0; i <= 20; ++i) {
            const float t = float(i) / 20;
            for (const vec3 way : {vec3(-1, 0, 0), vec3(0, -1, 0), vec3(0, 0, 1)})
                COIF_NEAR(valueNear(groom, MapKind::Density, centre + 0.2f * t * way),
                          1 - 0.8 * (1 - t * t * (3 - 2 * t)), 0.03);
        }
    }

    void aStrokeDoesNotDependOnItsSampling() {
        const QString brush = R"("map": "width", "value": 0, "strength": 0.5, "radius": 0.1)";
        Groomed quick(flatGround, standing);
        stroke(quick, "map_paint", {{-0.3f, 0, 0}, {0.3f, 0, 0}}, brush);
        Groomed slow(flatGround, standing);
        std::vector<vec3> points;
        for (int i = 0; i <= 40; ++i) {
            points.emplace_back(-0.3f + 0.6f * float(i * i) / 1600, 0, 0);
            stroke(slow, "map_paint", points, brush + QString(R"(, "done": %1)").arg(i));
        }
        for (int i = 0; i <= 30; ++i) {
            const vec3 onLine(-0.3f + 0.02f * float(i), 0, 0);
            COIF_NEAR(valueNear(quick.grown(), MapKind::Width, onLine), 0.5, 0.02);
            COIF_NEAR(valueNear(slow.grown(), MapKind::Width, onLine), 0.5, 0.03);
            COIF_NEAR(valueNear(slow.grown(), MapKind::Width, onLine + vec3(0, 0, 0.075f)), 0.75, 0.04);
        }
    }

    void pressureAndMirror() {
        Groomed ground(flatGround + R"(, "position": [5, 0, 0])", standing);
        stroke(ground, "map_paint", {{5.3f, 0, -0.3f}, {5.3f, 0, 0.3f}},
               R"("value": 0, "radius": 0.05, "falloff": 0, "mirror": true, "pressures": [0, 1])");
        for (const float x : {0.3f, -0.3f}) {
            COIF_NEAR(valueNear(ground.grown(), MapKind::Density, {x, 0, 0}), 0.5, 0.1);
            COIF_NEAR(valueNear(ground.grown(), MapKind::Density, {x, 0, 0.3f}), 0, 0.02);
        }
        QCOMPARE(valueNear(ground.grown(), MapKind::Density, vec3(0)), 1.0f);
    }

    void theFarSideOfAThinPartIsSpared() {
        Groomed slab(R"("mesh": "cube", "scale": [0.1, 0.004, 0.1])", standing);
        const auto underside = [&] {
            return rootedWhere(slab.strands(), [](vec3 root) { return root.y < -0.00199f; });
        };
        const Strands before = underside();
        stroke(slab, "map_paint", {{0.045f, 0.002f, 0}}, hardErase + R"("radius": 0.03)");
        QVERIFY(slab.strands().count() < 7600);
        QVERIFY(isSame(underside(), before));
    }

    void paintLiesOverTheMasksAndKeepsTheirDensity() {
        Groomed globe(ball, standing + R"(, "maskAngle": 90, "maskSoftness": 0)");
        const Strands before = globe.strands();
        const vec3 bottom(0, -ballRadius, 0);
        stroke(globe, "map_paint", {bottom}, R"("falloff": 0, "radius": 0.06)");
        QVERIFY(isSame(rootedWhere(globe.strands(), [](vec3 root) { return root.y > 0.02f; }),
                       rootedWhere(before, [](vec3 root) { return root.y > 0.02f; })));
        // A cap within a chord c of its pole has the area pi c^2.
        COIF_NEAR(rootedNear(globe.strands(), bottom, 0.06f).count(),
                  8000 * 0.06 * 0.06 / (2 * ballRadius * ballRadius), 60);
        COIF_NEAR(meanChord(rootedNear(globe.strands(), bottom, 0.02f)).y, -0.05, 0.002);

        globe.set(R"("strands": 5000)");
        QCOMPARE(globe.strands().count(), 5000);
        stroke(globe, "map_paint", {bottom}, R"("mode": "clear", "falloff": 0, "radius": 0.09)");
        QCOMPARE(rootedWhere(globe.strands(), [](vec3 root) { return root.y < -0.01f; }).count(), 0);
    }

    void fillInvertAndClear() {
        Groomed globe(ball, standing + R"(, "maskAngle": 90, "maskSoftness": 0)");
        const Strands before = globe.strands();
        onGroom(globe, "map_invert");
        COIF_NEAR(globe.strands().count(), 8000, 400);
        QCOMPARE(rootedWhere(globe.strands(), [](vec3 root) { return root.y > 0.01f; }).count(), 0);
        onGroom(globe, "map_fill", R"("value": 0.25)");
        COIF_NEAR(globe.strands().count(), 4000, 200);
        QVERIFY(text(onGroom(globe, "map_fill", R"("value": 0)")["warnings"]).contains("density map"));
        onGroom(globe, "map_clear");
        QVERIFY(isSame(globe.strands(), before));
    }

    void smoothingSoftensAnEdge() {
        Groomed ground(flatGround, standing);
        stroke(ground, "map_paint", {{-0.3f, 0, 0}}, hardErase + R"("radius": 0.28)");
        stroke(ground, "map_paint", {{0, 0, -0.05f}, {0, 0, 0.05f}}, R"("mode": "smooth", "radius": 0.15)");
        const float inside = valueNear(ground.grown(), MapKind::Density, {-0.03f, 0, 0});
        const float outside = valueNear(ground.grown(), MapKind::Density, {0.04f, 0, 0});
        QVERIFY2(inside > 0.1f && inside < outside && outside < 0.9f,
                 qPrintable(QString("%1 %2").arg(inside).arg(outside)));
        QCOMPARE(valueNear(ground.grown(), MapKind::Density, {-0.3f, 0, 0}), 0.0f);
    }

    void aLengthMapScalesEachStrand() {
        for (const float value : {0.3f, 3.0f}) {
            Groomed ground(flatGround, standing);
            stroke(ground, "map_paint", {vec3(0)},
                   QString(R"("map": "length", "falloff": 0, "radius": 0.05, "value": %1)").arg(value));
            const Strands strands = ground.strands();
            QCOMPARE(strands.count(), 8000);
            for (std::size_t i = 0; i < strands.count(); ++i) {
                const float distance = glm::length(strands.strand(i)[0]);
                if (distance < 0.05f || distance > 0.0625f)
                    COIF_NEAR(lengthOf(strands.strand(i)) / 0.05, distance < 0.05f ? value : 1, 0.03);
            }
        }
    }

    void aMapOfOneValueIsItsFieldScaled_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<double>("value");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("curl") << "curlRadius" << 0.004 << 0.002;
        QTest::newRow("wave") << "wave" << 0.004 << 0.002;
        QTest::newRow("frizz") << "frizz" << 0.004 << 1e-5;
        QTest::newRow("gravity") << "gravity" << 0.6 << 1e-5;
        QTest::newRow("clump") << "clumpStrength" << 0.6 << 0.002;
    }

    void aMapOfOneValueIsItsFieldScaled() {
        QFETCH(QString, field);
        QFETCH(double, value);
        QFETCH(double, tolerance);
        // Points are compared one by one, and the gravity field sets where a smooth strand has its points.
        const QString style =
            QString(field == "gravity" ? R"("smooth": false, )" : "") +
            R"("strands": 500, "length": 0.1, "segments": 30, "curlFrequency": 20, "clumps": )" +
            QString(field == "clumpStrength" ? "40, " : "0, ") + inQuotes(field) + ": ";
        Groomed painted(ball, style + QString::number(value));
        const Strands whole = painted.strands();
        onGroom(painted, "map_fill", R"("value": 0.5, "map": )" + inQuotes(field));
        const Strands halved = Groomed(ball, style + QString::number(value / 2)).strands();
        const auto gapTo = [&](const Strands& strands) {
            double sum = 0;
            for (std::size_t i = 0; i < halved.points.size(); ++i)
                sum += glm::distance(strands.points[i], halved.points[i]);
            return sum / double(halved.points.size());
        };
        QVERIFY(gapTo(painted.strands()) < std::min(tolerance, 0.4 * gapTo(whole)));
    }

    void widthColourAndStiffnessReachTheirStrands() {
        Groomed ground(flatGround, standing + R"(, "widthRoot": 0.1)");
        for (const char* map : {"width", "melanin", "stiffness"})
            stroke(ground, "map_paint", {vec3(0)},
                   R"("value": 0.5, "falloff": 0, "radius": 0.2, "map": )" + inQuotes(map));
        COIF_NEAR(rootedNear(ground.strands(), vec3(0), 0.2f).widthsMm[0], 0.05, 1e-6);
        COIF_NEAR(rootedBeyond(ground.strands(), vec3(0), 0.25f).widthsMm[0], 0.1, 1e-6);
        const GrownGroom groom = ground.grown();
        const std::vector<Root> roots = groom.geometry->roots->flattened();
        const std::vector<StrandRecord> records = groom.geometry->binding->strands.flattened();
        for (std::size_t i = 0; i < roots.size(); ++i) {
            if (glm::length(roots[i].position) < 0.2f)
                QCOMPARE(vec2(glsl::scalesOf(records[i].lookScales)), vec2(0.5f, 1));
        }
        QCOMPARE(std::ranges::min(groom.geometry->guides->stiffnessScales), 0.5f);
    }

    void dabsRedoLittleAndGiveWhatAFreshGrowthGives() {
        Groomed head(R"("mesh": "bust")", R"("strands": 20000, "segments": 6, "wave": 0, "subClumps": 1500)",
                     "hair_wavy");
        std::mt19937 random(4);
        std::uniform_real_distribution<float> unit(-1, 1);
        std::vector<StrandRecord> buffer;
        GrownGroom last;
        std::size_t uploaded = 0;
        for (int dab = 0; dab <= 40; ++dab) {
            const GrownGroom groom = head.grown();
            const Binding& binding = *groom.geometry->binding;
            buffer.resize(binding.slotCount);
            for (const auto& [first, values] :
                 changedRecords(binding, dab > 0 ? last.geometry->binding.get() : nullptr)) {
                std::ranges::copy(values, buffer.begin() + std::ptrdiff_t(first));
                uploaded += dab > 0 ? values.size() : 0;
            }
            uint64_t drawn = 0;
            for (const uint32_t slot : binding.drawOrder)
                drawn += uint64_t(buffer[slot].seed) + buffer[slot].guides01 + buffer[slot].clump;
            for (const StrandRecord& record : binding.strands.flattened())
                drawn -= uint64_t(record.seed) + record.guides01 + record.clump;
            QCOMPARE(drawn, 0);
            if (dab % 10 == 0)
                QVERIFY(isSame(head.strands(), grownAfresh(head)));

            last = groom;
            const vec3 toward = glm::normalize(vec3{unit(random), unit(random), unit(random)});
            const vec3 point =
                groom.geometry->surface->tree().closest(vec3(0, 0.35f, 0.02f) + 0.12f * toward)->position;
            stroke(head, "map_paint", {point},
                   QString(R"("radius": 0.015, "map": "%1", "value": %2)")
                       .arg(dab % 4 == 3 ? "length" : "density")
                       .arg(dab % 3 == 0 ? 0.1 : 1));
        }
        QVERIFY2(uploaded / 40 < 3000, qPrintable(QString::number(uploaded / 40)));
    }

    void paintFollowsARevisedMesh() {
        QTemporaryDir folder;
        Groomed ground(meshMember(folder.filePath("a.obj"), squareObj), standing);
        const vec3 spot(0.3f, 0, 0.6f);
        stroke(ground, "map_paint", {spot}, hardErase + R"("radius": 0.15)");
        const Strands first = ground.strands();
        const auto swapTo = [&](const QString& name, const QByteArray& obj) {
            meshMember(folder.filePath(name), obj);
            onGroom(ground, "entity_update",
                    R"("components": {"mesh": {"source": )" + inQuotes(folder.filePath(name)) + "}}");
        };
        const auto checkHole = [&](vec3 centre, float radius) {
            QCOMPARE(rootedNear(ground.strands(), centre, 0.95f * radius).count(), 0);
            COIF_NEAR(ground.strands().count(), first.count(), 200);
        };
        swapTo("fan.obj",
               "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nv .4 0 .5\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n");
        checkHole(spot, 0.15f);
        swapTo("raised.obj", "v 0 2 0\nv 0 2 2\nv 2 2 2\nv 2 2 0\nf 1 2 3 4\n");
        checkHole(2.0f * spot + vec3(0, 2, 0), 0.3f);
        swapTo("both.obj",
               "v 0 2 0\nv 0 2 2\nv 2 2 2\nv 2 2 0\nv 1 2 1\nf 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\n");
        checkHole(2.0f * spot + vec3(0, 2, 0), 0.3f);
        swapTo("a.obj", squareObj);
        QVERIFY(isSame(ground.strands(), first));
    }

    void paintGoesToTheSameSideOfAnotherShape() {
        Groomed shape(R"("mesh": "sphere")", standing);
        stroke(shape, "map_paint", {{0, 0.5f, 0}}, hardErase + R"("radius": 0.2)");
        onGroom(shape, "entity_update", R"("components": {"mesh": {"source": "cube"}})");
        QCOMPARE(rootedNear(shape.strands(), {0, 0.5f, 0}, 0.19f).count(), 0);
        QVERIFY(rootedNear(shape.strands(), {0, -0.5f, 0}, 0.19f).count() > 120);
        QVERIFY(shape.strands().count() > 7600);
    }

    void browsAndBeardFindTheirPlaceOnAScan() {
        const QString scan = dataFile("heads/LeePerrySmith.glb");
        COIF_REQUIRE_DATA(scan);
        const QString entity = R"("scale": 0.046, "mesh": )" + inQuotes(scan);
        // Read off a picture of it: the eyes are at y = 0.077, the tip of the nose at 0.051 and the mouth at
        // 0.02.
        const Strands brows = Groomed(entity, "", "eyebrows").strands();
        COIF_NEAR(meanOver(brows, [](auto strand) { return strand[0].y; }), 0.094, 0.006);
        QCOMPARE(brows.count(), 1500);
        const Strands beard = Groomed(entity, "", "beard").strands();
        QCOMPARE(
            rootedWhere(beard, [](vec3 root) { return std::abs(root.x) < 0.04f && root.y > 0.045f; }).count(),
            0);
        QVERIFY(rootedWhere(beard, [](vec3 root) {
                    return std::abs(root.x) < 0.02f && root.y > 0.025f;
                }).count() > 100);
    }

    void badStrokesAreRefused() {
        Groomed ground(flatGround, standing);
        const Document before = ground.session.document();
        COIF_REFUSED(stroke(ground, "map_paint", {}), "points");
        COIF_REFUSED(stroke(ground, "map_paint", {vec3(0)}, R"("map": "lenght")"), "length");
        for (const char* name : {"widthRoot", "widthTip", "clump", "curl", "strands"})
            COIF_REFUSED(onGroom(ground, "map_clear", R"("map": )" + inQuotes(name)), "There is no map");
        COIF_REFUSED(stroke(ground, "map_paint", {vec3(0)}, R"("value": 5)"), "value");
        COIF_REFUSED(stroke(ground, "map_paint", {vec3(0)}, R"("pressures": [1, 1])"), "pressures");
        COIF_REFUSED(stroke(ground, "map_paint", {vec3(0)}, R"("done": 2)"), "done");
        COIF_REFUSED(stroke(ground, "map_paint", {vec3(0), vec3(1000)}), "limit");
        COIF_REFUSED(stroke(ground, "map_paint", {vec3(1e30f)}), "points[0]");
        QVERIFY(text(stroke(ground, "map_paint", {vec3(3)})["warnings"]).contains("painted nothing"));
        QVERIFY(ground.session.document() == before);

        onGroom(ground, "map_fill", R"("value": 0)");
        stroke(ground, "map_paint", {vec3(0)}, R"("radius": 0.02)");
        ground.set(R"("strands": 8000)");
        COIF_REFUSED(onGroom(ground, "map_fill"), "limit");
        QCOMPARE(ground.strands().count(), 8000);
    }
};

const Registration paintingTest(runHeadless<PaintingTest>);
#include "painting_test.moc"
