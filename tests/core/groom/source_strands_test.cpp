#include "core/groom/curves/strand_set.h"
#include "core/groom/grown/geometry.h"
#include "core/io/strand_files.h"
#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <algorithm>
#include <random>

using namespace coif;
using namespace coif::test;

namespace {

const QString sparseHair = R"("strands": 300, "segments": 4, "length": 0.03, "gravity": 0)";

float furthestApart(const Strands& one, const Strands& other) {
    float furthest = one.offsets == other.offsets ? 0 : 1e9f;
    for (std::size_t i = 0; i < std::min(one.points.size(), other.points.size()); ++i)
        furthest = std::max(furthest, glm::distance(one.points[i], other.points[i]));
    return furthest;
}

} // namespace

/// How the strands of a file land on a mesh.
class SourceStrandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString sourceOf(const Strands& strands) {
        const QString path = m_folder.filePath(QString::number(++m_files) + ".hair");
        writeStrands(path, strands, {});
        return R"("source": )" + inQuotes(path);
    }
    QString patch() const {
        return R"("mesh": )" +
               inQuotes(written(m_folder.filePath("patch.obj"),
                                "v -.1 0 -.1\nv -.1 0 .1\nv .1 0 .1\nv .1 0 -.1\nf 1 2 3 4\n"));
    }

    int m_files = 0;

