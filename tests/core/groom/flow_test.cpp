#include "core/groom/grown/geometry.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#include <algorithm>

using namespace coif;
using namespace coif::test;

namespace {

const QString bareBust = R"("mesh": "bust")";
const QString shortOnScalp =
    R"("strands": 5000, "guides": 1200, "segments": 6, "length": 0.02, "autoScalp": true,
    "lengthVariation": 0, "gravity": 0, "volume": 0, "directionBlend": 0.7)";
const QString longOnScalp =
    R"("strands": 4000, "guides": 900, "segments": 24, "length": 0.36, "autoScalp": true,
    "lengthVariation": 0, "gravity": 0.92, "directionBlend": 0.85, "direction": [0, -1, -0.35], "parting": 1)";
const QString furOnBall =
    R"("strands": 6000, "guides": 3000, "segments": 4, "length": 0.01, "lengthVariation": 0,
    "gravity": 0, "directionBlend": 0.7)";

/// The mean of measure(strand) over the strands that are rooted within `radius` of a point; NaN if none is.
template <class Measure>
auto meanNear(const Strands& strands, vec3 point, float radius, const Measure& measure) {
    decltype(measure(strands.strand(0))) sum{};
    float count = 0;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        if (glm::distance(strands.strand(i)[0], point) < radius) {
            sum += measure(strands.strand(i));
            ++count;
        }
    }
    return sum / count;
}

vec3 headingOf(std::span<const vec3> strand) {
    return glm::normalize(strand[1] - strand[0]);
}

/// Fur stands up first, and lies along the flow further out.
vec3 tipHeadingOf(std::span<const vec3> strand) {
    return headingOf(strand.last(2));
}

/// The hair on the built-in bust, and places on its scalp.
struct Bust : Groomed {
    explicit Bust(const QString& fields)
        : Groomed(bareBust, fields), surface(grown().geometry->surface), head(*surface->head()) {}

    /// `place` is in the head's radii from its centre.
    TrianglePoint skinNear(vec3 place) const {
        return *surface->tree().closest(head.centre + place * head.radii);
    }
    vec3 placeOf(vec3 point) const { return (point - head.centre) / head.radii; }

    std::shared_ptr<const Surface> surface;
    const Head& head;
};

/// The root around which hair heads most evenly in all directions along the skin.
vec3 centreOfWhorl(const Strands& strands, const Surface& surface) {
    vec3 best(0);
    float least = 2;
    for (std::size_t i = 0; i < strands.count(); i += 3) {
        const TrianglePoint root = *surface.tree().closest(strands.strand(i)[0]);
        const vec3 normal = surface.normalAt(root.triangle, root.barycentric);
        const float agreement = glm::length(meanNear(strands, root.position, 0.012f, [&](auto strand) {
            return glm::normalize(headingOf(strand) - normal * glm::dot(headingOf(strand), normal));
        }));
        if (agreement < least) {
            least = agreement;
            best = root.position;
        }
    }
    return best;
}

/// Positive if the hair around a point turns clockwise, for an eye that looks against `normal`.
float clockwiseAround(const Strands& strands, vec3 centre, vec3 normal) {
    return meanNear(strands, centre, 0.015f, [&](auto strand) {
        return -glm::dot(
            glm::cross(glm::normalize(strand[0] - centre), glm::normalize(strand.back() - strand[0])),
            normal);
    });
}

Json editFlow(Groomed& groomed, const QString& command, const QString& arguments) {
    return run(groomed.session, command,
               R"({"entity": "A")" + (arguments.isEmpty() ? "" : ", " + arguments) + "}");
}

Json reportedFlow(Groomed& groomed) {
    return run(groomed.session, "groom_info")["grooms"][0]["flow"];
}

vec3 vectorOf(const Json& json) {
    return {json[0].get<float>(), json[1].get<float>(), json[2].get<float>()};
}

