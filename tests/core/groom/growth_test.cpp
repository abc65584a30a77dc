#include "core/groom/grown/geometry.h"
#include "core/io/strand_files.h"
#include "core/storage/project/presets.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <tbb/global_control.h>

using namespace coif;
using namespace coif::test;

namespace {

using Strand = std::span<const vec3>;

const QString uprightHair = R"("strands": 500, "lengthVariation": 0, "gravity": 0, "directionBlend": 0)";

vec3 meanTravel(const Strands& strands) {
    vec3 sum(0);
    for (std::size_t i = 0; i < strands.count(); ++i)
        sum += strands.strand(i).back() - strands.strand(i).front();
    return sum / float(strands.count());
}

/// Against the nearest vertex's tangent plane, which owes nothing to the distance grid.
double shareInsideSkin(const Strands& strands, const Mesh& mesh, float depth) {
    const NearestPoints vertices(mesh.positions);
    int inside = 0;
    for (const vec3 point : strands.points) {
        // Hair that hangs below the open end of a bust has no skin to be inside.
        if (point.y < mesh.bounds.min.y)
            continue;
        const uint32_t nearest = vertices.nearest(point);
        const vec3 offset = point - mesh.positions[nearest];
        inside += glm::dot(offset, mesh.normals[nearest]) < -std::max(depth, 0.7f * glm::length(offset));
    }
    return double(inside) / double(strands.points.size());
}

} // namespace

class GrowthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesAlongTheNormalInMetresWhateverTheScale() {
        Groomed groomed(R"("mesh": "sphere", "scale": [3, 3, -3])", uprightHair + R"(, "length": 0.1)");
        const Strands strands = groomed.strands();
        COIF_NEAR(meanOver(strands, [](Strand strand) { return glm::length(strand.front()); }), 1.5, 0.004);
        COIF_NEAR(meanOver(strands, [](Strand strand) { return glm::length(strand.back()); }), 1.6, 0.006);
        QCOMPARE(groomed.grown().guideCount(), std::size_t(std::lround(4 * std::sqrt(500))));
        COIF_NEAR(strands.widthsMm.front(), 0.08, 1e-6);
        COIF_NEAR(strands.widthsMm.back(), 0.03, 1e-6);