private Q_SLOTS:
    void anExportComesBackInPlace_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("options");
        QTest::newRow("a tenth") << R"("mesh": "sphere", "scale": 0.1)" << "";
        QTest::newRow("nearly 1") << R"("mesh": "sphere", "scale": 1.01)" << "";
        QTest::newRow("flat") << R"("mesh": "plane", "scale": 0.1)" << "";
        QTest::newRow("flat, cm") << R"("mesh": "plane", "scale": 0.3)" << R"(, "units": "cm")";
        QTest::newRow("uneven") << R"("mesh": "sphere", "scale": [0.1, 0.3, -0.2])" << "";
        QTest::newRow("inches, Z up")
            << R"("mesh": "capsule", "scale": 0.37)" << R"(, "units": "in", "upAxis": "z")";
        QTest::newRow("the mesh's unit") << R"("mesh": "capsule", "scale": 0.25)" << R"(, "scale": 4)";
        QTest::newRow("a hundredth of it") << R"("mesh": "capsule", "scale": 0.25)" << R"(, "scale": 400)";
    }
    void anExportComesBackInPlace() {
        QFETCH(const QString, entity);
        QFETCH(const QString, options);
        const QString path = inQuotes(m_folder.filePath("export.hair"));
        Groomed grown(entity, sparseHair + R"(, "density": 1)");
        run(grown.session, "groom_export", R"({"entity": "A", "path": )" + path + options + "}");
        Groomed back(entity, R"("source": )" + path);
        QCOMPARE(back.grown().warnings, QStringList());
        COIF_NEAR(furthestApart(back.strands(), grown.strands()), 0, 1e-6);
        COIF_NEAR(back.strands().widthsMm[0], grown.strands().widthsMm[0], 1e-6);
    }

    void whatIsSetByHandStays() {
        const Strands strands = Groomed(ball, sparseHair).strands();
        Groomed back(ball, sourceOf(strands));
        COIF_NEAR(furthestApart(back.strands(), strands), 0, 1e-6);
        for (const QString field : {R"("importScale": )", R"("importZUp": )"}) {
            back.set(field + (field.contains("Scale") ? "1" : "false"));
            COIF_NEAR(glm::length(back.strands().points[0]), 0.2 * ballRadius, 1e-3);
            QVERIFY(back.grown().warnings.join("").contains("cm off the mesh. Check importScale"));
            back.set(field + "null");
            COIF_NEAR(furthestApart(back.strands(), strands), 0, 1e-6);
        }
    }

    void strandsThatFitNowhereStayAndGiveTheirDistance() {
        const Strands strands{{0, 2, 4},
                              {{0, 2.5f, 0.05f}, {0, 2.6f, 0.05f}, {0.05f, 2.5f, 0}, {0.05f, 2.4f, 0.1f}}};
        Groomed groomed(patch(), sourceOf(strands));
        QVERIFY(groomed.strands().points == strands.points);
        const QString warnings = groomed.grown().warnings.join("");
        QVERIFY2(warnings.contains("2.5 m off"), qPrintable(warnings));
    }

    void tipFirstStrandsAreTurnedRound_data() {
        QTest::addColumn<double>("share");
        for (const double share : {0.01, 0.5, 1.0})
            QTest::addRow("%g", share) << share;
    }
    void tipFirstStrandsAreTurnedRound() {
        QFETCH(const double, share);
        for (const QString& entity : {patch(), ball}) {
            const Strands strands = Groomed(entity, sparseHair).strands();
            Strands mixed = strands;
            std::mt19937 random(1);
            for (std::size_t i = 0; i < mixed.count(); ++i) {
                if (double(random() % 1000) >= 1000 * share)
                    continue;
                std::ranges::reverse(std::span(mixed.points).subspan(mixed.offsets[i], 5));
                std::ranges::reverse(std::span(mixed.widthsMm).subspan(mixed.offsets[i], 5));
            }
            QVERIFY(mixed.points != strands.points);
            const Strands back = Groomed(entity, sourceOf(mixed)).strands();
            COIF_NEAR(furthestApart(back, strands), 0, 1e-6);
            for (std::size_t i = 0; i < back.widthsMm.size(); ++i)
                COIF_NEAR(back.widthsMm[i], strands.widthsMm[i], 1e-6);
        }
    }

    void twoOfFourStrandsHangFromTheirTips() {
        const QString path = written(
            m_folder.filePath("reversed.obj"),
            "v -0.06 0 0\nv -0.06 0.1 0.064\nv -0.02 0.1 0.064\nv -0.02 0 0\n"
            "v 0.02 0 0\nv 0.02 0.1 0.064\nv 0.06 0.1 0.064\nv 0.06 0 0\nl 1 2\nl 3 4\nl 5 6\nl 7 8\n");
        Groomed groomed(patch(), R"("source": )" + inQuotes(path));
        const Strands strands = groomed.strands();
        QCOMPARE(strands.count(), 4);
        QCOMPARE(groomed.grown().warnings.filter("Turned round 2 strand").size(), 1);

        const QString exported = inQuotes(m_folder.filePath("turned.hair"));
        run(groomed.session, "groom_export", R"({"entity": "A", "path": )" + exported + "}");
        QCOMPARE(Groomed(patch(), R"("source": )" + exported).grown().warnings, QStringList());
        for (std::size_t i = 0; i < strands.count(); ++i)
            QVERIFY(strands.strand(i).front().y == 0 && strands.strand(i).back().y == 0.1f);
    }

    void flatHairWithSunkRootsIsNotTurnedRound() {
        const QString path = written(m_folder.filePath("brows.obj"),
                                     "v -0.06 -0.001 0\nv -0.05 0.0002 0\nv 0 -0.001 0\nv 0.01 0.0002 0\n"
                                     "v 0.06 -0.001 0\nv 0.07 0.0002 0\nl 1 2\nl 3 4\nl 5 6\n");
        const Strands strands = Groomed(patch(), R"("source": )" + inQuotes(path)).strands();
        QCOMPARE(strands.count(), 3);
        for (std::size_t i = 0; i < strands.count(); ++i)
            COIF_NEAR(strands.strand(i).front().y, -0.001, 1e-6);
    }

    void artistsGroomsStayAsTheyAre_data() {
        QTest::addColumn<QString>("head");
        QTest::newRow("strands/sintel_hair.16points.tfx") << "heads/sintel.obj";
        QTest::newRow("strands/vitruvian_eve.hair") << "heads/vitruvian_bust.obj";
        QTest::newRow("strands/vitruvian_slickedback.hair") << "heads/vitruvian_bust.obj";
    }
    void artistsGroomsStayAsTheyAre() {
        QFETCH(const QString, head);
        const QString path = dataFile(QTest::currentDataTag());
        COIF_REQUIRE_DATA(path);
        Groomed groomed(R"("mesh": )" + inQuotes(dataFile(head)), R"("source": )" + inQuotes(path));
        QCOMPARE(groomed.grown().warnings, QStringList());
        QVERIFY(groomed.strands().points == readStrands(path, {}).strands.points);
    }

    void guidesInRowsGrowOneScalp() {
        // Rows 2 cm apart, with a guide every 4 mm, over the middle of the patch.
        Strands guides;
        for (int row = -3; row <= 3; ++row) {
            for (int k = -15; k <= 15; ++k) {
                const vec3 root(0.02f * float(row), 0, 0.004f * float(k));
                guides.points.insert(guides.points.end(), {root, root + vec3(0, 0.02f, 0)});
                guides.offsets.push_back(uint32_t(guides.points.size()));
            }
        }
        const Strands grown =
            Groomed(patch(),
                    sourceOf(guides) + R"(, "sourceAsGuides": true, "strands": 20000, "segments": 1)")
                .strands();
        // Squares of 5 mm, on the rows and between them.
        std::array<int, 20 * 20> counts{};
        for (std::size_t i = 0; i < grown.count(); ++i) {
            const vec2 root(grown.strand(i)[0].x, grown.strand(i)[0].z);
            QCOMPARE_LT(std::max(std::abs(root.x), std::abs(root.y)), 0.07f);
            if (std::max(std::abs(root.x), std::abs(root.y)) < 0.05f)
                ++counts.at(std::size_t((root.x + 0.05f) / 0.00501f) * 20 +
                            std::size_t((root.y + 0.05f) / 0.00501f));
        }
        QCOMPARE_GT(std::ranges::min(counts), 0.6 * 20000 * std::pow(0.005 / 0.125, 2));
    }

    void aSingleGuideGrowsATuft() {
        const Strands guide{{0, 2}, {{0.03f, 0, 0}, {0.03f, 0.05f, 0}}};
        const Strands grown =
            Groomed(patch(), sourceOf(guide) + R"(, "sourceAsGuides": true, "strands": 100)").strands();
        QCOMPARE(grown.count(), 100);
        for (std::size_t i = 0; i < grown.count(); ++i)
            QCOMPARE_LT(glm::distance(grown.strand(i)[0], guide.points[0]), 0.005f);
    }

    void anArtistsGuidesCoverTheScalpAndNotTheEars_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"strands/vitruvian_eve.hair", "strands/vitruvian_slickedback.hair"})
            QTest::newRow(name) << name;
    }
    void anArtistsGuidesCoverTheScalpAndNotTheEars() {
        QFETCH(const QString, name);
        COIF_REQUIRE_DATA(dataFile(name));
        Groomed groomed(R"("mesh": )" + inQuotes(dataFile("heads/vitruvian_bust.obj")),
                        R"("sourceAsGuides": true, "strands": 20000, "segments": 1, "source": )" +
                            inQuotes(dataFile(name)));
        const GrownGroom grown = groomed.grown();
        const Mesh& mesh = grown.geometry->surface->mesh();
        const Head* head = grown.geometry->surface->head();
        QVERIFY(head);
        int onScalp = 0, onEars = 0;
        for (const uvec3 triangle : mesh.triangles) {
            const vec3 place = mesh.positions[triangle.x] - head->centre;
            const float weight = grown.geometry->mask->weight(triangle, vec2(0));
            if (head->scalpDepth[triangle.x] > 0.4f && place.y > -0.02f) {
                ++onScalp;
                QCOMPARE_GT(weight, 0.99f);
            } else if (std::abs(place.x) > head->radii.x + 0.003f &&
                       place.y > head->chinHeight - head->centre.y) {
                ++onEars;
                QCOMPARE_LT(weight, 0.01f);
            }
        }
        QVERIFY(onScalp > 100 && onEars > 100);
    }

    void hairForAnotherHeadGivesItsDistance() {
        const QString path = dataFile("strands/vitruvian_eve.hair");
        COIF_REQUIRE_DATA(path);
        Groomed groomed(R"("mesh": "bust")", R"("source": )" + inQuotes(path));
        const QString warnings = groomed.grown().warnings.join("");
        // The heads are 1.3 m apart, and the distance is to the nearest skin.
        COIF_NEAR(QRegularExpression("([0-9.]+) m off").match(warnings).captured(1).toDouble(), 1.3, 0.15);
        QVERIFY(groomed.strands().points == readStrands(path, {}).strands.points);
    }
};

const Registration sourceStrandsTest(runHeadless<SourceStrandsTest>);
#include "source_strands_test.moc"
