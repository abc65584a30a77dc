#include "core/groom/grown/geometry.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <algorithm>
#include <numeric>

using namespace coif;
using namespace coif::test;

namespace {

/// Long hair on the bust, with nothing that would blur the shape of a tie.
struct PlainHair : Groomed {
    explicit PlainHair(const QString& fields = {})
        : Groomed(R"("mesh": "bust")", R"("strands": 3000, "guides": 500, "segments": 48, "length": 0.5,
              "lengthVariation": 0, "autoScalp": true, "gravity": 0.9, "directionBlend": 0.85, "frizz": 0,
              "strays": 0, "clumpStrength": 0, "babyHairs": 0)") {
        if (!fields.isEmpty())
            set(fields);
    }

    Json change(const QString& command, const QString& arguments) {
        return run(session, command, R"({"entity": "A", )" + arguments + "}");
    }
    void tie(const QString& arguments) { change("tie_create", R"("wisps": 0, )" + arguments); }
};

const vec3 behindHead(0, 0.39f, -0.125f);
const QString atBehindHead = R"("points": [[0, 0.39, -0.125]])";

float distanceTo(std::span<const vec3> strand, vec3 point) {
    float least = std::numeric_limits<float>::max();
    for (std::size_t k = 1; k < strand.size(); ++k) {
        const vec3 edge = strand[k] - strand[k - 1];
        const float share = glm::dot(point - strand[k - 1], edge) / (glm::dot(edge, edge) + 1e-20f);
        least = std::min(least, glm::distance(point, strand[k - 1] + glm::clamp(share, 0.0f, 1.0f) * edge));
    }
    return least;
}

double shareThrough(const Strands& strands, vec3 point, float radius) {
    return meanOver(strands, [&](auto strand) { return distanceTo(strand, point) < radius; });
}

/// Where a strand last comes down through a height, as X and Z.
vec2 crossingAt(std::span<const vec3> strand, float height) {
    for (std::size_t k = strand.size() - 1; k > 0; --k) {
        if (strand[k].y <= height && strand[k - 1].y > height) {
            const vec3 point =
                glm::mix(strand[k], strand[k - 1], (height - strand[k].y) / (strand[k - 1].y - strand[k].y));
            return {point.x, point.z};
        }
    }
    return vec2(std::numeric_limits<float>::quiet_NaN());
}

using Course = std::vector<vec2>;

/// Sorts courses into `count` groups, around the courses that differ most from each other.
std::vector<std::vector<Course>> grouped(const std::vector<Course>& courses, std::size_t count) {
    const auto apart = [](const Course& a, const Course& b) {
        return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0f, std::plus(),
                                     [](vec2 p, vec2 q) { return glm::distance(p, q); });
    };
    std::vector<Course> leaders{courses.front()};
    const auto nearestLeader = [&](const Course& course) {
        return std::ranges::min_element(leaders, {},
                                        [&](const Course& other) { return apart(course, other); });
    };
    while (leaders.size() < count)
        leaders.push_back(std::ranges::max(
            courses, {}, [&](const Course& course) { return apart(course, *nearestLeader(course)); }));
    std::vector<std::vector<Course>> groups(count);
    for (const Course& course : courses)
        groups[std::size_t(nearestLeader(course) - leaders.begin())].push_back(course);
    return groups;
}

/// The widest gap between two groups at one of their stations, along any direction. Negative if they overlap.
float gapBetween(const std::vector<Course>& a, const std::vector<Course>& b, std::size_t station) {
    float widest = -1;
    for (int degrees = 0; degrees < 360; degrees += 3) {
        const vec2 direction(std::cos(glm::radians(float(degrees))), std::sin(glm::radians(float(degrees))));
        const auto along = [&](const Course& course) { return glm::dot(course[station], direction); };
        widest =
            std::max(widest, along(std::ranges::min(b, {}, along)) - along(std::ranges::max(a, {}, along)));
    }
    return widest;
}