const QString strokeAcrossBall = R"("points": [[-0.04, 0, 0.1], [0.04, 0, 0.1]], "radius": 0.03)";

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aHeadHasAClockwiseWhorlThatCanBeMoved() {
        Bust bust(shortOnScalp);
        const Strands strands = bust.strands();
        const vec3 crown = centreOfWhorl(strands, *bust.surface);
        const vec3 place = bust.placeOf(crown);
        QVERIFY(place.y > 0.6f && place.z < -0.4f && std::abs(place.x) > 0.03f && std::abs(place.x) < 0.3f);
        QVERIFY(clockwiseAround(strands, crown, glm::normalize(place)) > 0.3f);
        QVERIFY(glm::distance(vectorOf(reportedFlow(bust)["crown"]["position"]), crown) < 0.006f);
        const auto headingAt = [&](vec3 at) {
            return meanNear(strands, bust.skinNear(at).position, 0.01f, headingOf);
        };
        QVERIFY(headingAt({0, 0.95f, 0.3f}).z > 0.7f);
        for (const vec3 at : {vec3(1, 0.3f, 0), vec3(-1, 0.3f, 0)})
            QVERIFY(headingAt(at).y < -0.7f && headingAt(at).z < -0.1f);
        QVERIFY(headingAt({0, -0.5f, -0.9f}).y < -0.7f);

        const vec3 moved = bust.skinNear({0.4f, 0.85f, -0.3f}).position;
        editFlow(bust, "flow_whorl", R"("crown": true, "turn": -0.7, "position": )" + text(toJson(moved)));
        QVERIFY(glm::distance(centreOfWhorl(bust.strands(), *bust.surface), moved) < 0.006f);
        QVERIFY(clockwiseAround(bust.strands(), moved, glm::normalize(bust.placeOf(moved))) < -0.3f);
        editFlow(bust, "flow_delete", R"("crown": true)");
        QVERIFY(bust.strands().points == strands.points);
    }

    void hairLeavesTheScalpAtTheAnglesMeasuredOnPeople() {
        Bust bust(shortOnScalp);
        const auto degreesAt = [&](vec3 place) {
            return meanNear(bust.strands(), bust.skinNear(place).position, 0.007f, [&](auto strand) {
                const TrianglePoint root = *bust.surface->tree().closest(strand[0]);
                return glm::degrees(std::asin(
                    glm::dot(headingOf(strand), bust.surface->normalAt(root.triangle, root.barycentric))));
            });
        };
        COIF_NEAR(degreesAt({0, 1, 0.1f}), 37.5, 7.5);
        COIF_NEAR(degreesAt({0, 0.6f, 0.8f}), 15, 5);
        COIF_NEAR(degreesAt({0.9f, 0.25f, 0.4f}), 6.5, 3.5);
        bust.set(R"("directionBlend": 0)");
        QVERIFY(degreesAt({0, 0.6f, 0.8f}) > 80);
    }

    void theCombAndTheTopSweepOverrideTheNaturalFlow() {
        Bust bust(shortOnScalp + R"(, "direction": [1, 0, 0])");
        const auto headingAt = [&](vec3 at) {
            return meanNear(bust.strands(), bust.skinNear(at).position, 0.01f, headingOf);
        };
        QVERIFY(headingAt({0, 1, 0}).x > 0.7f && headingAt({0, 0.3f, -1}).x > 0.7f);
        bust.set(R"("direction": [0, -1, 0], "topSweep": 1, "topSweepAngle": -90)");
        QVERIFY(headingAt({0, 1, 0.2f}).x < -0.7f && headingAt({0, 0, -1}).y < -0.7f);
    }

    void aStrokeTurnsOnlyTheHairWithinItsRadius() {
        Groomed fur(ball, furOnBall);
        const Strands before = fur.strands();
        editFlow(fur, "flow_stroke", strokeAcrossBall);
        const Strands after = fur.strands();
        QVERIFY(meanNear(after, {0, 0, ballRadius}, 0.01f, tipHeadingOf).x > 0.85f);
        const float end = std::atan(0.4f);
        for (std::size_t i = 0; i < after.count(); ++i) {
            const vec3 root = after.strand(i)[0];
            const float angle = std::clamp(std::atan2(root.x, root.z), -end, end);
            const float distance =
                glm::distance(root, ballRadius * vec3(std::sin(angle), 0, std::cos(angle)));
            if (distance > 0.03f)
                COIF_NEAR(glm::distance(after.strand(i).back(), before.strand(i).back()), 0,
                          distance > 0.045f ? 1e-6 : 1e-3);
        }
        editFlow(fur, "flow_stroke", R"("points": [[0.04, 0, 0.1], [-0.04, 0, 0.1]], "radius": 0.03)");
        QVERIFY(meanNear(fur.strands(), {0, 0, ballRadius}, 0.01f, tipHeadingOf).x < -0.85f);
        editFlow(fur, "flow_delete", R"("stroke": 1)");
        QVERIFY(fur.strands().points == after.points);
    }

    void flowDoesNotLeakThroughAThinPart() {
        Groomed fin(R"("mesh": "sphere", "scale": [0.2, 0.2, 0.01])", furOnBall);
        const auto headingOn = [&](float side) {
            return meanNear(fin.strands(), {0, 0, 0.005f * side}, 0.008f, tipHeadingOf);
        };
        const vec3 behind = headingOn(-1);
        editFlow(fin, "flow_stroke", R"("points": [[-0.04, 0, 0.005], [0.04, 0, 0.005]], "radius": 0.04)");
        QVERIFY(headingOn(1).x > 0.85f);
        editFlow(fin, "flow_whorl", R"("position": [0.02, 0, 0.005], "radius": 0.05)");
        QVERIFY(headingOn(-1) == behind);
    }

    void aWhorlTurnsEitherWay() {
        Groomed fur(ball, furOnBall);
        const vec3 centre(0, 0, ballRadius);
        editFlow(fur, "flow_whorl", R"("position": [0, 0, 0.1], "radius": 0.04, "turn": 1)");
        QVERIFY(clockwiseAround(fur.strands(), centre, {0, 0, 1}) > 0.6f);
        editFlow(fur, "flow_whorl", R"("position": [0, 0, 0.1], "index": 0, "turn": -1)");
        QVERIFY(clockwiseAround(fur.strands(), centre, {0, 0, 1}) < -0.6f);
        COIF_NEAR(reportedFlow(fur)["whorls"][0]["radius"].get<float>(), 0.04, 1e-6);

        COIF_REFUSED(editFlow(fur, "flow_whorl", R"("position": [0, 0, 0.1], "index": 1)"), "index");
        COIF_REFUSED(editFlow(fur, "flow_whorl", R"("position": [0, 0, 0.1], "crown": true)"), "no crown");
        COIF_REFUSED(editFlow(fur, "flow_stroke", R"("points": [[0, 0, 0.1]])"), "two or more");
        COIF_REFUSED(editFlow(fur, "flow_delete", R"("whorl": 0, "stroke": 0)"), "has none");
        QCOMPARE(reportedFlow(fur)["whorls"].size(), 1);
        editFlow(fur, "flow_delete", {});
        COIF_REFUSED(editFlow(fur, "flow_delete", {}), "no drawn flow");
    }

    void drawnFlowIsSavedAndGoesToAnotherMesh() {
        Groomed fur(ball, furOnBall);
        editFlow(fur, "flow_stroke", strokeAcrossBall);
        editFlow(fur, "flow_whorl", R"("position": [0, 0.1, 0], "radius": 0.02)");
        const Strands drawn = fur.strands();
        const QString project = m_folder.filePath("flow.coif");
        fur.session.save(project);
        editFlow(fur, "flow_delete", {});
        fur.session.open(project);
        QVERIFY(fur.strands().points == drawn.points);

        // An octahedron that is as large as the ball, in a file whose unit is 10 cm.
        written(m_folder.filePath("solid.obj"),
                "v 1 0 0\nv -1 0 0\nv 0 1 0\nv 0 -1 0\nv 0 0 1\nv 0 0 -1\nf 1 3 5\nf 3 2 5\n"
                "f 2 4 5\nf 4 1 5\nf 3 1 6\nf 2 3 6\nf 4 2 6\nf 1 4 6\n");
        editFlow(fur, "entity_update",
                 R"("components": {"transform": {"scale": 0.1}, "mesh": {"source": )" +
                     inQuotes(m_folder.filePath("solid.obj")) + "}}");
        const Json flow = reportedFlow(fur);
        COIF_NEAR(glm::distance(vectorOf(flow["whorls"][0]["position"]), vec3(0, 0.1f, 0)), 0, 0.003);
        COIF_NEAR(flow["whorls"][0]["radius"].get<float>(), 0.02, 1e-3);
        COIF_NEAR(flow["strokes"][0]["radius"].get<float>(), 0.03, 1e-3);
    }

    void aSoftPartingWandersAndIsCrossed() {
        Bust bust(longOnScalp + R"(, "partingOffset": 0.5, "partingSoftness": 0)");
        bust.set(R"("strands": 40000, "segments": 8, "babyHairs": 0)"); // Baby hairs grow in any direction.
        // How many hairs cross the straight front part of the parting from over 4 mm away, and from over 25
        // mm.
        const auto crossings = [&] {
            const Strands strands = bust.strands();
            std::array<int, 2> counts{};
            for (std::size_t i = 0; i < strands.count(); ++i) {
                const std::span<const vec3> strand = strands.strand(i);
                const vec3 place = bust.placeOf(strand[0]);
                const float across = (place.x - 0.3f) * bust.head.radii.x;
                if (place.z > 0.3f && place.y > 0.5f && across * (strand[3].x - strand[0].x) < 0) {
                    counts[0] += std::abs(across) > 0.004f;
                    counts[1] += std::abs(across) > 0.025f;
                }
            }
            return counts;
        };
        QCOMPARE(crossings()[0], 0);
        bust.set(R"("partingSoftness": 1)");
        QVERIFY(crossings()[0] > 5);
        QCOMPARE(crossings()[1], 0);
    }

    void aFringeAndAHemlineEndAtTheirHeights() {
        // Baby hairs are too short to reach either cut.
        Bust bust(longOnScalp + R"(, "hemline": true, "hemlineHeight": 0.2, "fringe": 0.6, "fringeLength": 1,
                                   "babyHairs": 0)");
        const Strands strands = bust.strands();
        const float hem = glm::mix(bust.head.chinHeight, bust.head.centre.y, 0.2f);
        int inFringe = 0;
        int atHem = 0;
        int atBrow = 0;
        for (std::size_t i = 0; i < strands.count(); ++i) {
            const vec3 tip = strands.strand(i).back();
            const vec3 place = bust.placeOf(tip);
            if (place.z > 0.7f && std::abs(place.x) < 0.55f) {
                COIF_NEAR(tip.y, bust.head.centre.y, 0.012);
                ++inFringe;
            }
            atHem += std::abs(tip.y - hem) < 0.01f;
            atBrow += place.z > 0.3f && std::abs(tip.y - bust.head.centre.y) < 0.025f;
        }
        // The middle of the fringe has about 20 of the scalp's 650 square centimetres.
        COIF_NEAR(inFringe, 4000 * 20 / 650.0, 40);
        QCOMPARE_GT(atHem + atBrow, 3950);

        const auto tipHeightFrom = [&](vec3 place) {
            return meanNear(bust.strands(), bust.skinNear(place).position, 0.015f,
                            [](auto strand) { return strand.back().y; });
        };
        bust.set(R"("layers": 1)");
        QVERIFY(tipHeightFrom({0.3f, 0.9f, -0.3f}) > hem + 0.03f);
        COIF_NEAR(tipHeightFrom({0, -0.5f, -0.9f}), hem, 0.005);
    }

    void aTaperShortensTheSidesAndARoundOutlineIsABall() {
        Bust bust(shortOnScalp + R"(, "taper": 0.9)");
        bust.set(R"("length": 0.05)");
        const auto lengthAt = [&](vec3 place) {
            return meanNear(bust.strands(), bust.skinNear(place).position, 0.008f, lengthOf);
        };
        COIF_NEAR(lengthAt({0, 1, 0}), 0.05, 0.002);
        COIF_NEAR(lengthAt({0, 0.6f, 0.8f}), 0.05, 0.002);
        QVERIFY(lengthAt({0, 0.4f, -0.9f}) > 2 * lengthAt({0, -0.3f, -1}) &&
                lengthAt({0, -0.9f, -0.7f}) < 0.004f);

        // Coils shrink to half their length, so the outline is that of the strands' middles.
        // This measures how unevenly far they are, above the ears and behind the forehead, from the best of
        // some centres.
        const auto unevenness = [&] {
            const Strands strands = bust.strands();
            float least = 1;
            for (int step = 0; step < 100; ++step) {
                const vec3 centre = bust.head.centre + 0.004f * vec3(0, step % 10, step / 10 - 5);
                vec2 span(1, 0);
                for (std::size_t i = 0; i < strands.count(); ++i) {
                    const float distance = glm::distance(strands.strand(i)[3], centre);
                    if (const vec3 place = bust.placeOf(strands.strand(i)[0]);
                        place.y > 0.15f && place.z < 0.45f)
                        span = {std::min(span.x, distance), std::max(span.y, distance)};
                }
                least = std::min(least, span.y - span.x);
            }
            return least;
        };
        bust.set(R"("taper": 0, "length": 0.14, "directionBlend": 0)");
        const float uncut = unevenness();
        bust.set(R"("roundness": 1)");
        QCOMPARE_LT(unevenness(), std::min(0.01f, 0.7f * uncut));
    }

    void slackLiftsTiedHairOffTheScalp() {
        Bust bust(longOnScalp + R"(, "ponytail": true, "tieSlack": 0)");
        const auto top = [&] {
            return std::ranges::max(bust.strands().points, {}, [](vec3 point) { return point.y; }).y;
        };
        const float tight = top();
        bust.set(R"("tieSlack": 1)");
        COIF_NEAR(top() - tight, 0.015, 0.01);
    }
};

const Registration flowTest(runHeadless<FlowTest>);
#include "flow_test.moc"
