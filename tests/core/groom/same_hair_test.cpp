#include "core/base/vector_set.h"
#include "core/groom/surface/nearest_points.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

#include <tbb/global_control.h>

using namespace coif;
using namespace coif::test;

/// What makes growth fast must change nothing that it grows.
class SameHairTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { qunsetenv("COIF_VECTORS"); }

    void everyVectorSetGivesTheSameBytes_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("fields");
        QTest::newRow("whole vectors") << "hair_wavy" << R"("segments": 32)";
        QTest::newRow("one lane over") << "hair_curly" << R"("segments": 17, "subClumps": 90, "strays": 0.3)";
        QTest::newRow("most segments") << "hair_curly" << R"("segments": 254, "curlRamp": [0, 1, 0.5])";
        QTest::newRow("fewer than a guide's") << "fur_long" << R"("segments": 1)";
        QTest::newRow("fur") << "fur_short" << R"("segments": 4)";
        QTest::newRow("braid") << "braid" << R"("segments": 45)";
        QTest::newRow("proxies") << "hair_straight" << R"("segments": 11, "colliders": "Floor, Bar")";
    }

    void everyVectorSetGivesTheSameBytes() {
        if (vectorSet() == VectorSet::Baseline)
            QSKIP("This processor has only the baseline");
        QFETCH(const QString, preset);
        QFETCH(const QString, fields);
        Groomed groomed(ball, R"("strands": 1500)", preset);
        edit(groomed.session, "entity_create",
             R"({"name": "Floor", "mesh": "plane", "position": [0, -0.2, 0]})");
        edit(groomed.session, "entity_create",
             R"({"name": "Bar", "mesh": "capsule", "scale": 0.2, "position": [0.1, -0.1, 0]})");
        groomed.set(fields);

        const Strands widest = groomed.strands();
        QCOMPARE(widest.count(), 1500u);
        const tbb::global_control alone(tbb::global_control::max_allowed_parallelism, 1);
        for (const char* set : {"avx2", "baseline"}) {
            qputenv("COIF_VECTORS", set);
            const Strands other = groomed.strands();
            QCOMPARE(other.offsets, widest.offsets);
            QVERIFY2(std::ranges::equal(std::as_bytes(std::span(other.points)),
                                        std::as_bytes(std::span(widest.points))),
                     set);
        }
        QVERIFY(vectorSet() == VectorSet::Baseline);
    }

    /// The tips are from an export by the version that wrote format 2.
    void aSavedGroomGrowsAsItDid() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 2000, "segments": 16, "length": 0.38,
            "lengthVariation": 0.25, "direction": [0, -1, -0.35], "directionBlend": 0.8, "gravity": 0.9,
            "volume": 0.4, "parting": 1, "wave": 0.012, "waveFrequency": 8, "clumps": 260, "clumpStrength": 0.72,
            "clumpShape": 0.8, "frizz": 0.002, "frizzScale": 24, "autoScalp": true,
            "naturalFlow": 0, "partingSoftness": 0, "faceFraming": 0, "smooth": false, "softEdges": "off",
            "hairlinePeak": 0)");
        const Strands strands = groomed.strands();
        COIF_NEAR(glm::distance(strands.strand(0).back(), vec3(-0.035323, -0.007124, -0.114469)), 0, 1e-4);
        COIF_NEAR(glm::distance(strands.strand(777).back(), vec3(-0.110124, 0.167879, 0.033750)), 0, 1e-4);
        COIF_NEAR(glm::distance(strands.strand(1999).back(), vec3(0.102414, 0.152873, 0.051703)), 0, 1e-4);
    }

    void aMemoryChangesNoNearestPoint() {
        QRandomGenerator random(3);
        // On a lattice, so that many points are equally near, or the same.
        const auto step = [&](int most) {
            return vec3(random.bounded(most), random.bounded(most), random.bounded(most));
        };
        for (const int count : {1, 7, 16, 17, 900}) {
            std::vector<vec3> points(count);
            std::ranges::generate(points, [&] { return 0.25f * step(12); });
            const NearestPoints search(points);
            NearestPoints::Memory memory;
            vec3 query(0);
            for (int i = 0; i < 4000; ++i) {
                query = i % 97 == 0 ? 0.125f * step(30) : query + 0.0625f * (step(3) - 1.0f);
                const auto nearest = std::ranges::min_element(
                    points, {}, [&](vec3 point) { return glm::dot(point - query, point - query); });
                QCOMPARE(search.nearest(query, memory), uint32_t(nearest - points.begin()));
                std::array<uint32_t, 2> two{};
                search.nearest(query, two);
                QCOMPARE(search.nearestTwo(query, memory), two);
            }
        }
    }
};

const Registration sameHairTest(runHeadless<SameHairTest>);
#include "same_hair_test.moc"