/// The number of groups into which the points fall, if those within `reach` of each other are joined.
std::size_t clustersOf(std::vector<vec3> points, float reach, std::size_t fewestPoints = 1) {
    std::size_t count = 0;
    while (!points.empty()) {
        const std::size_t before = points.size();
        for (std::vector<vec3> open{points.back()}; !open.empty();) {
            const vec3 next = open.back();
            open.pop_back();
            const auto near = std::ranges::partition(
                points, [&](vec3 point) { return glm::distance(point, next) > reach; });
            open.insert(open.end(), near.begin(), near.end());
            points.erase(near.begin(), near.end());
        }
        count += before - points.size() >= fewestPoints ? 1 : 0;
    }
    return count;
}

} // namespace

class TiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTailPassesThroughItsBandAndHangs() {
        PlainHair hair;
        hair.tie(atBehindHead);
        const Strands strands = hair.strands();
        QCOMPARE(shareThrough(strands, behindHead, 0.02f), 1.0);
        COIF_NEAR(meanOver(strands, lengthOf), 0.5, 0.02);
        QCOMPARE_LT(meanOver(strands, [](auto strand) { return strand.back().y; }), behindHead.y - 0.2);

        const GrownGroom grown = hair.grown();
        const Mesh& band = *grown.geometry->ties.at(0).band;
        const vec3 middle = band.bounds.centre();
        float inside = 1;
        for (const vec3 vertex : band.positions)
            inside = std::min(inside, glm::distance(vertex, middle));
        QCOMPARE_LT(inside, 0.016f);
        QCOMPARE_GT(shareThrough(strands, middle, inside), 0.97);

