#include "tests/support/listed_guides.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

namespace {

/// The heights of the tips, rising.
std::vector<float> tipHeights(const Strands& strands) {
    std::vector<float> heights(strands.count());
    for (std::size_t i = 0; i < heights.size(); ++i)
        heights[i] = strands.strand(i).back().y;
    std::ranges::sort(heights);
    return heights;
}

/// Cuts along a level line that is seen from its own height, far in front.
Json cutLevel(Groomed& groomed, float height, const QString& members, float left = -1) {
    return stroke(groomed, "groom_cut", {{left, height, 0}, {1, height, 0}},
                  members + QString(R"(, "eye": [0, %1, 50])").arg(height));
}

} // namespace

class LineCutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCutFollowsAZigzagBetweenTheGuides() {
        Groomed lawn(smallLawn, standing);
        lawn.set(R"("guides": 12)");
        GuideLine zigzag;
        for (int k = -12; k <= 12; ++k)
            zigzag.emplace_back(0.01f * float(k), k % 2 ? 0.04f : 0.02f, 0);
        const Json reply = stroke(lawn, "groom_cut", zigzag, R"("eye": [0, 0.03, 200])");
        const Strands strands = lawn.strands();
        QCOMPARE(reply["strandsCut"].get<std::size_t>(), strands.count());
        for (std::size_t i = 0; i < strands.count(); ++i)
            COIF_NEAR(distanceFromLine(zigzag, strands.strand(i).back() * vec3(1, 1, 0)), 0, 2e-4);
        QVERIFY(isSame(strands, grownAfresh(lawn)));
    }

    void aBluntCutLevelsAHairstyle_data() {
        QTest::addColumn<QString>("preset");
        QTest::newRow("straight") << "hair_straight";
        QTest::newRow("wavy") << "hair_wavy";
    }

    void aBluntCutLevelsAHairstyle() {
        QFETCH(QString, preset);
        Groomed head(R"("mesh": "bust")", R"("strands": 3000)", preset);
        const Strands before = head.strands();
        const float height = tipHeights(before)[before.count() * 7 / 10];
        cutLevel(head, height, R"("through": true)");
        const Strands after = head.strands();
        std::size_t cut = 0, level = 0, kept = 0;
        for (std::size_t i = 0; i < after.count(); ++i) {
            const vec3 old = before.strand(i).back(), tip = after.strand(i).back();
            cut += old.y < height;
            level += old.y < height && std::abs(tip.y - height) < 0.002f;
            kept += old.y >= height && std::abs(tip.y - old.y) < 0.005f;
        }
        QCOMPARE_GT(level * 100, cut * 98);
        QCOMPARE_GT(kept * 100, (after.count() - cut) * 95);
    }

    void aFeatheredCutSpreadsTheTips() {
        Groomed lawn(smallLawn, standing);
        cutLevel(lawn, 0.04f, R"("feather": 0.02)");
        const std::vector<float> heights = tipHeights(lawn.strands());
        QVERIFY(heights.front() > 0.0198f && heights.back() < 0.0402f);
        QVERIFY(heights[heights.size() / 10] < 0.028f && heights[heights.size() * 9 / 10] > 0.037f);
    }

    void aCutKeepsToItsLineItsGuidesAndItsLayer() {
        Groomed lawn(smallLawn, standing);
        const Strands before = lawn.strands();
        cutLevel(lawn, 0.02f, R"("layer": "Cut")", 0);
        const Strands after = lawn.strands();
        for (std::size_t i = 0; i < after.count(); ++i) {
            if (const vec3 tip = after.strand(i).back(); std::abs(tip.x) > 1e-4f)
                COIF_NEAR(tip.y, tip.x > 0 ? 0.02 : 0.05, 6e-4);
        }
        onGroom(lawn, "layer_update", R"("layer": "Cut", "visible": false)");
        QVERIFY(isSame(lawn.strands(), before));
        onGroom(lawn, "layer_delete", R"("layer": "Cut")");

        cutLevel(lawn, 0.02f, R"("mirror": true)", 0.05f);
        for (const float x : {-0.08f, 0.0f, 0.08f})
            COIF_NEAR(meanChord(rootedNear(lawn.strands(), {x, 0, 0}, 0.015f)).y, x == 0 ? 0.05 : 0.02, 3e-4);
        lawn.session.undo();

        const ListedGuides guides = listedGuides(lawn);
        const int id = guideRootedNearest(guides, vec3(0));
        cutLevel(lawn, 0.02f, idsMember("guides", {id}));
        COIF_NEAR(meanChord(rootedNear(lawn.strands(), guides.at(id)[0], 0.003f)).y, 0.02, 3e-4);
        QCOMPARE_GT(tipHeights(rootedBeyond(lawn.strands(), guides.at(id)[0], 0.015f)).front(), 0.049f);
    }

    void theHeadShieldsTheHairBehindIt() {
        Groomed groomed(ball, R"("strands": 3000, "length": 0.2, "lengthVariation": 0, "gravity": 1)");
        const Strands before = groomed.strands();
        cutLevel(groomed, 0, R"("through": false)");
        const Strands after = groomed.strands();
        int front = 0, back = 0;
        for (std::size_t i = 0; i < after.count(); ++i) {
            const vec3 root = before.strand(i)[0], old = before.strand(i).back();
            if (root.y < 0.02f || old.y > -0.01f || std::abs(old.x) > 0.04f)
                continue;
            ++(old.z > 0 ? front : back);
            COIF_NEAR(after.strand(i).back().y, old.z > 0 ? 0 : old.y, 0.003);
        }
        QVERIFY(front > 20 && back > 20);
    }

    void theStrandsOfAFileAreCut() {
        const QTemporaryDir folder;
        const QString path = inQuotes(folder.filePath("lawn.hair"));
        Groomed lawn(smallLawn, standing);
        onGroom(lawn, "groom_export", R"("path": )" + path);
        Groomed file(smallLawn, R"("source": )" + path);
        cutLevel(file, 0.03f, R"("feather": 0)");
        const std::vector<float> heights = tipHeights(file.strands());
        QVERIFY(heights.front() > 0.0297f && heights.back() < 0.0303f);
    }

    void aLineThatMissesChangesNothing() {
        Groomed lawn(smallLawn, standing);
        const Document start = lawn.session.document();
        QVERIFY(text(cutLevel(lawn, 0.2f, R"("feather": 0)")["warnings"]).contains("nothing was cut"));
        QVERIFY(lawn.session.document() == start);
    }
};

const Registration lineCutTest(runHeadless<LineCutTest>);
#include "line_cut_test.moc"
