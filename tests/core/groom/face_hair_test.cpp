#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <algorithm>
#include <tuple>

using namespace coif;
using namespace coif::test;

namespace {

/// The share of the strands' points, after their roots, that are more than 0.1 mm under the skin.
double buriedShareOf(Groomed& groomed) {
    const GrownGroom grown = groomed.grown();
    const Surface& surface = *grown.geometry->surface;
    const Strands strands = groomed.strands();
    return meanOver(strands, [&](std::span<const vec3> strand) {
        const auto buried = std::ranges::count_if(strand.subspan(1), [&](vec3 exported) {
            const vec3 point = grown.turn() * exported;
            const TrianglePoint skin = surface.tree().closest(point).value();
            return glm::dot(point - skin.position, surface.normalAt(skin.triangle, skin.barycentric)) <
                   -1e-4f;
        });
        return double(buried) / double(strand.size() - 1);
    });
}

} // namespace

class FaceHairTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hairKeepsToItsPlaceOnTheBust() {
        // The places below are those that the bust is modelled with, in millimetres from this point.
        constexpr vec3 origin(0, 0.34f, 0.025f);
        Groomed groomed(R"("mesh": "bust")", "", "eyebrows");
        const auto countNear = [&](vec3 millimetres, float radius) {
            return rootedNear(groomed.strands(), origin + 0.001f * millimetres, 0.001f * radius).count();
        };
        const Strands brows = groomed.strands();
        COIF_NEAR(meanOver(brows, [](auto strand) { return strand[0].y; }) - origin.y, 0.016, 0.005);
        const auto riseBetween = [&](float from, float to) {
            const vec3 chord =
                meanChord(rootedWhere(brows, [=](vec3 root) { return -root.x > from && -root.x < to; }));
            return glm::degrees(std::atan2(chord.y, -chord.x));
        };
        COIF_NEAR(riseBetween(0, 0.021f), 37, 14);
        COIF_NEAR(riseBetween(0.021f, 0.033f), 10, 14);
        COIF_NEAR(riseBetween(0.046f, 0.1f), -27, 14);

