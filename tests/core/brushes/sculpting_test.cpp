#include "core/groom/grown/changes.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>

#include <random>

using namespace coif;
using namespace coif::test;

namespace {

const std::vector<vec3> acrossTheMiddle{{-0.1f, 0.04f, 0}, {0.1f, 0.04f, 0}};

Json brush(Groomed& groomed, const QString& name, const std::vector<vec3>& points,
           const QString& members = R"("radius": 0.12)") {
    return stroke(groomed, "groom_brush", points, members + R"(, "brush": )" + inQuotes(name));
}

Strands middleOf(Groomed& groomed) {
    return rootedNear(groomed.strands(), vec3(0), 0.04f);
}

float guideLength(const Guides& guides, std::size_t i) {
    float length = 0;
    for (std::size_t k = 1; k < guides.pointsPerGuide; ++k)
        length += glm::distance(vec3(guides.guide(i)[k].position), vec3(guides.guide(i)[k - 1].position));
    return length;
}

/// How much longer than its chord a strand is.
double windingOf(const Strands& strands) {
    return meanOver(
        strands, [](auto strand) { return lengthOf(strand) / glm::distance(strand.front(), strand.back()); });
}

/// The share of a strand's weight that guides on the other side of x = 0 have, at the most.
float weightAcross(const GrownGroom& groom, float reach) {
    const std::vector<Root> roots = groom.geometry->roots->flattened();
    const std::vector<StrandRecord> records = groom.geometry->binding->strands.flattened();
    const std::span<const Root> clumps = groom.geometry->binding->binder->roots();
    float most = 0;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        const auto isAcross = [&](vec3 other) {
            return other.x * roots[i].position.x < 0 && std::abs(roots[i].position.z) < reach;
        };
        for (int k = 0; k < 3; ++k) {
            if (isAcross(groom.geometry->generated->roots[guidesOf(records[i])[k]].position))
                most = std::max(most, std::abs(records[i].weights[k]));
        }
        if ((records[i].clump != glsl::noClump && isAcross(clumps[records[i].clump].position)) ||
            (records[i].subClump != glsl::noClump &&
             isAcross(clumps[records[i].subClump & glsl::subClumpMask].position)))
            most = 1;
    }
    return most;
}

} // namespace

class SculptingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void brushesKeepRootsLengthsAndTheSkin() {
        std::mt19937 random(5);
        std::uniform_real_distribution<float> unit(-1, 1);
        const auto point = [&] { return 0.13f * vec3{unit(random), unit(random), unit(random)}; };
        for (const char* name : {"comb", "smooth", "puff", "clump", "curl", "noise"}) {
            Groomed groomed(ball, R"("strands": 2000, "length": 0.12, "segments": 20)");
            const GrownGroom before = groomed.grown();
            const Strands strandsBefore = groomed.strands();
            for (int i = 0; i < 6; ++i)
                brush(groomed, name, {point(), point()},
                      QString(R"("radius": 0.06, "mirror": %1, "invert": %1)").arg(i % 2 ? "true" : "false"));
            const GrownGroom after = groomed.grown();
            const Guides& guides = *after.geometry->guides;
            QVERIFY2(!changedPoints(guides, before.geometry->guides.get()).empty(), name);
            QVERIFY(&after.geometry->divided->base() == &before.geometry->divided->base());
            for (std::size_t i = 0; i < guides.count(); ++i) {
                COIF_NEAR(guideLength(guides, i), guideLength(*before.geometry->guides, i), 1e-5);
                for (const CurvePoint& each : guides.guide(i))
                    QVERIFY2(glm::length(vec3(each.position)) > ballRadius - 5e-4f, name);
            }
            const Strands strands = groomed.strands();
            // A strand that leaves one of its guides sums its root anew, with other rounding.
            for (std::size_t i = 0; i < strands.count(); ++i)
                COIF_NEAR(glm::distance(strands.strand(i)[0], strandsBefore.strand(i)[0]), 0, 5e-8);
            QVERIFY2(std::ranges::all_of(strands.points,
                                         [](vec3 p) { return glm::length(p) > ballRadius - 5e-4f; }),
                     name);
            QVERIFY(isSame(strands, grownAfresh(groomed)));
        }
    }

    void aCombLaysHairAlongItsStrokeAndMirrors() {
        Groomed ground(flatGround, standing);
        const Strands before = ground.strands();
        brush(ground, "comb", {{0.2f, 0.04f, 0}, {0.4f, 0.04f, 0}}, R"("radius": 0.1, "mirror": true)");
        const vec3 right = meanChord(rootedNear(ground.strands(), {0.3f, 0, 0}, 0.04f));
        const vec3 left = meanChord(rootedNear(ground.strands(), {-0.3f, 0, 0}, 0.04f));
        QVERIFY(right.x > 0.035f && std::abs(right.z) < 0.003f);
        COIF_NEAR(left.x, -right.x, 0.004);
        const Strands combed = ground.strands();
        for (std::size_t i = 0; i < combed.count(); ++i)
            COIF_NEAR(lengthOf(combed.strand(i)), 0.05, 0.001);
        const auto isFar = [](vec3 root) { return std::abs(root.z) > 0.25f; };
        QVERIFY(isSame(rootedWhere(ground.strands(), isFar), rootedWhere(before, isFar)));
    }

    void aStrokeDoesNotDependOnItsSampling() {
        for (const char* name : {"comb", "grow"}) {
            Groomed quick(flatGround, standing);
            brush(quick, name, acrossTheMiddle, R"("radius": 0.12, "strength": 0.3)");
            Groomed slow(flatGround, standing);
            std::vector<vec3> points;
            for (int i = 0; i <= 25; ++i) {
                points.push_back(glm::mix(acrossTheMiddle[0], acrossTheMiddle[1], float(i) / 25));
                brush(slow, name, points, QString(R"("radius": 0.12, "strength": 0.3, "done": %1)").arg(i));
            }
            QVERIFY(glm::distance(meanChord(middleOf(quick)), vec3(0, 0.05f, 0)) > 0.004f);
            COIF_NEAR(glm::distance(meanChord(middleOf(quick)), meanChord(middleOf(slow))), 0, 0.002);
        }
    }

    void cutEndsHairAtTheBrush() {
        Groomed ground(flatGround, standing);
        brush(ground, "cut", {{0, 100.03f, 0}}, R"("radius": 100)");
        const Strands cut = middleOf(ground);
        for (std::size_t i = 0; i < cut.count(); ++i)
            COIF_NEAR(cut.strand(i).back().y, 0.03, 0.0006);
        brush(ground, "grow", {vec3(0)}, R"("radius": 2, "falloff": 0)");
        COIF_NEAR(meanChord(middleOf(ground)).y / meanChord(cut).y, std::exp(0.2), 0.01);
        brush(ground, "shrink", {vec3(0)}, R"("radius": 2, "falloff": 0)");
        COIF_NEAR(meanChord(middleOf(ground)).y, meanChord(cut).y, 1e-4);
    }

    void eachShapingBrushDoesWhatItIsCalled() {
        const QString dense = standing + R"(, "guides": 4000)";
        Groomed ground(flatGround, dense);
        brush(ground, "comb", acrossTheMiddle);
        const float flat = meanChord(middleOf(ground)).y;
        brush(ground, "puff", acrossTheMiddle);
        QVERIFY(meanChord(middleOf(ground)).y > flat + 0.01f);

        Groomed gathered(flatGround, dense);
        brush(gathered, "clump", {{0, 0.04f, 0}});
        const auto aside = [](vec3 point) { return std::hypot(point.x, point.z); };
        QVERIFY(meanOver(middleOf(gathered),
                         [&](auto strand) { return aside(strand.back()) - aside(strand.front()); }) < -0.008);

        for (const char* name : {"curl", "noise"}) {
            Groomed wound(flatGround, dense);
            brush(wound, name, acrossTheMiddle);
            const double winding = windingOf(middleOf(wound));
            QVERIFY2(winding > 1.01, name);
            for (int i = 0; i < 3; ++i)
                brush(wound, "smooth", acrossTheMiddle);
            QVERIFY2(windingOf(middleOf(wound)) - 1 < 0.5 * (winding - 1), name);
        }
    }

    void aConeReachesOnlyWhatTheEyeSees() {
        Groomed groomed(ball, R"("strands": 3000, "length": 0.02, "gravity": 0, "directionBlend": 0)");
        const Strands before = groomed.strands();
        brush(groomed, "grow", {{0, 0, 0.5f}}, R"("radius": 0.03, "eye": [0, 0, 1])");
        const vec3 front(0, 0, ballRadius);
        QVERIFY(meanChord(rootedNear(groomed.strands(), front, 0.02f)).z >
                1.1f * meanChord(rootedNear(before, front, 0.02f)).z);
        QVERIFY(isSame(rootedNear(groomed.strands(), -front, 0.1f), rootedNear(before, -front, 0.1f)));
    }

    void guidesAreAddedDeletedAndFrozen() {
        Groomed ground(flatGround, standing + R"(, "guides": 100, "clumps": 50)");
        const Strands before = ground.strands();
        QCOMPARE(brush(ground, "add", {{0.123f, 0, 0.05f}})["guides"].get<int>(), 101);
        COIF_NEAR(
            glm::distance(ground.grown().geometry->generated->roots.back().position, {0.123f, 0, 0.05f}), 0,
            1e-6);
        const auto isUnder = [](const Root& root) { return glm::length(root.position) <= 0.25f; };
        const auto under = std::ranges::count_if(ground.grown().geometry->generated->roots, isUnder);
        QCOMPARE(brush(ground, "delete", {vec3(0)}, R"("radius": 0.25)")["guides"].get<int>(), 101 - under);
        QCOMPARE(ground.strands().count(), 8000);
        QVERIFY(isSame(ground.strands(), grownAfresh(ground)));
        QCOMPARE(brush(ground, "delete", {vec3(0)}, R"("radius": 9)")["guides"].get<int>(), 1);
        onGroom(ground, "layer_update", R"("layer": "Layer 1", "visible": false)");
        QVERIFY(isSame(ground.strands(), before));
        COIF_REFUSED(brush(ground, "comb", acrossTheMiddle), "hidden");

        onGroom(ground, "layer_delete", R"("layer": "Layer 1")");
        brush(ground, "freeze", acrossTheMiddle, R"("radius": 0.3)");
        brush(ground, "comb", acrossTheMiddle);
        QVERIFY(isSame(ground.strands(), before));
        onGroom(ground, "groom_thaw");
        brush(ground, "comb", acrossTheMiddle);
        QVERIFY(meanChord(middleOf(ground)).x > 0.02f);
    }

    void layersWeighAndStack() {
        Groomed ground(flatGround, standing);
        brush(ground, "comb", acrossTheMiddle, R"("radius": 0.2, "strength": 0.3, "layer": "Lean")");
        const auto lean = [&] {
            return std::atan2(meanChord(middleOf(ground)).x, meanChord(middleOf(ground)).y);
        };
        const float whole = lean();
        COIF_REFUSED(brush(ground, "comb", acrossTheMiddle, R"("layer": " ")"), "empty");
        onGroom(ground, "layer_update", R"("layer": "Lean", "weight": 0.5)");
        // Half way between two unit vectors is half the angle.
        COIF_NEAR(lean(), whole / 2, 0.01);
        brush(ground, "shrink", {vec3(0)}, R"("radius": 2, "falloff": 0, "layer": "Trim")");
        brush(ground, "comb", {acrossTheMiddle[1], acrossTheMiddle[0]},
              R"("radius": 0.2, "strength": 0.3, "layer": "Lean")");
        QVERIFY(lean() < 0);
        COIF_NEAR(meanOver(middleOf(ground), lengthOf), 0.05 * std::exp(-0.2), 0.001);
        onGroom(ground, "layer_delete", R"("layer": "Lean")");
        COIF_NEAR(lean(), 0, 1e-3);
    }

    void sculptingOutlivesTheFields() {
        Groomed ground(flatGround, standing);
        brush(ground, "comb", acrossTheMiddle, R"("radius": 0.25, "strength": 0.5)");
        const vec3 combed = glm::normalize(meanChord(middleOf(ground)));
        QVERIFY(combed.x > 0.4f);
        for (const char* change :
             {R"("strands": 40000)", R"("length": 0.2)", R"("segments": 25)", R"("seed": 3)",
              R"("guides": 150)", R"("curlRadius": 0.002, "curlFrequency": 30)"}) {
            ground.set(change);
            QVERIFY2(glm::dot(glm::normalize(meanChord(middleOf(ground))), combed) > 0.995f, change);
        }
        // A mesh of other triangles, whose top is where the plane was.
        onGroom(ground, "entity_update",
                R"("components": {"mesh": {"source": "cube"}, "transform": {"scale": [1, 0.001, 1]}})");
        const Strands onTop = rootedWhere(middleOf(ground), [](vec3 root) { return root.y > 0; });
        QVERIFY(glm::dot(glm::normalize(meanChord(onTop)), combed) > 0.97f);
    }

    void aPartingDividesHair() {
        Groomed ground(
            flatGround,
            R"("strands": 8000, "length": 0.1, "gravity": 0.2, "direction": [0, 0, 1], "clumps": 60, "subClumps": 400)");
        ground.set(R"("partingSoftness": 0)");
        QVERIFY(weightAcross(ground.grown(), 0.25f) > 0.5f);
        stroke(ground, "groom_part", {{0, 0, -0.4f}, {0, 0, 0.4f}});
        QCOMPARE(weightAcross(ground.grown(), 0.25f), 0.0f);
        const Strands beside = rootedWhere(
            ground.strands(), [](vec3 root) { return std::abs(root.x) < 0.02f && std::abs(root.z) < 0.3f; });
        for (std::size_t i = 0; i < beside.count(); ++i)
            QVERIFY((beside.strand(i).back().x - beside.strand(i)[0].x) * beside.strand(i)[0].x >= 0);
        COIF_REFUSED(stroke(ground, "groom_part", {vec3(0)}), "two or more");
        onGroom(ground, "groom_unpart");
        QVERIFY(weightAcross(ground.grown(), 0.25f) > 0.5f);
    }

    void nothingBlendsAcrossAGap_data() {
        QTest::addColumn<QByteArray>("faces");
        QTest::newRow("a slit") << QByteArray("f 1 2 3 4\nf 5 6 7 8\n");
        QTest::newRow("a fold") << QByteArray("f 1 2 3 4\nf 5 6 7 8\nf 4 3 10 9\nf 9 10 6 5\n");
    }

    void nothingBlendsAcrossAGap() {
        QFETCH(QByteArray, faces);
        QTemporaryDir folder;
        const QByteArray corners = "v -.5 0 0\nv -.5 0 1\nv -.002 0 1\nv -.002 0 0\nv .002 0 0\nv .002 0 "
                                   "1\nv .5 0 1\nv .5 0 0\nv 0 -.2 0\nv 0 -.2 1\n";
        Groomed lips(meshMember(folder.filePath("lips.obj"), corners + faces),
                     standing + R"(, "clumps": 100, "regionMin": )" + (faces.size() > 20 ? "0.999" : "0"));
        QCOMPARE(weightAcross(lips.grown(), 2), 0.0f);
    }

    void strandsFromAFileAreCombedOrGuideAGroom() {
        QTemporaryDir folder;
        const QString file = inQuotes(folder.filePath("guides.hair"));
        Groomed sparse(
            flatGround,
            R"("strands": 300, "length": 0.07, "lengthVariation": 0, "gravity": 0, "direction": [0, 0, 1])");
        stroke(sparse, "map_paint", {{0.5f, 0, 0}}, R"("mode": "erase", "falloff": 0, "radius": 0.45)");
        onGroom(sparse, "groom_export", R"("path": )" + file);
        const vec3 lie = meanChord(sparse.strands());

        Groomed loaded(flatGround, R"("source": )" + file);
        const Strands before = loaded.strands();
        COIF_REFUSED(onGroom(loaded, "map_fill"), "sourceAsGuides");
        brush(loaded, "comb", {{-0.4f, 0.04f, 0}, {-0.1f, 0.04f, 0}}, R"("radius": 0.3)");
        const Strands combed = loaded.strands();
        QVERIFY(meanChord(rootedNear(combed, {-0.25f, 0, 0}, 0.1f)).x > 0.03f);
        for (std::size_t i = 0; i < combed.count(); ++i)
            QCOMPARE(combed.strand(i)[0], before.strand(i)[0]);

        Groomed full(flatGround,
                     R"("sourceAsGuides": true, "strands": 9000, "lengthVariation": 0, "source": )" + file);
        QCOMPARE(full.strands().count(), 9000);
        QCOMPARE(full.grown().guideCount(), before.count());
        COIF_NEAR(glm::distance(meanChord(full.strands()), lie), 0, 0.002);
        QCOMPARE(rootedNear(full.strands(), {0.5f, 0, 0}, 0.3f).count(), 0);
    }
};

const Registration sculptingTest(runHeadless<SculptingTest>);
#include "sculpting_test.moc"
