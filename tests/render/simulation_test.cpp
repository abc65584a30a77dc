#include "core/storage/project/presets.h"
#include "render/detail/detail.h"
#include "tests/render/simulating.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

const QString limp = R"("stiffness": 0, "rootStiffness": 0, "selfCollision": 0)";
const QString ringlets =
    R"("strands": 16, "guides": 16, "segments": 96, "lengthVariation": 0, "length": 0.4, "directionBlend": 0,
       "curlRadius": 0.01, "curlFrequency": 25, "stiffness": 0.3)";

/// The manual's bound on how much a strand's length changes, 0.5%, with room for rounding.
constexpr float mostStretch = 0.00501f;

/// The most that any strand is longer or shorter than it was, as a share.
float worstStretch(const Strands& now, const Strands& before) {
    float worst = 0;
    for (std::size_t i = 0; i < now.count(); ++i) {
        const float stretch = std::abs(lengthOf(now.strand(i)) / lengthOf(before.strand(i)) - 1);
        worst = stretch <= worst ? worst : stretch;
    }
    return worst;
}

/// The angle that a strand winds about the vertical, in turns.
float turnsOf(std::span<const vec3> strand) {
    float angle = 0;
    for (std::size_t k = strand.size() / 4; k + 2 < strand.size(); ++k) {
        const vec3 a = strand[k + 1] - strand[k];
        const vec3 b = strand[k + 2] - strand[k + 1];
        angle += std::atan2(a.x * b.z - a.z * b.x, a.x * b.x + a.z * b.z);
    }
    return angle / (2 * pi);
}

/// Up to 9 g at the middle, and 1,400 degrees a second.
void shakeViolently(GrownScene& scene, double seconds) {
    const auto swing = [seconds](double hertz) { return float(std::sin(2 * pi * hertz * seconds)); };
    move(scene, "A", rigid(swing(4.7) * vec3(0.08f, 0.06f, 0.02f), swing(4.1) * vec3(15, 50, 10)));
}

} // namespace

class SimulationTest : public QObject, Simulating {
    Q_OBJECT

public:
    explicit SimulationTest(const Gpu& gpu) : Simulating(gpu) {}

private:
    vec3 blown(Groomed& groomed, const QString& fields, double seconds = 1.5) {
        groomed.set(fields);
        start(groomed, R"("windSpeed": 5, "gustiness": 0)");
        play(seconds);
        return meanTipOffset();
    }

    void calm(Groomed& groomed) {
        edit(groomed.session, "environment_update", R"({"windSpeed": 0})");
        show(groomed);
    }

    void moveTo(Groomed& groomed, double x) {
        edit(groomed.session, "entity_update",
             R"({"entity": "A", "components": {"transform": {"position": [)" + QString::number(x) +
                 ", 0, 0]}}}");
        show(groomed);
    }

    /// In metres a second, over the next so many.
    float fastestPoint(double seconds) {
        float fastest = 0;
        Strands before = strands();
        for (long tick = std::lround(60 * seconds); tick > 0; --tick) {
            play(1.0 / 60);
            Strands now = strands();
            const float speed = 60 * furthestApart(now, before);
            fastest = speed <= fastest || std::isnan(fastest) ? fastest : speed;
            before = std::move(now);
        }
        return fastest;
    }

private Q_SLOTS:
    void everySimulatedPresetRestsAsItWasGroomed() {
        Groomed groomed(R"("mesh": "bust")", "");
        int simulated = 0;
        for (const Preset& preset : loadPresets().presets) {
            if (!preset.fields.simulate || preset.category == PresetCategory::Color)
                continue;
            edit(groomed.session, "groom_update",
                 R"({"entity": "A", "fields": {"strands": 100, "guides": 24}, "preset": )" +
                     inQuotes(preset.name) + "}");
            // Hair that nothing stirs is not stepped at all.
            start(groomed, R"("windSpeed": 0.000001)");
            play(4.9, 10);
            QCOMPARE_GT(m_simulation->guidesSimulated(), 0u);
            QVERIFY2(fastestPoint(0.1) < 0.0005f, qPrintable(preset.name));
            QVERIFY2(furthestApart(strands(), stillStrands()) < 0.001f, qPrintable(preset.name));
            ++simulated;
        }
        QCOMPARE_GT(simulated, 10);
    }

