#include "core/groom/geometry.h"
#include "render/offscreen.h"
#include "tests/render/gpu_test.h"

using namespace coif;
using namespace coif::test;

namespace {

/// Every strand is a guide, with nothing added to it.
const QString bareGuides =
    R"("strands": 64, "guides": 64, "segments": 16, "lengthVariation": 0, "gravity": 0.9, "maskAngle": 100)";

vec3 meanTipOffset(const ScenePose& pose, const GrownGroom& groom) {
    const std::vector<GuideMotion>& motion = pose.grooms.at(groom.id);
    const std::size_t points = groom.geometry->guides->pointsPerGuide;
    vec3 sum(0);
    for (std::size_t tip = points - 1; tip < motion.size(); tip += points)
        sum += vec3(motion[tip].offset);
    return sum / float(groom.guideCount());
}

/// Calls visit(rest, now) for each guide, as the solver left it.
template <class Visit>
void forEachGuide(const ScenePose& pose, const GrownGroom& groom, const Visit& visit) {
    const Guides& guides = *groom.geometry->guides;
    for (std::size_t g = 0; g < guides.count(); ++g) {
        std::vector<vec3> rest;
        std::vector<vec3> now;
        for (const CurvePoint& point : guides.guide(g)) {
            rest.push_back(transformPoint(groom.toWorld, vec3(point.position)));
            now.push_back(rest.back() + vec3(pose.grooms.at(groom.id)[&point - guides.points.data()].offset));
        }
        visit(rest, now);
    }
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

public:
    explicit SimulationTest(const Gpu& gpu) : m_offscreen(gpu) {}

private:
    ScenePose blow(Groomed& groomed, const QString& environment, double seconds, double fps = 30) {
        edit(groomed.session, "environment_update", "{" + environment + "}");
        m_offscreen.setScene(groomed.scene());
        m_offscreen.resetSimulation();
        m_offscreen.simulate(seconds, fps, Progress());
        return m_offscreen.pose();
    }

    Offscreen m_offscreen;

private Q_SLOTS:
    void windBendsHairDownwindAndItComesBackToRest() {
        Groomed groomed(ball + R"(, "rotation": [0, 70, 20])", bareGuides);
        const vec3 blown =
            meanTipOffset(blow(groomed, R"("windSpeed": 6, "windDirection": [0, 0, -2], "gustiness": 0)", 2),
                          groomed.grown());
        QCOMPARE_LT(blown.z, -0.03f);
        QCOMPARE_LT(std::abs(blown.x), 0.3f * -blown.z);

        edit(groomed.session, "environment_update", R"({"windSpeed": 0})");
        m_offscreen.setScene(groomed.scene());
        m_offscreen.simulate(6, 30, Progress());
        forEachGuide(m_offscreen.pose(), groomed.grown(), [](const auto& rest, const auto& now) {
            QCOMPARE_LT(glm::distance(rest.back(), now.back()), 0.001f);
        });
    }

    void stifferHairGivesLessAndTheWindFieldScales() {
        Groomed groomed(ball, bareGuides);
        const auto give = [&](const QString& fields) {
            groomed.set(fields);
            return meanTipOffset(blow(groomed, R"("windSpeed": 5, "gustiness": 0)", 1.5), groomed.grown()).x;
        };
        const float limp = give(R"("stiffness": 0.1)");
        const float firm = give(R"("stiffness": 0.6)");
        QCOMPARE_GT(limp, 2 * firm);
        QCOMPARE_LT(give(R"("stiffness": 1)"), 0.002f);
        QCOMPARE_GT(give(R"("stiffness": 0.6, "wind": 2)"), 2 * firm);
    }

    void stiffnessDoesNotDependOnTheSegments() {
        Groomed groomed(R"("mesh": "plane")", bareGuides);
        const auto give = [&](int segments) {
            groomed.set(
                R"("gravity": 0, "directionBlend": 0, "stiffness": 0.7, "rootStiffness": 0, "segments": )" +
                QString::number(segments));
            return meanTipOffset(blow(groomed, R"("windSpeed": 5, "gustiness": 0)", 2), groomed.grown()).x;
        };
        COIF_NEAR(give(15) / give(30), 1, 0.15);
    }

    void hangingHairSwingsAsAChainDoes() {
        Groomed groomed(R"("mesh": "plane", "rotation": [180, 0, 0])", bareGuides);
        groomed.set(
            R"("segments": 31, "length": 0.4, "directionBlend": 0, "stiffness": 0, "rootStiffness": 0, "damping": 0, "collide": false)");
        blow(groomed, R"("windSpeed": 0.5, "gustiness": 0)", 0.4);
        edit(groomed.session, "environment_update", R"({"windSpeed": 0})");
        m_offscreen.setScene(groomed.scene());
        std::vector<double> crossings;
        for (bool wasDownwind = true; crossings.size() < 3 && m_offscreen.pose().seconds < 4;) {
            m_offscreen.simulate(1.0 / 60, 60, Progress());
            const ScenePose pose = m_offscreen.pose();
            if (std::exchange(wasDownwind, meanTipOffset(pose, groomed.grown()).x > 0) != wasDownwind)
                crossings.push_back(pose.seconds);
        }
        QCOMPARE(crossings.size(), 3u);
        // Bernoulli's hanging chain: the first zero of J0, over two, times the root of g / L.
        COIF_NEAR(crossings[2] - crossings[0], 2 * pi / (1.2024 * std::sqrt(9.81 / 0.4)), 0.08);
    }

    void aGaleNeitherStretchesHairNorDrivesItThroughObstacles() {
        Groomed groomed(ball, bareGuides + R"(, "stiffness": 0.1, "rootStiffness": 0.3)");
        edit(
            groomed.session, "entity_create",
            R"({"name": "Wall", "mesh": "plane", "scale": 3, "rotation": [0, 0, 90], "position": [0.2, 0, 0]})");
        edit(groomed.session, "entity_create",
             R"({"name": "Rod", "mesh": "capsule", "scale": 0.2, "position": [0.15, -0.15, 0]})");
        groomed.set(R"("colliders": ["Wall", "Rod"])");
        const auto deepest = [&] {
            float depth = 0;
            forEachGuide(
                blow(groomed, R"("windSpeed": 30, "gustiness": 1)", 1.5), groomed.grown(),
                [&](const auto& rest, const auto& now) {
                    COIF_NEAR(lengthOf(now) / lengthOf(rest), 1, 0.001);
                    for (const vec3 p : now) {
                        const float fromRod = glm::distance(p, vec3(0.15f, glm::clamp(p.y, -0.2f, -0.1f), 0));
                        depth = std::max({depth, ballRadius - glm::length(p), p.x - 0.2f, 0.05f - fromRod});
                    }
                });
            return depth;
        };
        QCOMPARE_LT(deepest(), 0.002f);
        groomed.set(R"("collide": false)");
        QCOMPARE_GT(deepest(), 0.02f);
    }

    void theFrameRateDoesNotMatter() {
        Groomed groomed(ball, bareGuides);
        const vec3 slow = meanTipOffset(blow(groomed, R"("windSpeed": 6)", 1, 4), groomed.grown());
        const ScenePose fast = blow(groomed, R"("windSpeed": 6)", 1, 144);
        COIF_NEAR(fast.seconds, 1, 1e-6);
        QCOMPARE_LT(glm::distance(slow, meanTipOffset(fast, groomed.grown())), 0.001f);
    }

    void hairTrailsAMovingEntityAndUnsimulatedHairDoesNot() {
        Groomed groomed(ball, bareGuides);
        blow(groomed, "", 0.1);
        const auto moveTo = [&](double x) {
            edit(groomed.session, "entity_update",
                 R"({"entity": "A", "components": {"transform": {"position": [)" + QString::number(x) +
                     ", 0, 0]}}}");
            m_offscreen.setScene(groomed.scene());
            m_offscreen.simulate(0.05, 20, Progress());
        };
        moveTo(10);
        QVERIFY(m_offscreen.pose().grooms.empty());
        moveTo(10.03);
        QCOMPARE_LT(meanTipOffset(m_offscreen.pose(), groomed.grown()).x, -0.015f);

        groomed.set(R"("simulate": false)");
        moveTo(10.06);
        const Strands moved = evaluateInPose(groomed.grown(), m_offscreen.pose(), Progress());
        QCOMPARE_LT(glm::distance(moved.points.back(), groomed.strands().points.back() + vec3(10.06f, 0, 0)),
                    1e-5f);
    }
};

int main(int argc, char** argv) {
    return runOnGpu<SimulationTest>(argc, argv);
}
#include "simulation_test.moc"
