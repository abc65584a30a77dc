#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <numeric>
#include <random>

using namespace coif;
using namespace coif::test;

namespace {

const QString bustEntity = R"("mesh": "bust")";
const QString hangingHair =
    R"("autoScalp": true, "strands": 60000, "guides": 300, "segments": 6, "length": 0.35,
    "gravity": 0.9, "directionBlend": 0.8, "parting": 1, "clumps": 100, "widthRoot": 0.08)";

/// The share of the strands that are under 47 mm long and about 0.035 mm wide.
double babyShareOf(const Strands& strands) {
    double count = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        count += lengthOf(strands.strand(i)) < 0.047f && strands.widthsMm[strands.offsets[i]] < 0.05f;
    return count / double(strands.count());
}

/// The height of the lowest root on the bust's forehead, within `halfWidth` of x.
float hairlineHeightAt(const Strands& strands, float x, float halfWidth) {
    float lowest = 1;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        if (const vec3 root = strands.strand(i)[0]; root.z > 0.05f && std::abs(root.x - x) < halfWidth)
            lowest = std::min(lowest, root.y);
    }
    return lowest;
}

/// The strands of the foremost 5 mm of the bust's hairline, around x.
Strands foremostAt(const Strands& strands, float x) {
    const float edge = hairlineHeightAt(strands, x, 0.008f);
    return rootedWhere(strands, [&](vec3 root) {
        return root.z > 0.05f && std::abs(root.x - x) < 0.008f && root.y < edge + 0.005f;
    });
}

} // namespace

class HairlineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theForemostHairsAreBabyHairs() {
        Groomed groomed(bustEntity, hangingHair);
        for (const char* style : {R"("ponytail": false)", R"("ponytail": true)"}) {
            groomed.set(style);
            const Strands strands = groomed.strands();
            QCOMPARE(strands.count(), 60000);
            for (const float x : {-0.03f, 0.015f}) {
                const Strands foremost = foremostAt(strands, x);
                QCOMPARE_GT(foremost.count(), 10);
                QCOMPARE_GT(babyShareOf(foremost), 0.3);
            }
            QCOMPARE(babyShareOf(rootedWhere(strands, [](vec3 root) { return root.y > 0.44f; })), 0.0);
        }
        groomed.set(R"("babyHairs": 0)");
        QCOMPARE(babyShareOf(groomed.strands()), 0.0);
    }

    void presetsHaveBabyHairsAndVariedWidths_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"hair_wavy", "hair_straight", "hair_ponytail"})
            QTest::newRow(preset) << preset;
    }

    void presetsHaveBabyHairsAndVariedWidths() {
        QFETCH(const QString, preset);
        const Strands strands = Groomed(bustEntity, R"("segments": 6, "guides": 300)", preset).strands();
        for (const float x : {-0.03f, 0.015f}) {
            const Strands foremost = foremostAt(strands, x);
            QCOMPARE_GT(foremost.count(), 10);
            QCOMPARE_GE(babyShareOf(foremost), 0.3);
        }

        // On top of the head, where the hairline's finer hairs add nothing to the spread.
        const Strands top = rootedWhere(strands, [](vec3 root) { return root.y > 0.44f; });
        QCOMPARE_LT(babyShareOf(top), 0.05);
        double mean = 0;
        double meanSquare = 0;
        for (std::size_t i = 0; i < top.count(); ++i) {
            const double width = top.widthsMm[top.offsets[i]];
            mean += width / double(top.count());
            meanSquare += width * width / double(top.count());
        }
        QCOMPARE_GE(std::sqrt(meanSquare - mean * mean) / mean, 0.08);
    }

    void aPaintedEdgeThinsAndWandersToo() {
        Groomed ground(R"("mesh": "plane", "scale": 0.2)",
                       R"("strands": 60000, "segments": 2, "length": 0.1, "softEdges": "on")");
        constexpr float radius = 0.05f;
        stroke(ground, "map_paint", {vec3(0)}, R"("mode": "erase", "falloff": 0, "radius": 0.05)");
        const auto ring = [&](const Strands& strands, float from, float to) {
            return rootedNear(rootedBeyond(strands, vec3(0), radius + from), vec3(0), radius + to);
        };
        // How unevenly the hairs of the ring's outer part are spread round it, as variance over mean.
        const auto unevenness = [&](const Strands& strands) {
            const Strands band = ring(strands, 0, 0.007f);
            std::array<double, 24> counts{};
            for (std::size_t i = 0; i < band.count(); ++i)
                ++counts[std::size_t(12 +
                                     11.999f * std::atan2(band.strand(i)[0].x, band.strand(i)[0].z) / pi)];
            const double mean = double(band.count()) / 24;
            double sum = 0;
            for (const double count : counts)
                sum += (count - mean) * (count - mean);
            return sum / 24 / mean;
        };
        const Strands strands = ground.strands();
        const Strands foremost = ring(strands, 0, 0.005f);
        const Strands inner = ring(strands, 0.02f, 0.025f);
        QCOMPARE_GT(babyShareOf(foremost), 0.3);
        QCOMPARE(babyShareOf(inner), 0.0);
        QCOMPARE_LT(3 * foremost.count(), inner.count());
        ground.set(R"("hairlineIrregularity": 0)");
        QCOMPARE_GT(unevenness(strands), 2 * unevenness(ground.strands()));
    }

    void dabsGiveWhatAFreshGrowthGives() {
        Groomed groomed(bustEntity, hangingHair);
        groomed.set(R"("strands": 8000)");
        std::mt19937 random(4);
        std::uniform_real_distribution<float> across(-0.04f, 0.04f);
        for (int dab = 0; dab < 6; ++dab) {
            const auto before = groomed.grown().geometry;
            stroke(groomed, "map_paint", {{across(random), 0.41f + 0.3f * across(random), 0.095f}},
                   QString(R"("radius": 0.025, "strength": 1, "value": %1)").arg(dab % 2));
            const auto after = groomed.grown().geometry;
            std::size_t kept = 0;
            for (std::size_t c = 0; c < before->roots->chunkCount(); ++c)
                kept += before->roots->shared(c) == after->roots->shared(c);
            QCOMPARE_LT(kept, before->roots->chunkCount());
            QCOMPARE_GT(kept, 190);
            if (dab % 3 == 2)
                QVERIFY(isSame(groomed.strands(), grownAfresh(groomed)));
        }
    }

    void eachFieldMovesItsPartOfTheHairline() {
        Groomed groomed(bustEntity, R"("autoScalp": true, "strands": 30000, "guides": 50, "segments": 1,
                                       "length": 0.01, "hairlinePeak": 0)");
        const auto measured = [&](const QString& field, float value) {
            groomed.set(inQuotes(field) + ": " + QString::number(value));
            const Strands strands = groomed.strands();
            groomed.set(inQuotes(field) + ": 0");
            std::array heights{hairlineHeightAt(strands, 0, 0.005f), hairlineHeightAt(strands, 0.04f, 0.005f),
                               1.0f, 1.0f};
            for (std::size_t i = 0; i < strands.count(); ++i) {
                const vec3 root = strands.strand(i)[0];
                float& lowest = heights[root.z > 0.025f ? 2 : 3];
                lowest = std::min(lowest, root.y);
            }
            return 1000.0f * vec4(heights[0], heights[1], heights[2], heights[3]);
        };
        // In millimetres: the middle of the forehead, the temple, the sideburn and the nape.
        const vec4 plain = measured("hairlinePeak", 0);
        const std::array<std::pair<const char*, vec4>, 5> expected{{{"hairlineHeight", {19, 17, 0, 0}},
                                                                    {"hairlineRecession", {10, 25, 0, 0}},
                                                                    {"hairlinePeak", {-14, 0, 0, 0}},
                                                                    {"sideburns", {0, 0, -26, 0}},
                                                                    {"napeHeight", {0, 0, 0, 20}}}};
        for (const auto& [field, move] : expected) {
            const vec4 moved = measured(field, 1) - plain;
            for (int k = 0; k < 4; ++k)
                QVERIFY2(std::abs(moved[k] - move[k]) < 4 + 0.25f * std::abs(move[k]),
                         qPrintable(QString("%1 moves %2 by %3").arg(field).arg(k).arg(moved[k])));
        }
    }

    void thinningTakesTheCrownAndSparesTheSides() {
        Groomed groomed(bustEntity, R"("autoScalp": true, "strands": 20000, "guides": 100, "segments": 2,
                                       "length": 0.03, "thinning": 0.6)");
        const Strands strands = groomed.strands();
        QCOMPARE(strands.count(), 20000);
        const Strands crown = rootedNear(strands, {0, 0.433f, -0.033f}, 0.02f);
        const Strands back = rootedNear(strands, {0, 0.35f, -0.075f}, 0.02f);
        QCOMPARE_LT(2 * crown.count(), back.count());
        QCOMPARE_LT(meanOver(crown, lengthOf), 0.7 * meanOver(back, lengthOf));
        QCOMPARE_LT(std::reduce(crown.widthsMm.begin(), crown.widthsMm.end()) / double(crown.widthsMm.size()),
                    0.75 * std::reduce(back.widthsMm.begin(), back.widthsMm.end()) /
                        double(back.widthsMm.size()));
    }
};

const Registration hairlineTest(runHeadless<HairlineTest>);
#include "hairline_test.moc"
