#include "core/io/disk/files.h"
#include "core/io/strand_files.h"
#include "core/io/strands/export.h"
#include "tests/support/alembic_files.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QtEndian>

#include <algorithm>

using namespace coif;

#define REQUIRE_USD()                                                                                        \
    if (!qEnvironmentVariableIsSet("COIF_USD_MODULE"))                                                       \
    QSKIP("This build has no USD module. Install OpenUSD, and configure the build again.")

namespace {

const std::vector<vec3> hook{{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}};

float distanceTo(std::span<const vec3> strand, vec3 point) {
    float nearest = INFINITY;
    for (std::size_t i = 0; i + 1 < strand.size(); ++i) {
        const vec3 edge = strand[i + 1] - strand[i];
        const float t = std::clamp(glm::dot(point - strand[i], edge) / glm::dot(edge, edge), 0.0f, 1.0f);
        nearest = std::min(nearest, glm::distance(point, strand[i] + t * edge));
    }
    return nearest;
}

void checkCourse(std::span<const vec3> strand, vec3 root, vec3 between, vec3 tip) {
    COIF_NEAR(glm::distance(strand.front(), root), 0, 1e-5);
    float length = 0;
    for (std::size_t i = 1; i < strand.size(); ++i)
        length += glm::distance(strand[i - 1], strand[i]);
    COIF_NEAR(distanceTo(strand, between), 0, 1e-3 * length);
    COIF_NEAR(glm::distance(strand.back(), tip), 0, 1e-5);
}

/// Three strands of two groups, out of order, and a guide for each group.
StrandSet everythingSet() {
    StrandSet set;
    set.strands = {{0, 2, 5, 7},
                   {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {1, 1, 2}, {1, 2, 3}, {2, 0, 0}, {2, 1, 0}},
                   {1, 0.5f, 2, 1, 0.5f, 4, 2},
                   {7, 3, 7}};
    set.rootUvs = {{0.1f, 0.2f}, {0.3f, 0.4f}, {0.5f, 0.6f}};
    set.ids = {10, 20, 30};
    for (const vec3 point : set.strands.points)
        set.colors.push_back(point / 4.0f);
    set.closestGuides = {{0, 1, -1}, {1, 1, 1}, {0, 0, 1}};
    set.guideWeights = {{0.75f, 0.25f, 0}, {1, 0, 0}, {0.5f, 0.25f, 0.25f}};
    set.guides.strands = {{0, 2, 4}, {{7, 0, 0}, {7, 1, 0}, {3, 0, 0}, {3, 1, 0}}, {1, 1, 1, 1}, {7, 3}};
    set.groupNames = {{3, "Mèche 1"}, {7, "Mèche/1"}};
    return set;
}

} // namespace

class SceneCurvesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ImportedStrands load(const QByteArray& bytes, const QString& name = "no extension") {
        writeFileAtomically(m_folder.filePath(name), bytes);
        return readStrands(m_folder.filePath(name), {}, FileColors::Keep);
    }
    Strands load(const test::AlembicCurves& curves) { return load(test::alembicFile(curves)).strands; }
    ImportedStrands loadUsd(const QByteArray& prims, const QByteArray& metadata = "metersPerUnit = 1") {
        return load("#usda 1.0\n(\n" + metadata + "\n)\n" + prims + "\n", "a.usda");
    }
    ExportReport save(ExportRequest request, StrandSet set, const StrandAnimation& animation = {}) {
        request.path = m_folder.filePath(request.path);
        return exportStrands(planExport(request), std::move(set), animation, InputFiles::none(), {});
    }
    static void addSceneFormats() {
        QTest::addColumn<QString>("name");
        QTest::newRow("abc") << "a.abc";
        if (qEnvironmentVariableIsSet("COIF_USD_MODULE")) {
            for (const char* name : {"a.usda", "a.usdc", "a.usdz"})
                QTest::newRow(name) << name;
        }
    }

