#include "core/export/hair/measured_strands.h"
#include "tests/render/simulating.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

const QString bust = R"("mesh": "bust")";

std::vector<float> tipDistances(const Strands& a, const Strands& b) {
    std::vector<float> distances(a.count());
    for (std::size_t i = 0; i < distances.size(); ++i)
        distances[i] = glm::distance(a.strand(i).back(), b.strand(i).back());
    return distances;
}

} // namespace

class WindTest : public QObject, Simulating {
    Q_OBJECT

public:
    explicit WindTest(const Gpu& gpu) : Simulating(gpu) {}

private:
    void checkDrawnLengths(Groomed& groomed, const QString& wind) {
        start(groomed, wind);
        const std::vector<vec3> rest = drawnPoints(StrandLengths::Free);
        const std::size_t each = m_grooms.begin()->second.pointsPerStrand();
        for (int look = 0; look < 3; ++look) {
            play(0.4);
            const std::vector<vec3> now = drawnPoints(StrandLengths::Close);
            float furthest = 0;
            for (std::size_t first = 0; first < rest.size(); first += each) {
                COIF_NEAR(lengthOf(std::span(now).subspan(first, each)) /
                              lengthOf(std::span(rest).subspan(first, each)),
                          1, 0.02);
                furthest = std::max(furthest, glm::distance(now[first + each - 1], rest[first + each - 1]));
            }
            QCOMPARE_GT(furthest, 0.1f);
        }
    }

private Q_SLOTS:
    void aBreezeLiftsLongHairAndKeepsItMovingInLocks() {
        Groomed groomed(bust, R"("strands": 3000, "guides": 300)", "hair_straight");
        start(groomed, R"("windSpeed": 6)");
        play(1.5);
        for (int look = 0; look < 3; ++look) {
            const Strands before = strands();
            play(0.3);
            const Strands now = strands();
            const std::vector<float> moved = tipDistances(now, stillStrands());
            qInfo("median tip: %.3f m", quantile(moved, 0.5f));
            QCOMPARE_GT(quantile(moved, 0.5f), 0.11f);
            QCOMPARE_GT(quantile(moved, 0.9f), 1.5f * quantile(moved, 0.25f));
            QCOMPARE_GT(quantile(tipDistances(now, before), 0.5f), 0.015f);
        }
    }

    void aFineLockLeansFurtherThanAThickOne() {
        Groomed groomed(R"("scale": 1)", lines({{{0, 0, 0}, {0, -0.3f, 0}}}) +
                                             R"(, "stiffness": 0, "rootStiffness": 0, "selfCollision": 0)");
        const auto leanOf = [&](const QString& width) {
            groomed.set(R"("widthRoot": )" + width);
            start(groomed, R"("windSpeed": 1.5, "gustiness": 0)");
            play(2);
            float lean = 0;
            for (int look = 0; look < 20; ++look) {
                play(0.1);
                lean += meanTipOffset().x / 20;
            }
            return lean;
        };
        const float fine = leanOf("0.04");
        QCOMPARE_GT(fine, 1.5f * leanOf("0.16"));
        QCOMPARE_GT(fine, 0.03f);
    }

    void theHeadSheltersTheHairBehindIt() {
        const auto leanAt = [&](float z) {
            Groomed groomed(R"("scale": 1)", lines({{{0.13f, 0.06f, z}, {0.13f, -0.06f, z}}}) +
                                                 R"(, "stiffness": 0, "rootStiffness": 0)");
            edit(groomed.session, "entity_create", R"({"name": "Head", )" + ball + "}");
            groomed.set(R"("colliders": ["Head"])");
            start(groomed, R"("windSpeed": 2, "windDirection": [1, 0, 0], "gustiness": 0)");
            float lean = 0;
            for (int look = 0; look < 20; ++look) {
                play(0.1);
                lean += meanTipOffset().x / 20;
            }
            return lean;
        };
        QCOMPARE_LT(leanAt(0), 0.7f * leanAt(0.2f));
    }

