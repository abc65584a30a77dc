#include "tests/support/listed_guides.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

class AreaPaintTest : public QObject {
    Q_OBJECT

    static inline const QString allOver = standing + R"(, "maskAngle": 180)";

private Q_SLOTS:
    void paintGoesThroughTheMesh() {
        Groomed groomed(ball, allOver);
        const Strands before = groomed.strands();
        const GuideLine line{{-0.03f, 0, 0.095f}, {0.03f, 0, 0.095f}};
        stroke(groomed, "map_paint", line,
               R"("mode": "erase", "radius": 0.02, "falloff": 0, "eye": [0, 0, 90])");
        const Strands after = groomed.strands();
        const auto out = [&](vec3 root) { return distanceFromLine(line, {root.x, root.y, 0.095f}); };
        const auto isUnder = [&](vec3 root) { return out(root) < 0.018f; };
        const auto isClear = [&](vec3 root) { return out(root) > 0.022f; };
        QCOMPARE_GT(rootedWhere(before, isUnder).count(), 300);
        QCOMPARE(rootedWhere(after, isUnder).count(), 0);
        QVERIFY(isSame(rootedWhere(after, isClear), rootedWhere(before, isClear)));
    }

    void aLassoFillsWhatItEncloses() {
        for (const bool through : {false, true}) {
            Groomed groomed(ball, allOver);
            const Strands before = groomed.strands();
            // An L, whose notch must stay.
            stroke(groomed, "map_lasso",
                   {{-0.05f, -0.05f, 0},
                    {0.05f, -0.05f, 0},
                    {0.05f, 0, 0},
                    {0, 0, 0},
                    {0, 0.05f, 0},
                    {-0.05f, 0.05f, 0}},
                   QString(R"("mode": "erase", "eye": [0, 0, 90], "through": %1)")
                       .arg(through ? "true" : "false"));
            const auto depth = [&](vec3 root) {
                return root.z < 0 && !through ? -1
                                              : std::min(0.05f - std::max(std::abs(root.x), std::abs(root.y)),
                                                         -std::min(root.x, root.y));
            };
            const auto isInside = [&](vec3 root) { return depth(root) > 0.001f; };
            const auto isOutside = [&](vec3 root) { return depth(root) < -0.001f; };
            const Strands after = groomed.strands();
            QCOMPARE_GT(rootedWhere(before, isInside).count(), 300);
            QCOMPARE(rootedWhere(after, isInside).count(), 0);
            QVERIFY(isSame(rootedWhere(after, isOutside), rootedWhere(before, isOutside)));
        }
    }

    void aGradientIsLinearBetweenItsEnds() {
        Groomed lawn(smallLawn, standing);
        stroke(lawn, "map_gradient", {{-0.05f, 0, 0}, {0.05f, 0, 0}}, R"("map": "width", "value": 3)");
        const Strands strands = lawn.strands();
        const float plain = lawn.grown().fields.widthRoot;
        for (std::size_t i = 0; i < strands.count(); ++i)
            COIF_NEAR(strands.widthsMm[strands.offsets[i]] / plain,
                      glm::clamp(2 - 20 * strands.strand(i)[0].x, 1.0f, 3.0f), 0.05);
    }

    void noisePaintsBlotches() {
        Groomed lawn(smallLawn, standing);
        const Strands before = lawn.strands();
        stroke(lawn, "map_paint", {vec3(0)},
               R"("map": "width", "value": 3, "mode": "noise", "radius": 0.06, "falloff": 0)");
        const Strands under = rootedNear(lawn.strands(), vec3(0), 0.055f);
        const float plain = lawn.grown().fields.widthRoot;
        std::size_t bare = 0, full = 0;
        for (std::size_t i = 0; i < under.count(); ++i) {
            bare += under.widthsMm[under.offsets[i]] < 1.4f * plain;
            full += under.widthsMm[under.offsets[i]] > 2.6f * plain;
        }
        QCOMPARE_GT(bare, under.count() / 8);
        QCOMPARE_GT(full, under.count() / 8);
        QVERIFY(isSame(rootedBeyond(lawn.strands(), vec3(0), 0.068f), rootedBeyond(before, vec3(0), 0.068f)));
    }

    void densityAboveOneAddsRootsAndKeepsTheOldOnes() {
        Groomed lawn(smallLawn, standing);
        const Strands before = lawn.strands();
        stroke(lawn, "map_paint", {vec3(0)}, R"("value": 3, "radius": 0.05, "falloff": 0)");
        const Strands after = lawn.strands();
        const Strands old = rootedNear(before, vec3(0), 0.045f), dense = rootedNear(after, vec3(0), 0.045f);
        COIF_NEAR(double(dense.count()) / double(old.count()), 3, 0.1);
        for (std::size_t i = 0; i < old.count(); i += 10)
            QCOMPARE(rootedNear(dense, old.strand(i)[0], 1e-7f).count(), 1);
        QCOMPARE(rootedBeyond(after, vec3(0), 0.06f).count(), rootedBeyond(before, vec3(0), 0.06f).count());
        QVERIFY(isSame(after, grownAfresh(lawn)));
    }

    void rootsGrowAlongLines() {
        Groomed groomed(ball, allOver);
        groomed.set(R"("strands": 300)");
        const auto onBall = [](float x, float z) { return vec3(x, std::sqrt(0.01f - x * x - z * z), z); };
        stroke(groomed, "groom_root_line", {onBall(0.02f, 0), onBall(0.07f, 0)}, R"("mirror": true)");
        const Strands strands = groomed.strands();
        COIF_NEAR(double(strands.count()), 300, 3);
        for (std::size_t i = 0; i < strands.count(); ++i) {
            COIF_NEAR(strands.strand(i)[0].z, 0, 0.0015);
            COIF_NEAR(std::abs(strands.strand(i)[0].x), 0.045, 0.0265);
        }
        for (const float x : {-0.06f, -0.03f, 0.03f, 0.06f})
            QCOMPARE_GT(rootedNear(strands, onBall(x, 0), 0.006f).count(), 15);
    }

    void badInputIsRefusedAndChangesNothing() {
        Groomed lawn(smallLawn, R"("strands": 100)");
        const Document start = lawn.session.document();
        const GuideLine two{vec3(0), {0.05f, 0, 0}};
        COIF_REFUSED(stroke(lawn, "map_lasso", two, R"("eye": [0, 1, 0])"), "three or more");
        COIF_REFUSED(stroke(lawn, "map_gradient", {vec3(0), vec3(0)}), "two points");
        COIF_REFUSED(stroke(lawn, "map_gradient", two, R"("mode": "smooth")"), "paint, erase or clear");
        COIF_REFUSED(stroke(lawn, "map_gradient", two, R"("map": "lenght")"), "length");
        COIF_REFUSED(stroke(lawn, "map_paint", two, R"("value": 4.5)"), "value");
        COIF_REFUSED(stroke(lawn, "groom_root_line", {vec3(0)}), "two or more");
        COIF_REFUSED(onGroom(lawn, "map_mirror", R"("from": "left")"), "+x");
        QVERIFY(lawn.session.document() == start);
    }
};

const Registration areaPaintTest(runHeadless<AreaPaintTest>);
#include "area_paint_test.moc"