    void aBunHoldsInAShakeThatSwingsATail() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 200, "guides": 60)", "bun");
        const auto furthestMoved = [&](const QString& style) {
            run(groomed.session, "tie_update",
                R"({"entity": "A", "wisps": 0, "style": )" + inQuotes(style) + "}");
            start(groomed, {}, shakeViolently);
            float furthest = 0;
            for (int frame = 0; frame < 8; ++frame) {
                play(0.1);
                const ScenePose still;
                furthest =
                    std::max(furthestApart(guides(), evaluateGuides(m_moment.grooms[0], &still)), furthest);
            }
            return furthest;
        };
        QCOMPARE_LT(furthestMoved("bun"), 0.001f);
        QCOMPARE_GT(furthestMoved("tail"), 0.05f);
    }

    void windBendsHairDownwindAndItComesBackToRestAndSleeps() {
        Groomed groomed(ball + R"(, "rotation": [0, 70, 20])", bareGuides);
        start(groomed, R"("windSpeed": 6, "windDirection": [0, 0, -2], "gustiness": 0)");
        play(2);
        const vec3 offset = meanTipOffset();
        QCOMPARE_LT(offset.z, -0.03f);
        QCOMPARE_LT(std::abs(offset.x), 0.3f * -offset.z);

        calm(groomed);
        play(5.5, 10);
        QCOMPARE_LT(fastestPoint(0.1), 0.002f);
        QCOMPARE(m_simulation->guidesSimulated(), 64u);
        play(0.5, 10);
        QCOMPARE_LT(furthestApart(strands(), stillStrands()), 0.001f);
        QCOMPARE(m_simulation->guidesSimulated(), 0u);
    }

    void stiffHeldOrWetHairGivesLessAndTheWindFieldScales() {
        Groomed groomed(ball, bareGuides);
        const float loose = blown(groomed, R"("stiffness": 0.1)").x;
        QCOMPARE_LT(blown(groomed, R"("wetness": 1)").x, 0.7f * loose);
        QCOMPARE_LT(blown(groomed, R"("wetness": 0, "hold": 0.5)").x, 0.2f * loose);
        QCOMPARE_LT(blown(groomed, R"("hold": 1)").x, 0.002f);
        const float firm = blown(groomed, R"("hold": 0, "stiffness": 0.6)").x;
        QCOMPARE_GT(loose, 2 * firm);
        QCOMPARE_LT(blown(groomed, R"("stiffness": 1)").x, 0.002f);
        QCOMPARE_GT(blown(groomed, R"("stiffness": 0.6, "wind": 2)").x, 2 * firm);
    }

    void stiffnessDoesNotDependOnTheSegments() {
        Groomed groomed(R"("mesh": "plane")", bareGuides);
        groomed.set(R"("gravity": 0, "directionBlend": 0, "stiffness": 0.7, "rootStiffness": 0)");
        COIF_NEAR(blown(groomed, R"("segments": 15)").x / blown(groomed, R"("segments": 30)").x, 1, 0.15);
    }

    void hangingHairSwingsAsAChainDoes() {
        Groomed groomed(ceiling, bareGuides);
        groomed.set(limp +
                    R"(, "strands": 8, "segments": 31, "length": 0.4, "directionBlend": 0, "damping": 0)");
        start(groomed, R"("windSpeed": 0.5, "gustiness": 0)");
        play(0.4);
        calm(groomed);
        std::vector<double> crossings;
        for (bool wasDownwind = true; crossings.size() < 3 && m_seconds < 4;) {
            play(1.0 / 60);
            if (std::exchange(wasDownwind, meanTipOffset().x > 0) != wasDownwind)
                crossings.push_back(m_seconds);
        }
        QCOMPARE(crossings.size(), 3u);
        // Bernoulli's hanging chain: the first zero of J0, over two, times the root of g / L.
        COIF_NEAR((crossings[2] - crossings[0]) / (2 * pi / (1.2024 * std::sqrt(9.81 / 0.4))), 1, 0.05);
    }

    void hairLagsATurnAndHangsUprightAfterATilt() {
        Groomed groomed(R"("scale": 1)", lines({{{0.2f, 0, 0}, {0.2f, -0.3f, 0}}}) + ", " + limp);
        start(groomed, "", [](GrownScene& scene, double seconds) {
            move(scene, "A", rigid(vec3(0), eased({vec3(0), {0, 40, 0}, {0, 0, 40}}, 0.2, seconds)));
        });
        play(0.1);
        // The root has gone toward -Z, and the tip has hardly started.
        const Strands turning = strands();
        QCOMPARE_LT(turning.points.front().z, -0.05f);
        QCOMPARE_GT(turning.points.back().z, -0.015f);
        play(5);
        const Strands tilted = strands();
        const vec3 hanging = tilted.points.back() - tilted.points.front();
        QCOMPARE_LT(glm::distance(hanging, vec3(0, -0.3f, 0)), 0.003f);
    }

    void aCurlBouncesAndKeepsItsTurnsAndItsFibre() {
        Groomed groomed(ceiling, ringlets);
        start(groomed, "", [](GrownScene& scene, double seconds) {
            move(scene, "A", rigid(eased({vec3(0), {0, 0.04f, 0}}, 0.15, seconds)));
        });
        const Strands rest = stillStrands();
        const auto dropOf = [](const Strands& strands) { return strands.points[0].y - meanTip(strands).y; };
        std::vector<float> drops;
        for (int frame = 0; frame < 30; ++frame) {
            play(1.0 / 30);
            const Strands now = strands();
            drops.push_back(dropOf(now) / dropOf(rest) - 1);
            QCOMPARE_LT(worstStretch(now, rest), mostStretch);
            COIF_NEAR(turnsOf(now.strand(0)), turnsOf(rest.strand(0)), 0.1);
        }
        // Out, in and out again.
        const auto longest = std::ranges::max_element(drops.begin(), drops.begin() + 6);
        const auto shortest = std::ranges::min_element(longest, drops.end());
        QCOMPARE_GT(*longest, 0.05f);
        QCOMPARE_LT(*shortest, -0.03f);
        QCOMPARE_GT(*std::ranges::max_element(shortest, drops.end()), 0.02f);
    }

    void neitherAShakeNorAGaleStretchesAFibre() {
        for (const bool isGale : {false, true}) {
            Groomed groomed(ball, bareGuides + R"(, "stiffness": 0.1, "rootStiffness": 0.3)");
            if (isGale)
                start(groomed, R"("windSpeed": 30, "gustiness": 1)");
            else
                start(groomed, "", shakeViolently);
            const Strands rest = stillStrands();
            float furthest = 0;
            for (int frame = 0; frame < 10; ++frame) {
                play(0.1);
                QCOMPARE_LT(worstStretch(strands(), rest), mostStretch);
                furthest = std::max(furthest, furthestApart(strands(), stillStrands()));
            }
            QCOMPARE_GT(furthest, 0.15f);
        }
    }

    void norOneOfAStyle_data() {
        QTest::addColumn<QString>("preset");
        for (const char* preset : {"hair_wavy", "hair_curly", "hair_ponytail"})
            QTest::newRow(preset) << preset;
    }

    void norOneOfAStyle() {
        QFETCH(QString, preset);
        Groomed groomed(R"("mesh": "bust")", R"("strands": 1000, "guides": 150)", preset);
        start(groomed, R"("windSpeed": 30, "gustiness": 1)", shakeViolently);
        const Strands rest = stillStrands();
        for (int look = 0; look < 4; ++look) {
            play(0.2);
            const Strands now = strands();
            QCOMPARE_LT(worstStretch(now, rest), mostStretch);
            QCOMPARE_GT(furthestApart(now, stillStrands()), 0.1f);
        }
    }

    void theFrameRateDoesNotMatter() {
        Groomed groomed(ball, bareGuides);
        const auto endAt = [&](double fps) {
            start(groomed, R"("windSpeed": 3)", [](GrownScene& scene, double seconds) {
                const vec3 way = eased({vec3(0), vec3(1), vec3(-1)}, 0.5, seconds);
                move(scene, "A", rigid(way * vec3(0.25f, 0.05f, 0), way * vec3(10, 55, 0)));
            });
            play(1, fps);
            return strands();
        };
        const Strands usual = endAt(60);
        QCOMPARE_GT(furthestApart(usual, stillStrands()), 0.1f);
        for (const double fps : {30, 144}) {
            QCOMPARE_LT(furthestApart(endAt(fps), usual), 0.02f * 0.25f);
            COIF_NEAR(m_simulation->seconds(), 1 + Simulation::tickSeconds, 1e-6);
        }
    }

    void hairTrailsAMovingEntityAndUnsimulatedHairDoesNot() {
        Groomed groomed(ball, bareGuides);
        start(groomed);
        play(0.1);
        moveTo(groomed, 0.03);
        play(0.05, 20);
        QCOMPARE_LT(meanTipOffset().x, -0.015f);

        groomed.set(R"("simulate": false)");
        moveTo(groomed, 0.06);
        play(0.05, 20);
        QCOMPARE_LT(
            glm::distance(strands().points.back(), groomed.strands().points.back() + vec3(0.06f, 0, 0)),
            1e-5f);
    }

    void aTeleportResetsTheHair() {
        Groomed groomed(ball, bareGuides);
        blown(groomed, "", 0.5);
        calm(groomed);
        moveTo(groomed, 10);
        play(0.05, 20);
        QCOMPARE_LT(furthestApart(strands(), stillStrands()), 0.001f);
        QCOMPARE_LT(fastestPoint(0.2), 0.01f);
    }

    void hairThatIsAlreadyUnderWayTrails() {
        Groomed groomed(ball, bareGuides);
        start(groomed, "", [](GrownScene& scene, double t) { move(scene, "A", rigid({20 * t, 0, 0})); });
        play(0.5);
        QCOMPARE_LT(meanTipOffset().x, -0.02f);
    }

    void aHitchWhipsNothing() {
        Groomed groomed(ball, bareGuides);
        blown(groomed, "", 1);
        const float usual = fastestPoint(0.3);
        moveTo(groomed, 0.02);
        play(2, 0.5);
        QCOMPARE_LT(fastestPoint(0.3), usual + 0.5f);
    }

    void hairThatStartsInsideAColliderComesOutGently() {
        // Evenly spaced, the points whose speed is measured are those that are simulated.
        Groomed groomed(ceiling, bareGuides + R"(, "directionBlend": 0, "stiffness": 0.1, "smooth": false)");
        edit(groomed.session, "entity_create",
             R"({"name": "Ball", "mesh": "sphere", "scale": 0.2, "position": [2, 0, 0]})");
        groomed.set(R"("colliders": ["Ball"])");
        const vec3 centre(0.01f, -0.2f, 0);
        start(groomed, "",
              [&](GrownScene& scene, double) { move(scene, "Ball", rigid(centre - vec3(2, 0, 0))); });
        play(1.0 / 60);
        QCOMPARE_LT(fastestPoint(0.5), 3.0f);
        play(2.5);
        QCOMPARE_LT(fastestPoint(0.1), 0.1f);
        for (const vec3 point : guides().points)
            QCOMPARE_GT(glm::distance(point, centre), ballRadius - 0.001f);
    }

    void aHandTugsTheNearLockAndLetsGo() {
        Groomed groomed(R"("scale": 1)",
                        lines({{{0, 0, 0}, {0, -0.3f, 0}}, {{0, 0, -0.2f}, {0, -0.3f, -0.2f}}}) + ", " +
                            limp);
        start(groomed);
        const vec3 eye(0, -0.3f, 1);
        const vec3 target(0.15f, -0.2f, 0);
        for (const vec3 pointed : {vec3(0, -0.3f, 0), target}) {
            m_simulation->setGrab(Grab{1, eye, glm::normalize(pointed - eye), 0.01f});
            play(0.5);
        }
        const Strands held = guides();
        QCOMPARE_LT(glm::distance(held.strand(0).back(), eye + glm::normalize(target - eye)), 0.005f);
        QCOMPARE_LT(glm::distance(held.strand(1).back(), vec3(0, -0.3f, -0.2f)), 0.001f);
        m_simulation->setGrab({});
        play(5);
        QCOMPARE_LT(furthestApart(strands(), stillStrands()), 0.002f);
    }

    void distantHairSimulatesFewerGuidesWithoutAJump() {
        Groomed groomed(ball, bareGuides);
        groomed.set(R"("strands": 600, "guides": 600, "segments": 7, "length": 0.15)");
        start(groomed, R"("windSpeed": 4, "gustiness": 0)");
        Simulation& simulation = *m_simulation;
        play(1);
        const float usual = fastestPoint(1.1);
        const vec3 blownTo = meanTipOffset();
        QCOMPARE(simulation.guidesSimulated(), 600u);

        // Where it is a fifth of the way from strands to cards.
        const float nearlyClusters =
            1000 * m_moment.grooms[0].bounds().longestSide() / (90 * std::pow(clustersBelowCards, 0.8f));
        using Case = std::array<float, 3>;
        for (const auto [distance, fewest, most] :
             {Case{nearlyClusters, 80, 220}, Case{20, 20, 70}, Case{0.5f, 600, 600}}) {
            simulation.setViewpoint(Viewpoint{{0, 0, distance}, 1000});
            QCOMPARE_LT(fastestPoint(1.1), usual + 0.3f);
            QCOMPARE_GE(float(simulation.guidesSimulated()), fewest);
            QCOMPARE_LE(float(simulation.guidesSimulated()), most);
            QCOMPARE_LT(glm::distance(meanTipOffset(), blownTo), 0.3f * glm::length(blownTo));
        }
        simulation.setViewpoint(Viewpoint{{0, 0, 20}, 1000});
        groomed.set(R"("lodCoarsest": "clusters")");
        show(groomed);
        play(0.8);
        COIF_NEAR(double(simulation.guidesSimulated()), 150, 70);
        groomed.set(R"("lodCoarsest": "strands")");
        show(groomed);
        play(0.8);
        QCOMPARE(simulation.guidesSimulated(), 600u);
    }
};

const Registration simulationTest(runOnGpu<SimulationTest>);
#include "simulation_test.moc"