        const vec3 upperLip(8, -50, 97);
        const vec3 chin(0, -95, 93);
        const vec3 cheekbone(45, -25, 78);
        for (const auto& [region, onLip, onChin, onCheekbone] : {std::tuple("beard", true, true, false),
                                                                 {"moustache", true, false, false},
                                                                 {"fuzz", true, true, true}}) {
            groomed.set(R"("strands": 20000, "segments": 1, "guides": 50, "headRegion": )" +
                        inQuotes(region));
            QCOMPARE(countNear(upperLip, 6) > 0, onLip);
            QCOMPARE(countNear(chin, 8) > 0, onChin);
            QCOMPARE(countNear(cheekbone, 8) > 0, onCheekbone);
            QCOMPARE(countNear({0, -64, 97}, 6), 0);   // the lips
            QCOMPARE(countNear({32, -2, 84}, 8), 0);   // an eye
            QCOMPARE(countNear({78, -15, -10}, 8), 0); // an ear
        }
    }

    void everyHeadIsCoveredWithoutHoles_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("scale");
        for (const auto& [file, scale] : {std::pair("vitruvian_bust.obj", 1.0),
                                          {"makehuman_bust.obj", 0.1},
                                          {"LeePerrySmith.glb", 0.046},
                                          {"sintel.obj", 1.0},
                                          {"tressfx3_ponytail_head.obj", 0.0025}})
            QTest::newRow(file) << dataFile(QString("heads/") + file) << scale;
    }

    void everyHeadIsCoveredWithoutHoles() {
        QFETCH(QString, file);
        QFETCH(double, scale);
        COIF_REQUIRE_DATA(file);
        Groomed groomed(QString(R"("scale": %1, "mesh": )").arg(scale) + inQuotes(file), "", "eyebrows");
        QCOMPARE_LT(buriedShareOf(groomed), 0.02);
        const Strands brows = groomed.strands();
        QCOMPARE(brows.count(), 1500);
        // Seen from the front, neither brow has a gap between its sparse ends.
        const float middle = float(meanOver(brows, [](auto strand) { return strand[0].x; }));
        for (const float side : {-1.0f, 1.0f}) {
            const Strands brow = rootedWhere(brows, [=](vec3 root) { return side * (root.x - middle) > 0; });
            std::vector<float> across(brow.count());
            for (std::size_t i = 0; i < across.size(); ++i)
                across[i] = brow.strand(i)[0].x;
            std::ranges::sort(across);
            QCOMPARE_GT(across.size(), 600);
            COIF_NEAR(across.back() - across.front(), 0.047, 0.012);
            for (std::size_t i = 10; i + 10 < across.size(); ++i)
                QCOMPARE_LT(across[i] - across[i - 1], 0.001f);
        }

        onGroom(groomed, "groom_update", R"("preset": "beard", "fields": {"strands": 3000, "guides": 600})");
        QCOMPARE_LT(buriedShareOf(groomed), 0.03);
        // Eyeballs, teeth and clothes are pieces of their own.
        const auto geometry = groomed.grown().geometry;
        const std::vector<Root> roots = geometry->roots->flattened();
        const Adjacency& adjacency = geometry->surface->adjacency();
        for (const Root& root : roots)
            QCOMPARE(adjacency.shell(root.triangle), adjacency.shell(roots[0].triangle));
    }

    void lashesLineBothEyes_data() { everyHeadIsCoveredWithoutHoles_data(); }
    void lashesLineBothEyes() {
        QFETCH(QString, file);
        QFETCH(double, scale);
        COIF_REQUIRE_DATA(file);
        Groomed groomed(QString(R"("scale": %1, "mesh": )").arg(scale) + inQuotes(file), "", "eyebrows");
        const auto rootHeight = [](auto strand) { return strand[0].y; };
        const double brows = meanOver(groomed.strands(), rootHeight);
        onGroom(groomed, "groom_update", R"("preset": "lashes")");
        QCOMPARE_LT(buriedShareOf(groomed), 0.05);
        const Strands lashes = groomed.strands();
        COIF_NEAR(brows - meanOver(lashes, rootHeight), 0.02, 0.01);
        // An adult's eyes are about 63 mm apart, and each has lashes along about 23 mm.
        const float middle = float(meanOver(lashes, [](auto strand) { return strand[0].x; }));
        for (const float side : {-1.0f, 1.0f}) {
            const Strands eye = rootedWhere(lashes, [=](vec3 root) { return side * (root.x - middle) > 0; });
            Bounds roots;
            for (std::size_t i = 0; i < eye.count(); ++i)
                roots.add(eye.strand(i)[0]);
            COIF_NEAR(std::abs(roots.centre().x - middle), 0.0315, 0.009);
            COIF_NEAR(roots.size().x, 0.023, 0.008);
            QCOMPARE_LT(roots.size().y, 0.022f);
        }
    }

    void combingThatLiesFlatStaysAboveTheSkin() {
        const QString file = dataFile("heads/vitruvian_bust.obj");
        COIF_REQUIRE_DATA(file);
        // Brows that were painted and combed on the built-in bust.
        Groomed groomed(R"("mesh": "bust")", "");
        groomed.session.open(sourceFile("tests/core/saved_work/faces/eyebrows.coif"));
        run(groomed.session, "entity_update", R"({"entity": "Head", "name": "A"})");
        onGroom(groomed, "entity_update", R"("components": {"mesh": {"source": )" + inQuotes(file) + "}}");
        QCOMPARE_LT(buriedShareOf(groomed), 0.02);
    }
};

const Registration faceHairTest(runHeadless<FaceHairTest>);
#include "face_hair_test.moc"