        groomed.set(R"("lengthMode": "relative")");
        COIF_NEAR(meanOver(groomed.strands(), lengthOf), 0.3, 0.01);
        COIF_NEAR(groomed.strands().widthsMm.front(), 0.24, 1e-4);
    }

    void variationOnlyShortens() {
        Groomed groomed(R"("mesh": "plane")", uprightHair);
        groomed.set(R"("lengthVariation": 0.4)");
        const Strands strands = groomed.strands();
        COIF_NEAR(meanOver(strands, lengthOf), 0.25 * 0.8, 0.005);
        QCOMPARE(
            meanOver(strands,
                     [](Strand strand) { return lengthOf(strand) > 0.2501f || lengthOf(strand) < 0.1499f; }),
            0.0);
    }

    void turnsWithTheCombAndDroopsTowardTheWorldsGround() {
        Groomed combed(R"("mesh": "plane")", uprightHair);
        combed.set(R"("direction": [1, 1, 0], "directionBlend": 0.5)");
        // Half way between the normal and the comb is 45°.
        const Strands strands = combed.strands();
        COIF_NEAR(meanOver(strands, [](Strand strand) { return glm::normalize(strand[14] - strand[13]).x; }),
                  std::sqrt(0.5), 0.05);

        // Rolled a quarter turn, the entity has the ground toward its own -X.
        Groomed rolled(ball + R"(, "rotation": [0, 0, 90])", uprightHair);
        rolled.set(R"("gravity": 1)");
        const vec3 travel = meanTravel(rolled.strands());
        QCOMPARE_LT(travel.x, -0.19f);
        COIF_NEAR(travel.y, 0, 0.02);
    }

    void curlsTakeUpLengthAndHaveTheirRadius() {
        Groomed groomed(R"("mesh": "plane")",
                        uprightHair +
                            R"(, "length": 0.5, "segments": 200, "curlRadius": 0.01, "curlFrequency": 20)");
        const Strands strands = groomed.strands();
        COIF_NEAR(meanOver(strands, lengthOf), 0.5, 0.01);
        // A helix rises 1 / sqrt(1 + (2 pi r f)^2) for each metre of its fibre.
        COIF_NEAR(meanOver(strands,
                           [](Strand strand) {
                               return (strand[200].y - strand[100].y) / lengthOf(strand.subspan(100));
                           }),
                  1 / std::hypot(1, 2 * pi * 0.01 * 20), 0.005);
        COIF_NEAR(meanOver(strands,
                           [](Strand strand) {
                               return glm::length((strand.back() - strand.front()) * vec3(1, 0, 1));
                           }),
                  0.01, 0.0005);
        QVERIFY(groomed.grown().warnings.isEmpty());
        groomed.set(R"("segments": 12)");
        QVERIFY(groomed.grown().warnings.join(' ').contains("segments"));

        groomed.set(R"("segments": 200, "curlRadius": 0, "wave": 0.02)");
        COIF_NEAR(meanOver(groomed.strands(), lengthOf), 0.5, 0.015);
    }

    void aClumpCurlsAsOneRinglet() {
        Groomed groomed(
            R"("mesh": "plane", "scale": 0.05)",
            uprightHair +
                R"(, "segments": 60, "curlRadius": 0.02, "curlFrequency": 10, "clumps": 1, "clumpStrength": 1)");
        // Strands in phase swing the same way at the same height; otherwise their swings cancel.
        const auto coherence = [&] {
            const Strands strands = groomed.strands();
            const auto swing = [](Strand strand) {
                const auto at = [&](float height) {
                    return *std::ranges::find_if(strand, [&](vec3 p) { return p.y > height; });
                };
                return (at(0.15f) - at(0.11f)) * vec3(1, 0, 1);
            };
            const auto across = [&](int axis) {
                return meanOver(strands, [&](Strand strand) { return swing(strand)[axis]; });
            };
            const double each = meanOver(strands, [&](Strand strand) { return glm::length(swing(strand)); });
            return std::hypot(across(0), across(2)) / each;
        };
        QCOMPARE_GT(coherence(), 0.8);
        groomed.set(R"("clumps": 0)");
        QCOMPARE_LT(coherence(), 0.15);
    }

    void aDistantClumpStretchesNoStrand() {
        Groomed groomed(R"("mesh": "sphere")",
                        uprightHair + R"(, "length": 0.02, "clumps": 50, "clumpStrength": 1)");
        QCOMPARE(meanOver(groomed.strands(), [](Strand strand) { return lengthOf(strand) > 0.0215f; }), 0.0);
    }

    void absurdSizesAreRefusedOrWarnedOf() {
        Groomed vast(R"("mesh": "sphere", "scale": 1000000)", R"("lengthMode": "relative", "length": 100)");
        COIF_REFUSED(vast.grown(), "km from its origin");
        Groomed giant(R"("mesh": "bust", "scale": 100)", R"("strands": 300)", "hair_straight");
        QVERIFY(giant.grown().warnings.join(' ').contains("scale the entity"));
        QCOMPARE(meanOver(giant.strands(), [](Strand strand) { return lengthOf(strand) > 0.7f; }), 0.0);
    }

    void staysOutsideTheMeshAndInsideItsBounds() {
        QRandomGenerator random(11);
        Groomed groomed(ball, R"("strands": 300, "segments": 30, "curlFrequency": 15)");
        for (int round = 0; round < 20; ++round) {
            const auto any = [&](double most) { return QString::number(random.bounded(most)); };
            groomed.set(R"("gravity": )" + any(1) + R"(, "directionBlend": )" + any(1) + R"(, "length": 0.)" +
                        QString::number(random.bounded(10, 60)) + R"(, "curlRadius": )" + any(0.01) +
                        R"(, "wave": )" + any(0.015) + R"(, "frizz": )" + any(0.005) + R"(, "clumps": )" +
                        QString::number(random.bounded(60)) + R"(, "ponytail": )" +
                        (round % 4 ? "false" : "true"));
            const Bounds bounds = groomed.grown().bounds().expanded(1e-5f);
            for (const vec3 point : groomed.strands().points) {
                QCOMPARE_GT(glm::length(point), ballRadius - 0.001f);
                QVERIFY(glm::clamp(point, bounds.min, bounds.max) == point);
            }
        }
    }

    void drapesOverColliders_data() {
        QTest::addColumn<QString>("collider");
        QTest::newRow("plane") << R"("mesh": "plane", "scale": 2, "position": [0, -0.15, 0])";
        QTest::newRow("sphere") << R"("mesh": "sphere", "scale": 80, "position": [0, -40.15, 0])";
        QTest::newRow("mesh") << R"("mesh": "cube", "scale": [1, 0.2, 1], "position": [0, -0.25, 0])";
        QTest::newRow("vast mesh") << R"("mesh": "cube", "scale": [50, 0.2, 50], "position": [0, -0.25, 0])";
    }

    void drapesOverColliders() {
        QFETCH(QString, collider);
        Groomed groomed(ball, R"("strands": 500, "gravity": 0.9, "length": 0.35, "maskAngle": 100)");
        const auto lowest = [&] { return std::ranges::min(groomed.strands().points, {}, &vec3::y).y; };
        QCOMPARE_LT(lowest(), -0.25f);
        edit(groomed.session, "entity_create", R"({"name": "Table", )" + collider + "}");
        groomed.set(R"("colliders": "Table")");
        COIF_NEAR(lowest(), -0.147, 0.006);
        groomed.set(R"("lengthVariation": 0, "segments": 30, "gravity": 1)");
        const Strands strands = groomed.strands();
        COIF_NEAR(meanOver(strands, lengthOf), 0.35, 0.015);
        QVERIFY(
            std::ranges::all_of(strands.points, [](vec3 p) { return glm::length(p) > ballRadius - 0.001f; }));
    }

    void aPonytailPassesThroughItsTie() {
        Groomed groomed(R"("mesh": "bust")",
                        R"("strands": 2000, "segments": 100, "ponytailPosition": [0, 0.36, -0.09])",
                        "hair_ponytail");
        // Baby hairs escape the tie, as do the young hairs and flyaways, which are a small share of all.
        groomed.set(R"("babyHairs": 0)");
        for (const Modifier& modifier : findPreset("hair_ponytail").fields.modifiers) {
            if (modifier.get("share") < 0.5f)
                edit(groomed.session, "modifier_delete",
                     R"({"entity": "A", "modifier": )" + inQuotes(modifier.name) + "}");
        }
        const Strands strands = groomed.strands();
        const auto missesTie = [](Strand strand) {
            return std::ranges::none_of(
                strand, [](vec3 p) { return glm::distance(p, vec3(0, 0.36f, -0.09f)) < 0.02f; });
        };
        QCOMPARE(meanOver(strands, missesTie), 0.0);
        QCOMPARE_LT(meanOver(strands, [](Strand strand) { return strand.back().y; }), 0.2);
    }

    void headPresetsKeepClearOfSkinAndFace_data() {
        QTest::addColumn<QString>("entity");
        QTest::newRow("bust") << R"("mesh": "bust")";
        for (const auto& [file, scale] :
             {std::pair{"makehuman_bust.obj", "0.1"}, {"LeePerrySmith.glb", "0.046"}, {"sintel.obj", "1"}}) {
            const QString path = dataFile(QString("heads/") + file);
            QTest::newRow(file) << (path.isEmpty()
                                        ? path
                                        : R"("mesh": )" + inQuotes(path) + R"(, "scale": )" + scale);
        }
    }

    void headPresetsKeepClearOfSkinAndFace() {
        QFETCH(QString, entity);
        COIF_REQUIRE_DATA(entity);
        Groomed groomed(entity, "");
        for (const Preset& preset : loadPresets().presets) {
            if (preset.category != PresetCategory::Hair)
                continue;
            edit(groomed.session, "groom_update",
                 R"({"entity": "A", "fields": {"strands": 2000, "guides": 1000}, "preset": )" +
                     inQuotes(preset.name) + "}");
            const GrownGroom grown = groomed.grown();
            QCOMPARE(grown.warnings, QStringList());
            const Surface& surface = grown.geometry->mask->surface();
            const Strands strands = groomed.strands();
            QVERIFY2(shareInsideSkin(strands, surface.mesh(), 0.001f) < 0.0005, qPrintable(preset.name));

            const Head& head = *surface.head();
            const auto beforeFace = [&](vec3 point) {
                const vec3 place = (point - head.centre) / head.radii;
                return std::abs(place.x) < 0.55f && place.y < 0 && point.y > head.chinHeight &&
                       place.z > 0.5f;
            };
            QVERIFY2(std::ranges::none_of(strands.points, beforeFace), qPrintable(preset.name));
        }
    }

    void givesTheSameBytesOnAnyNumberOfThreads() {
        const auto grow = [](int threads) {
            const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
            return Groomed(R"("mesh": "bust")", R"("strands": 5000)", "hair_wavy").strands().points;
        };
        QVERIFY(grow(1) == grow(8));
    }

    void redoesOnlyTheStagesThatAnEditTouches() {
        Groomed groomed(ball, R"("strands": 500, "guides": 50)");
        auto before = groomed.grown().geometry;
        // Which of the grid, the roots, the guides and the binding are new.
        const auto redone = [&] {
            const auto now = groomed.grown().geometry;
            const auto was = std::exchange(before, now);
            return QString(was->obstacles != now->obstacles ? "o" : "") +
                   (was->roots != now->roots ? "r" : "") + (was->guides != now->guides ? "g" : "") +
                   (was->binding != now->binding ? "b" : "");
        };
        const std::vector<std::pair<QString, QString>> edits{
            {R"("melanin": 0.9, "stiffness": 0.1, "curlRadius": 0.01, "frizz": 0.01, "clumpStrength": 1)",
             ""},
            {R"("clumps": 9)", "b"},
            {R"("length": 0.1)", "gb"},
            {R"("strands": 900)", "rb"},
            {R"("maskAngle": 90)", "rgb"}};
        for (const auto& [fields, stages] : edits) {
            groomed.set(fields);
            QCOMPARE(redone(), stages);
        }
        const std::vector<std::pair<QString, QString>> moves{
            {R"("position": [1, 2, 3])", ""}, {R"("rotation": [30, 0, 0])", "gb"}, {R"("scale": 2)", "orgb"}};
        for (const auto& [transform, stages] : moves) {
            edit(groomed.session, "entity_update",
                 R"({"entity": "A", "components": {"transform": {)" + transform + "}}}");
            QCOMPARE(redone(), stages);
        }
    }

    void aCancelledGrowthStops() {
        Groomed groomed(ball, "");
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 groomed.session.grower().scene(groomed.session.document(), progress));
        QCOMPARE(groomed.grown().strandCount(), 20000u);
    }

    void importedStrandsKeepTheirShape() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.hair");
        Strands original =
            Groomed(ball, R"("strands": 30000, "segments": 3, "frizz": 0.01, "widthRoot": 0.5)").strands();
        writeStrands(path, original, Progress());

        Groomed groomed(R"("scale": 1)", R"("source": )" + inQuotes(path));
        QVERIFY(groomed.strands().points == original.points);
        COIF_NEAR(groomed.strands().widthsMm[0], 0.5, 1e-5);
        groomed.set(R"("strands": 100, "widthRoot": 0.2, "importScale": 2, "importZUp": true)");
        const Strands changed = groomed.strands();
        QCOMPARE(changed.count(), 100u);
        COIF_NEAR(changed.widthsMm[0], 0.2, 1e-5);
        const vec3 p = changed.points[2];
        QVERIFY(std::ranges::count(original.points, 0.5f * vec3(p.x, -p.z, p.y)) == 1);

        // The file is read again once it has changed.
        writeStrands(path, gathered(original, evenIndices(original.count(), 7)), Progress());
        QCOMPARE(groomed.grown().strandCount(), 7u);
    }
};

const Registration growthTest(runHeadless<GrowthTest>);
#include "growth_test.moc"