        hair.change("tie_update", R"("band": false)");
        QVERIFY(!hair.grown().geometry->ties.at(0).band);
    }

    void thePonytailAndBraidFieldsAreATie() {
        for (const auto& [field, style] : {std::pair("ponytail", "tail"), {"braid", "braid"}}) {
            PlainHair byField(inQuotes(field) + R"(: true, "tieSlack": 0.5, "segments": 128, "volume": 0.2)");
            PlainHair byTie(R"("segments": 128, "volume": 0.2)");
            byTie.tie(R"("style": )" + inQuotes(style));
            const auto tipHeight = [](auto strand) { return strand.back().y; };
            COIF_NEAR(meanOver(byField.strands(), tipHeight), meanOver(byTie.strands(), tipHeight), 0.001);
            const GrownGroom a = byField.grown();
            const GrownGroom b = byTie.grown();
            QVERIFY(a.geometry->ties.at(0).band->positions == b.geometry->ties.at(0).band->positions);
        }
    }

    void twoTiesShareTheHairAndOneMovesAlone() {
        PlainHair hair;
        hair.tie(R"("name": "Left", "points": [[0.09, 0.37, -0.07]], "mirror": true)");
        const auto sideOf = [&](float sign) {
            return rootedWhere(hair.strands(), [=](vec3 root) { return sign * root.x > 0.008f; });
        };
        QCOMPARE(shareThrough(sideOf(1), {0.09f, 0.37f, -0.07f}, 0.02f), 1.0);
        QCOMPARE(shareThrough(sideOf(-1), {-0.09f, 0.37f, -0.07f}, 0.02f), 1.0);

        const Strands right = sideOf(-1);
        hair.change("tie_update", R"("name": "Left", "points": [[0.05, 0.48, -0.04]])");
        QCOMPARE(shareThrough(sideOf(1), {0.05f, 0.48f, -0.04f}, 0.02f), 1.0);
        QVERIFY(sideOf(-1).points == right.points);
    }

    void onlyTheSectionIsGatheredAndNothingBlendsAcrossItsEdge() {
        PlainHair hair;
        const Strands loose = hair.strands();
        hair.change("map_create", R"("name": "Top", "section": true)");
        hair.change("map_paint", R"("map": "Top", "points": [[0, 0.465, 0]], "radius": 0.06, "value": 1)");
        hair.tie(R"("section": "Top", "points": [[0, 0.52, 0]])");
        const Strands tied = hair.strands();
        QCOMPARE(tied.count(), loose.count());
        std::size_t gathered = 0;
        for (std::size_t i = 0; i < tied.count(); ++i) {
            const float fromTie = distanceTo(tied.strand(i), {0, 0.52f, 0});
            const float fromMiddle = glm::distance(tied.strand(i)[0], vec3(0, 0.465f, 0));
            QVERIFY(fromTie < 0.012f || fromTie > 0.035f);
            QVERIFY(fromMiddle > 0.025f || fromTie < 0.012f);
            QVERIFY(fromMiddle < 0.06f || fromTie > 0.035f);
            gathered += fromTie < 0.012f ? 1 : 0;
        }
        QCOMPARE_GT(gathered, 100u);

        hair.change("tie_delete", R"("name": "Tie")");
        QCOMPARE(shareThrough(hair.strands(), {0, 0.52f, 0}, 0.02f), 0.0);
    }

    void aBunWindsRoundItsTie() {
        PlainHair hair;
        hair.tie(R"("style": "bun", )" + atBehindHead);
        const Strands strands = hair.strands();
        QCOMPARE(
            meanOver(strands, [](auto strand) { return glm::distance(strand.back(), behindHead) < 0.05f; }),
            1.0);
        const double turns = meanOver(strands, [](auto strand) {
            float angle = 0;
            for (std::size_t k = 1; k < strand.size(); ++k) {
                const vec2 a(strand[k - 1] - behindHead);
                const vec2 b(strand[k] - behindHead);
                angle += std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b));
            }
            return angle / (2 * pi);
        });
        QCOMPARE_GT(std::abs(turns), 1.3);
    }

    void wovenBundlesCrossAndNeverPassThroughEachOther_data() {
        QTest::addColumn<QString>("style");
        QTest::addColumn<int>("bundles");
        QTest::newRow("braid") << "braid" << 3;
        QTest::newRow("twist") << "twist" << 2;
    }
    void wovenBundlesCrossAndNeverPassThroughEachOther() {
        QFETCH(QString, style);
        QFETCH(int, bundles);
        PlainHair hair(R"("strands": 900, "length": 0.8)");
        hair.tie(R"("points": [[0, 0.4, -0.13], [0, 0.36, -0.2], [0, 0.28, -0.22], [0, 0.15, -0.22],
                               [0, -0.1, -0.22]], "style": )" +
                 inQuotes(style));
        const Strands strands = hair.strands();
        constexpr std::size_t stations = 90;
        std::vector<Course> courses(strands.count());
        for (std::size_t i = 0; i < strands.count(); ++i) {
            for (std::size_t station = 0; station < stations; ++station)
                courses[i].push_back(crossingAt(strands.strand(i), 0.2f - 0.002f * float(station)));
            QVERIFY(std::ranges::all_of(
                courses[i], [](vec2 place) { return glm::distance(place, vec2(0, -0.22f)) < 0.03f; }));
        }
        const auto groups = grouped(courses, std::size_t(bundles));
        for (std::size_t a = 0; a < groups.size(); ++a) {
            COIF_NEAR(double(groups[a].size()) / double(courses.size()), 1.0 / bundles, 0.06);
            const auto& other = groups[(a + 1) % groups.size()];
            int crossings = 0;
            for (std::size_t station = 1; station < stations; ++station) {
                // They may touch, to within half the width of a fibre.
                QCOMPARE_GT(gapBetween(groups[a], other, station), -0.00004f);
                const auto isLeftAt = [&](std::size_t at) { return groups[a][0][at].x < other[0][at].x; };
                crossings += isLeftAt(station) != isLeftAt(station - 1) ? 1 : 0;
            }
            QCOMPARE_GE(crossings, 3);
        }
    }

    void cornrowsLieOnTheScalpInTheirNumber() {
        for (const int rows : {3, 4, 6}) {
            PlainHair hair(R"("strands": 1500, "length": 0.3, "volume": 0.05)");
            hair.tie(R"("style": "cornrow", "slack": 0, "divide": )" + QString::number(rows));
            // Hair from the front has joined its row by the time that it passes the ears.
            const Strands front = rootedWhere(hair.strands(), [](vec3 root) { return root.z > 0.035f; });
            std::vector<vec3> crossings;
            std::ranges::copy_if(front.points, std::back_inserter(crossings), [](vec3 point) {
                return point.z < 0 && point.z > -0.02f && point.y > 0.33f;
            });
            // A few hairs from the sideburns are still on their way.
            QCOMPARE(clustersOf(crossings, 0.007f, crossings.size() / 50), std::size_t(rows));
            const auto surface = hair.grown().geometry->surface;
            for (const vec3 point : crossings)
                QCOMPARE_LT(glm::distance(point, surface->tree().closest(point).value().position), 0.022f);
        }
    }

    void eachBoxMakesOneLock() {
        for (const char* style : {"braid", "twist", "loc"}) {
            PlainHair hair(R"("strands": 1200, "length": 0.15, "gravity": 0, "directionBlend": 0)");
            hair.tie(R"("divide": 14, "style": )" + inQuotes(style));
            const Strands strands = hair.strands();
            std::vector<vec3> middles;
            middles.reserve(strands.count());
            for (std::size_t i = 0; i < strands.count(); ++i)
                middles.push_back(strands.strand(i)[strands.strand(i).size() / 2]);
            QCOMPARE(clustersOf(middles, 0.012f), 14u);
        }
    }

    void wispsEscapeAndModifiersAct() {
        PlainHair hair(R"("strands": 20000, "segments": 32)");
        hair.change("tie_create", R"("wisps": 1, )" + atBehindHead);
        const double gathered = shareThrough(hair.strands(), behindHead, 0.025f);
        QVERIFY(gathered > 0.95 && gathered < 0.999);

        const double before = meanOver(hair.strands(), lengthOf);
        hair.change("modifier_add", R"("type": "cut", "fields": {"per": "strand", "amount": 0.4})");
        COIF_NEAR(meanOver(hair.strands(), lengthOf) / before, 0.8, 0.08);
    }

    void tiedPresetsFitEveryHead_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("scale");
        for (const auto& [file, scale] : {std::pair("vitruvian_bust.obj", 1.0),
                                          {"makehuman_bust.obj", 0.1},
                                          {"LeePerrySmith.glb", 0.046},
                                          {"tressfx3_ponytail_head.obj", 0.0025}})
            QTest::newRow(file) << dataFile(QString("heads/") + file) << scale;
    }
    void tiedPresetsFitEveryHead() {
        QFETCH(QString, file);
        QFETCH(double, scale);
        COIF_REQUIRE_DATA(file);
        Groomed groomed(QString(R"("scale": %1, "mesh": )").arg(scale) + inQuotes(file), "");
        for (const char* preset :
             {"bun", "pigtails", "half_up", "french_braid", "cornrows", "box_braids", "locs"}) {
            onGroom(groomed, "groom_update", R"("fields": {"strands": 500}, "preset": )" + inQuotes(preset));
            const GrownGroom grown = groomed.grown();
            QVERIFY2(std::ranges::all_of(grown.geometry->ties, &PlacedTie::gathersHair), preset);
            // No hair lies under the skin of the head, or hangs before the middle of the face.
            const Surface& surface = *grown.geometry->surface;
            const Head& head = *surface.head();
            const double astray = meanOver(groomed.strands(), [&](std::span<const vec3> strand) {
                return double(std::ranges::count_if(
                           strand,
                           [&](vec3 exported) {
                               const vec3 point = grown.turn() * exported;
                               const vec3 place = (point - head.centre) / head.radii;
                               const TrianglePoint skin = surface.tree().closest(point).value();
                               const float height = glm::dot(
                                   point - skin.position, surface.normalAt(skin.triangle, skin.barycentric));
                               return (place.y > -0.3f && height < -0.001f) ||
                                      (place.z > 0.6f && std::abs(place.x) < 0.4f && place.y < 0 &&
                                       place.y > -1.5f);
                           })) /
                       double(strand.size());
            });
            QVERIFY2(astray < 0.005, qPrintable(QString("%1: %2").arg(preset).arg(astray)));
        }
    }

    void badTiesAreRefusedWithTheirCause() {
        PlainHair hair;
        COIF_REFUSED(hair.tie(R"("section": "Nowhere")"), "Nowhere");
        COIF_REFUSED(hair.tie(R"("points": [[0, 900, 0]])"), "near the head");
        COIF_REFUSED(hair.change("tie_delete", R"("name": "Knot")"), "Knot");
        hair.tie(R"("name": "Knot")");
        COIF_REFUSED(hair.tie(R"("name": "Knot")"), "Knot");
        QCOMPARE(hair.grown().fields.ties.size(), 1u);
    }
};

const Registration tiesTest(runHeadless<TiesTest>);
#include "ties_test.moc"