    void flyawaysStreamInADraughtThatHardlyMovesTheRest() {
        Groomed groomed(
            ball,
            R"("strands": 2000, "guides": 64, "gravity": 0.9, "maskAngle": 70, "strays": 0.05, "strayAmount": 0.2)");
        start(groomed, R"("windSpeed": 0.7, "gustiness": 0)");
        play(1);
        const std::vector<float> moved = tipDistances(strands(), stillStrands());
        QCOMPARE_GT(quantile(moved, 0.98f), 0.01f);
        QCOMPARE_GT(quantile(moved, 0.98f), 2 * quantile(moved, 0.5f));
    }

    void strandsGoWithOneOfTheGuidesThatPart() {
        Groomed groomed(
            ceiling,
            R"("strands": 2000, "guides": 30, "length": 0.3, "lengthVariation": 0, "directionBlend": 0, "clumps": 0, "frizz": 0)");
        const GrownGroom groom = groomed.grown();
        const Guides& guides = *groom.geometry->guides;
        ScenePose parted;
        for (std::size_t i = 0; i < guides.points.size(); ++i) {
            const float along = float(i % guides.pointsPerGuide) / float(guides.pointsPerGuide - 1);
            const float side = guides.guide(i / guides.pointsPerGuide)[0].position.x > 0 ? 0.2f : -0.2f;
            parted.grooms[groom.id].push_back({vec4(side * along, 0.07f * along, 0, 0)});
        }
        const Strands strands = evaluateInPose(groom, parted, Progress());
        for (std::size_t i = 0; i < strands.count(); ++i)
            QCOMPARE_GT(std::abs(strands.strand(i).back().x), 0.1f);
    }

    void everyDrawnStrandKeepsItsLength_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("speed");
        QTest::newRow("straight in a gale") << "hair_straight" << 30;
        QTest::newRow("wavy") << "hair_wavy" << 6;
    }
    void everyDrawnStrandKeepsItsLength() {
        QFETCH(QString, preset);
        QFETCH(int, speed);
        Groomed grown(bust, R"("strands": 1500, "guides": 100)", preset);
        const QString wind = QString(R"("windSpeed": %1)").arg(speed);
        checkDrawnLengths(grown, wind);

        const QTemporaryDir folder;
        writeStrands(folder.filePath("a.hair"), grown.strands(), Progress());
        Groomed imported(bust, R"("guides": 100, "source": )" + inQuotes(folder.filePath("a.hair")));
        checkDrawnLengths(imported, wind);
        const Strands now = strands(), rest = stillStrands();
        for (std::size_t i = 0; i < now.count(); ++i)
            COIF_NEAR(lengthOf(now.strand(i)) / lengthOf(rest.strand(i)), 1, 0.00501);
    }

    void aCantileverDroopsAsItsFormulaSays() {
        constexpr float length = 0.3f, stiffness = 0.8f;
        Groomed groomed(
            R"("mesh": "plane", "scale": 0.2, "rotation": [0, 0, -90])",
            R"("strands": 8, "guides": 8, "segments": 31, "length": 0.3, "lengthVariation": 0, "gravity": 0,
                           "directionBlend": 0, "stiffness": 0.8, "rootStiffness": 0, "selfCollision": 0, "collide": false)");
        start(groomed);
        m_simulation->releasePreload();
        play(2);
        // The manual gives the spring that holds each point, k, and a bending stiffness of k L^4 / 12.4. That
        // is a cantilever on an elastic foundation (Hetenyi 1946), under its own weight.
        const double k = 3000 * std::pow(stiffness, 7) * 0.3 / length;
        const double beta = std::pow(12.4 / 4, 0.25);
        const double droop = 9.81 / k *
                             (1 - 2 * std::cosh(beta) * std::cos(beta) /
                                      (std::pow(std::cosh(beta), 2) + std::pow(std::cos(beta), 2)));
        COIF_NEAR(-meanTipOffset().y / droop, 1, 0.05);
    }
};

const Registration windTest(runOnGpu<WindTest>);
#include "wind_test.moc"