private Q_SLOTS:
    /// The test vectors of MurmurHash3_x64_128.
    void digestsAreMurmur3() {
        const auto digest = [](std::string_view text) {
            return formats::alembic::digestOf(std::as_bytes(std::span(text)));
        };
        using Digest = formats::alembic::SampleDigest;
        QVERIFY(digest("hello") == (Digest{0xcbd8a7b341bd9b02, 0x5b1e906a48ae1d19}));
        QVERIFY(digest("The quick brown fox jumps over the lazy dog") ==
                (Digest{0xe34bbc7bbc071b6c, 0x7a433ca9c49a9347}));
    }

    void everythingComesBack_data() { addSceneFormats(); }
    void everythingComesBack() {
        QFETCH(QString, name);
        const StrandSet set = everythingSet();
        for (const ExportTarget target : {ExportTarget::Any, ExportTarget::Unreal}) {
            const ExportReport report =
                save({.path = name, .target = target, .zUp = true, .curves = CurveChoice::Both}, set);
            QCOMPARE(report.warnings, QStringList());
            QVERIFY(report.strands == 3 && report.guides == 2 && report.points == 11 && report.groups == 2);
            const ImportedStrands back = load(readFile(m_folder.filePath(name)));
            const Curves byGroup = gathered(set, std::vector<uint32_t>{1, 0, 2});
            QCOMPARE(back.strands.offsets, byGroup.strands.offsets);
            for (std::size_t i = 0; i < back.strands.points.size(); ++i) {
                COIF_NEAR(glm::distance(back.strands.points[i], byGroup.strands.points[i]), 0, 1e-6);
                COIF_NEAR(back.strands.widthsMm[i], byGroup.strands.widthsMm[i], 1e-6);
            }
            QCOMPARE(back.strands.groups, (std::vector<uint32_t>{3, 7, 7}));
            QVERIFY(back.groupNames == set.groupNames && back.ids == byGroup.ids &&
                    back.rootUvs == byGroup.rootUvs);
            QVERIFY(back.colors == byGroup.colors && back.guideWeights == byGroup.guideWeights);
            // The guides have changed places too.
            QCOMPARE(back.guides.strands.groups, (std::vector<uint32_t>{3, 7}));
            COIF_NEAR(back.guides.strands.points[0].x, 3, 1e-6);
            QVERIFY(back.closestGuides == (std::vector<ivec3>{{0, 0, 0}, {1, 0, -1}, {1, 1, 0}}));
        }
    }

    void aCacheHoldsEveryFrameAndReadsAsItsFirst_data() { addSceneFormats(); }
    void aCacheHoldsEveryFrameAndReadsAsItsFirst() {
        QFETCH(QString, name);
        float lift = 0;
        const auto next = [&] {
            StrandSet frame = everythingSet();
            frame.strands.points[3].y = (lift += 100) + 0.25f;
            return frame;
        };
        QCOMPARE(save({.path = name, .isAnimated = true}, everythingSet(), {4, 24, 0.5, next}).frames, 4);
        QCOMPARE(lift, 300);
        const QByteArray bytes = readFile(m_folder.filePath(name));
        for (const vec3 point : {vec3(1, 100.25f, 2), vec3(1, 200.25f, 2), vec3(1, 300.25f, 2)})
            QVERIFY(name.endsWith("usda")
                        ? bytes.contains("(1, " + QByteArray::number(point.y) + ", 2)")
                        : bytes.contains(QByteArray(reinterpret_cast<const char*>(&point), sizeof point)));
        const ImportedStrands back = load(bytes);
        QVERIFY(back.strands.points[1] == vec3(1, 1, 2) && back.warnings.join("").contains("first frame"));

        lift = NAN;
        COIF_REFUSED(save({.path = name, .isAnimated = true}, everythingSet(), {4, 24, 0, next}),
                     "not finite");
        QCOMPARE(readFile(m_folder.filePath(name)), bytes);
    }

    void unrealGetsCentimetresAndWhatItNeeds() {
        REQUIRE_USD();
        save({.path = "a.usda", .target = ExportTarget::Unreal}, everythingSet());
        const QByteArray text = readFile(m_folder.filePath("a.usda")).simplified();
        for (const char* part :
             {"metersPerUnit = 0.01", "upAxis = \"Y\"", "apiSchemas = [\"GroomAPI\"]",
              "uniform token type = \"linear\"", "points = [(100, 0, 0), (100, 100, 200), (100, 200, 300)]",
              "widths = [0.2, 0.1, 0.05] ( interpolation = \"vertex\" )", "float3[] primvars:groom_color",
              "int[] primvars:groom_guide = [1]",
              "int3[] primvars:groom_closest_guides = [(32, 31, -1), (32, 32, 31)]",
              "def BasisCurves \"Meche_1\"", "def BasisCurves \"Meche_1_2\""})
            QVERIFY2(text.contains(part), part);
    }

    void unityGetsCentimetres() {
        QCOMPARE(save({.path = "a.abc", .target = ExportTarget::Unity}, everythingSet()).guides, 0);
        const QByteArray bytes = readFile(m_folder.filePath("a.abc"));
        const auto holds = [&](const std::vector<float>& values) {
            return bytes.contains(QByteArrayView(std::as_bytes(std::span(values))));
        };
        QVERIFY(holds({100, 0, 0, 100, 100, 200, 100, 200, 300}) && holds({0.2f, 0.1f, 0.05f}) &&
                holds({0.3f, 0.4f, 0.3f, 0.4f, 0.3f, 0.4f}));
        COIF_NEAR(load(bytes).strands.widthsMm[0], 2, 1e-6);
    }

    void whatAnEngineWouldChokeOnIsMended() {
        StrandSet set;
        set.strands = {{0, 2, 4}, {{0, 0, 0}, {0, 1, 0}, {5, 5, 5}, {5, 5, 5}}, {0, 1, 1, 1}, {}};
        for (int k = 0; k < 300; ++k)
            set.strands.points.emplace_back(k, 0, 0);
        set.strands.offsets.push_back(304);
        set.strands.widthsMm.resize(304, 1);
        const QString warnings =
            save({.path = "a.abc", .target = ExportTarget::Unreal}, set).warnings.join(' ');
        QVERIFY2(warnings.contains("1 strand(s) of no length") && warnings.contains("255") &&
                     warnings.contains("no width at the root"),
                 qPrintable(warnings));
        Strands back = readStrands(m_folder.filePath("a.abc"), {}).strands;
        QCOMPARE(back.offsets, (std::vector<uint32_t>{0, 2, 257}));
        QVERIFY(back.widthsMm[0] > 0);
        COIF_NEAR(back.strand(1)[127].x, 149.5, 1e-3);

        set.strands.widthsMm.clear();
        save({.path = "a.abc", .target = ExportTarget::Unity}, set);
        COIF_NEAR(readStrands(m_folder.filePath("a.abc"), {}).strands.widthsMm.at(0), 0.08, 1e-6);
        QCOMPARE(save({.path = "a.abc"}, set).points, 304);
    }

    void whatATargetCannotReadIsRefused() {
        COIF_REFUSED(planExport({"a.hair", ExportTarget::Unreal}),
                     "for Unreal, the name must end in one of .abc, .usdc");
        COIF_REFUSED(
            planExport({.path = "a.abc", .target = ExportTarget::Unity, .curves = CurveChoice::Both}),
            "guides as strands");
        COIF_REFUSED(planExport({.path = "a.hair", .curves = CurveChoice::Both}), "hold guides");
        COIF_REFUSED(planExport({.path = "a.abc", .target = ExportTarget::Unreal, .pointsPerStrand = 256}),
                     "255");
        COIF_REFUSED(planExport({.path = "a.tfx", .pointsPerStrand = 12}), "not 12");
        COIF_REFUSED(planExport({.path = "a.obj", .isAnimated = true}), "cache");
    }

    void alembicTransformsApplyLastFirst() {
        const Strands strands = load({.points = {{1, 0, 0}, {0, 0, 1}},
                                      .counts = {2},
                                      .widths = {0.001, 0.002},
                                      .widthIndices = {1, 0},
                                      .operations = {0x10, 0x60, 0x00},
                                      .values = {10, 20, 30, 90, 2, 2, 2}});
        checkCourse(strands.strand(0), {10, 22, 30}, {10, 21, 31}, {10, 20, 32});
        COIF_NEAR(strands.widthsMm[0], 4, 1e-5);
        COIF_NEAR(strands.widthsMm[1], 2, 1e-5);
    }

    void cubicBasesAreEvaluated() {
        const auto curve = [&](std::uint8_t basis, std::uint8_t wrap = 0) {
            return load({.points = hook, .counts = {4}, .typeWrapBasis = {0, wrap, basis, basis}});
        };
        checkCourse(curve(0).strand(0), hook[0], {0.75f, 0, 0.5f}, hook[3]);
        checkCourse(curve(1).strand(0), hook[0], {0.75f, 0, 0.5f}, hook[3]);
        checkCourse(curve(2).strand(0), vec3(5, 0, 1) / 6.0f, {46 / 48.0f, 0, 0.5f}, vec3(5, 0, 5) / 6.0f);
        checkCourse(curve(3).strand(0), hook[1], {1.125f, 0, 0.5f}, hook[2]);
        checkCourse(curve(3, 1).strand(0), hook[1], {-0.125f, 0, 0.5f}, hook[1]);
        checkCourse(curve(4).strand(0), hook[0], {0.625f, 0, 0.375f}, hook[2]);
        checkCourse(curve(5).strand(0), hook[3], {0.75f, 0, 1.5f}, {2, 0, 2});
    }

    void rationalNurbsMakeAnExactArc() {
        const Strands arc = load({.points = {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}},
                                  .counts = {3},
                                  .typeWrapBasis = {2, 0, 0, 0},
                                  .knots = {0, 0, 0, 1, 1, 1},
                                  .pointWeights = {1, std::sqrt(0.5f), 1},
                                  .orders = {3}});
        checkCourse(arc.strand(0), {1, 0, 0}, {0.6f, 0.8f, 0}, {0, 1, 0});
        for (const vec3 point : arc.points)
            COIF_NEAR(glm::length(point), 1, 1e-6);
    }

    void alembicCountsThatLieAreRefused() {
        COIF_REFUSED(load({.points = hook, .counts = {2'000'000'000, 2'000'000'000}}),
                     "need 4000000000 points, but it has 4");
        COIF_REFUSED(load({.points = hook, .counts = {5, -1}}), "negative");
        COIF_REFUSED(load({.points = hook, .counts = {4}, .widths = {1, 1, 1}}), "\"width\" has 3 values");
        COIF_REFUSED(load({.points = hook, .counts = {4}, .widths = {1}, .widthIndices = {0, 0, 0, 1}}),
                     "out of range");
        COIF_REFUSED(load({.points = hook, .counts = {4}, .typeWrapBasis = {0, 0, 2, 2}, .knots = {0, 1}}),
                     "knots");
        COIF_REFUSED(load({.points = hook, .counts = {4}, .operations = {0x10}, .values = {NAN, 0, 0}}),
                     "not finite");
        COIF_REFUSED(load("\x89HDF\r\n\x1a\n01234567", "a.abc"), "HDF5");
    }

    void alembicOffsetsThatCycleAreRefused() {
        QByteArray bytes = test::alembicFile({.points = hook, .counts = {4}});
        const auto word = [&](quint64 offset) {
            return qFromLittleEndian<quint64>(bytes.constData() + offset);
        };
        const auto slot = [](quint64 group, quint64 child) { return group + 8 + 8 * child; };
        const quint64 top = word(slot(word(8), 2)), parent = word(slot(top, 1));
        qToLittleEndian(top, bytes.data() + slot(parent, 1));
        COIF_REFUSED(load(bytes), "cycle");
        qToLittleEndian(~quint64(0), bytes.data() + top);
        COIF_REFUSED(load(bytes), "truncated");
    }

    void usdUnitsAxesTransformsAndInstancesApply() {
        REQUIRE_USD();
        const QByteArray prims =
            "class Xform \"Lock\" {\n def BasisCurves \"c\" {\n uniform token type = \"linear\"\n"
            "int[] curveVertexCounts = [2]\n point3f[] points = [(0, 0, 0), (100, 200, 300)]\n float[] "
            "widths = [0.5]\n}\n}\n"
            "def Xform \"A\" (\n instanceable = true\n references = </Lock>\n) {\n"
            "float3 xformOp:translate = (100, 0, 0)\n float3 xformOp:scale = (2, 2, 2)\n"
            "uniform token[] xformOpOrder = [\"xformOp:translate\", \"xformOp:scale\"]\n}\n"
            "def Xform \"B\" (\n references = </Lock>\n) {\n uniform token purpose = \"guide\"\n}";
        // A stage that names no unit is in centimetres.
        const ImportedStrands read = loadUsd(prims, "upAxis = \"Z\"");
        QCOMPARE(read.strands.count(), 1);
        checkCourse(read.strands.strand(0), {1, 0, 0}, {2, 3, -2}, {3, 6, -4});
        COIF_NEAR(read.strands.widthsMm[1], 10, 1e-5);
        checkCourse(read.guides.strands.strand(0), {0, 0, 0}, {0, 0, 0}, {1, 3, -2});
        QCOMPARE(load("\xEF\xBB\xBF" + readFile(m_folder.filePath("a.usda")).replace("\n", "\r\n"), "B.USDA")
                     .strands.count(),
                 1);
    }

    void usdPinnedCurvesReachTheirEnds() {
        REQUIRE_USD();
        const Strands strands =
            loadUsd("def BasisCurves \"c\" {\n uniform token basis = \"bspline\"\n uniform token wrap = "
                    "\"pinned\"\n"
                    "int[] curveVertexCounts = [3]\n point3f[] points = [(0, 0, 0), (1, 3, 0), (2, 0, 0)]\n"
                    "float[] widths = [0.001, 0.004, 0.001] (interpolation = \"varying\")\n}")
                .strands;
        checkCourse(strands.strand(0), {0, 0, 0}, {1, 2, 0}, {2, 0, 0});
        COIF_NEAR(std::ranges::max(strands.widthsMm), 4, 1e-5);
    }

    void badUsdIsRefusedWithItsCause() {
        REQUIRE_USD();
        COIF_REFUSED(loadUsd("def Mesh \"m\" {}"), "no curves");
        COIF_REFUSED(loadUsd("def \"m\" (references = @absent.usda@) {}"), "absent.usda");
        COIF_REFUSED(loadUsd("def BasisCurves \"c\" {"), "OpenUSD");
        COIF_REFUSED(loadUsd("def BasisCurves \"c\" {\n int[] curveVertexCounts = [4]\n point3f[] points = "
                             "[(0, 0, 0)]\n}"),
                     "need 4 points");
        COIF_REFUSED(loadUsd("", "metersPerUnit = 0"), "metersPerUnit");
        for (const char* name : {"a.usdc", "a.usdz"}) {
            save({.path = name}, everythingSet());
            const QByteArray whole = readFile(m_folder.filePath(name));
            for (qsizetype size = 0; size < whole.size() * 3 / 4; size += whole.size() / 7)
                COIF_REFUSED(load(whole.left(size), name), name);
        }
    }

    void withoutItsModuleOnlyUsdIsRefused() {
        const QByteArray before = qgetenv("COIF_USD_MODULE");
        const auto restore = qScopeGuard(
            [&] { before.isEmpty() ? qunsetenv("COIF_USD_MODULE") : qputenv("COIF_USD_MODULE", before); });
        qputenv("COIF_USD_MODULE", m_folder.filePath("absent").toUtf8());
        COIF_REFUSED(save({.path = "a.usdc"}, everythingSet()), "coif_usd");
        COIF_REFUSED(loadUsd(""), "coif_usd");
        QCOMPARE(save({.path = "a.abc"}, everythingSet()).strands, 3);
    }

    void realAlembicFilesHaveTheirShapes() {
        COIF_REQUIRE_DATA(test::dataFile("strands/cortex_curves.abc"));
        const Strands three = readStrands(test::dataFile("strands/cortex_curves.abc"), {}).strands;
        QCOMPARE(three.groups, (std::vector<uint32_t>{0, 1, 2}));
        for (const vec3 point : three.strand(0))
            COIF_NEAR(glm::length(point), 1, 2e-3);
        checkCourse(three.strand(0), {0, 0, -1}, {0, 0, 1}, {0, 0, -1});
        checkCourse(three.strand(2), {2, 0, 1}, {2, 0, 0}, {2, 0, -1});

        const ImportedStrands two =
            readStrands(test::dataFile("strands/cortex_widthTest.abc"), {}, FileColors::Keep);
        QCOMPARE(two.strands.count(), 2);
        checkCourse(two.strands.strand(0), hook[0], {0.75f, 0, 0.5f}, hook[3]);
        QVERIFY(std::ranges::equal(two.strands.strand(1), hook) &&
                two.colors.size() == two.strands.points.size());
        COIF_NEAR(two.strands.widthsMm.front(), 200, 1e-3);
        COIF_NEAR(two.strands.widthsMm.back(), 50, 1e-3);
    }

    void realUsdFilesHaveTheirShapes() {
        REQUIRE_USD();
        COIF_REQUIRE_DATA(test::dataFile("strands/basisCurves.usda"));
        Strands all = readStrands(test::dataFile("strands/basisCurves.usda"), {}).strands;
        convertUnits(all, 100, false);
        QCOMPARE(all.count(), 10);
        checkCourse(all.strand(0), {3, 9, 0}, {4, 10, 0}, {3, 15, 0});
        checkCourse(all.strand(5), {6, 0, 0}, {6.75f, 1.5f, 0}, {6, 6, 0});
        COIF_NEAR(all.widthsMm[(all.offsets[5] + all.offsets[6]) / 2], 800, 1e-2);

        ImportedStrands pinned = readStrands(test::dataFile("strands/pinnedCurves.usda"), {});
        convertUnits(pinned.strands, 100, false);
        QVERIFY(pinned.strands.count() == 3 && pinned.warnings.join("").contains("1 strand"));
        checkCourse(pinned.strands.strand(1), {1, -3, 0}, {2, -7 / 3.0f, 0}, {3, -3, 0});
    }
};

const coif::test::Registration sceneCurvesTest(coif::test::runHeadless<SceneCurvesTest>);
#include "scene_curves_test.moc"
