#include "core/io/strand_files.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"

#include "core/io/disk/files.h"
#include "tests/support/checks.h"

#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>
#include <csignal>
#include <random>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace coif;

namespace {

template <class... Values>
QByteArray pack(Values... values) {
    return (QByteArray(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

const QByteArray twoPoints = pack(0.f, 1.f, 2.f, 3.f, 4.f, 5.5f);

QByteArray hairHeader(uint32_t strands, uint32_t points, uint32_t flags, float thickness = 0,
                      const QByteArray& text = {}) {
    return "hair" + pack(strands, points, flags, 1u, thickness, 0.f, 1.f, 1.f, 1.f) +
           text.leftJustified(88, '\0');
}

QByteArray json(const QByteArray& members) {
    return R"({"format": "skywalker-groom", "version": 1, )" + members + "}";
}

/// With one width a strand, which every format holds.
Strands randomStrands(std::size_t count, bool even) {
    std::mt19937 random(7);
    const auto number = [&] {
        return std::ldexp(std::uniform_real_distribution(-1.f, 1.f)(random), int(random() % 30) - 20);
    };
    Strands strands;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t points = even ? 4 : 2 + random() % 9;
        strands.widthsMm.insert(strands.widthsMm.end(), points, std::abs(number()));
        for (std::size_t j = 0; j < points; ++j)
            strands.points.emplace_back(number(), number(), number());
        strands.offsets.push_back(uint32_t(strands.points.size()));
    }
    return strands;
}

void addWritableFormats(const QStringList& without = {}) {
    QTest::addColumn<QString>("name");
    for (const StrandFormat& format : strandFormats()) {
        if (!without.contains(format.extension) &&
            (qEnvironmentVariableIsSet("COIF_USD_MODULE") || !format.extension.startsWith("usd")))
            QTest::newRow(qPrintable(format.extension)) << "mèche 1/Coupe." + format.extension.toUpper();
    }
}

} // namespace

class StrandFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    ImportedStrands load(const QByteArray& bytes, const QString& name = "no extension") {
        return readStrands(test::written(m_folder.filePath(name), bytes), {});
    }
    Strands roundTrip(const QString& name, const Strands& strands) {
        writeStrands(m_folder.filePath(name), strands, {});
        return readStrands(m_folder.filePath(name), {}).strands;
    }

private Q_SLOTS:
    void roundTrips_data() { addWritableFormats(); }
    void roundTrips() {
        QFETCH(QString, name);
        const auto restore = qScopeGuard([] { std::setlocale(LC_ALL, "C"); });
        std::setlocale(LC_ALL, "de_DE.UTF-8");
        Strands strands = randomStrands(15000, name.endsWith("SKYGROOM") || name.endsWith("TFX"));
        const Strands back = roundTrip(name, strands);
        QVERIFY(back.offsets == strands.offsets && back.points == strands.points);
        const bool holdsWidths = !name.endsWith("TFX") && !name.endsWith("DATA") && !name.endsWith("OBJ");
        QCOMPARE(back.widthsMm.size(), holdsWidths ? strands.widthsMm.size() : 0);
        for (std::size_t i = 0; i < back.widthsMm.size(); ++i)
            COIF_NEAR(back.widthsMm[i], strands.widthsMm[i], 2e-7 * strands.widthsMm[i]);
        strands = randomStrands(3, true);
        strands.widthsMm.clear();
        QVERIFY(roundTrip(name, strands).widthsMm.empty());
    }

    /// OpenUSD parses its own.
    void damageIsRefusedOrHarmless_data() { addWritableFormats({"usd", "usda", "usdc", "usdz"}); }
    void damageIsRefusedOrHarmless() {
        QFETCH(QString, name);
        writeStrands(m_folder.filePath(name), randomStrands(3, false), {});
        const QByteArray whole = readFile(m_folder.filePath(name));
        // An OBJ file has no counts, so the first part of one is one too.
        for (qsizetype size = 0; size < whole.size() - 1 && !name.endsWith("OBJ"); ++size)
            COIF_REFUSED(load(whole.left(size), name), "truncated");
        std::mt19937 random(3);
        for (int trial = 0; trial < 500; ++trial) {
            QByteArray damaged = whole;
            damaged[qsizetype(random() % whole.size())] = char(random());
            Strands strands;
            test::refusal([&] { strands = load(damaged, name).strands; });
            QCOMPARE(strands.offsets.back(), strands.points.size());
            for (std::size_t i = 0; i < strands.count(); ++i)
                QVERIFY(strands.strand(i).size() >= 2);
        }
    }

    void aFailedWriteKeepsTheOldFile_data() { addWritableFormats(); }
    void aFailedWriteKeepsTheOldFile() {
        QFETCH(QString, name);
        const QString path = m_folder.filePath(name);
        writeFileAtomically(path, "old");
        Strands strands = randomStrands(80000, true);
        Progress progress([&](const QString&, float) { progress.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, writeStrands(path, strands, progress));
        strands.points[5].y = NAN;
        COIF_REFUSED(writeStrands(path, strands, {}), "strand 2 has a coordinate");
        QCOMPARE(readFile(path), "old");
    }

    void aFullDiskKeepsTheOldFile_data() { addWritableFormats(); }
    void aFullDiskKeepsTheOldFile() {
#ifdef Q_OS_UNIX
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        const Strands strands = randomStrands(2000, true);
        writeStrands(path, strands, {});
        const qint64 size = QFileInfo(path).size();
        writeFileAtomically(path, "old");
        rlimit before{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &before), 0);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const qint64 room : {qint64(10), size / 2, size - 1}) {
            const rlimit full{rlim_t(room), before.rlim_max};
            setrlimit(RLIMIT_FSIZE, &full);
            const QString message = test::refusal([&] { writeStrands(path, strands, {}); });
            const QString ofBytes = test::refusal([&] { writeFileAtomically(path, QByteArray(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &before);
            QVERIFY2(message.contains(path) && message.contains("too large"), qPrintable(message));
            QVERIFY2(ofBytes.contains("too large"), qPrintable(ofBytes));
            QCOMPARE(readFile(path), "old");
            QCOMPARE(QFileInfo(path)
                         .dir()
                         .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)
                         .size(),
                     1);
        }
#else
        QSKIP("This platform cannot limit the size of a file");
#endif
    }

    void writtenBytesFollowTheLayouts() {
        const Strands strand{{0, 2}, {{0, 1, 2}, {3, 4, 5.5f}}, {500, 250}, {}};
        const auto bytes = [&](const QString& name, qsizetype warnings) {
            const bool expected = writeStrands(m_folder.filePath(name), strand, {}).size() == warnings;
            return expected ? readFile(m_folder.filePath(name)) : QByteArray();
        };
        QCOMPARE(bytes("a.hair", 0).left(20), "HAIR" + pack(1, 2, 6, 1));
        QCOMPARE(bytes("a.hair", 0).mid(128), twoPoints + pack(0.5f, 0.25f));
        QCOMPARE(bytes("a.skygroom", 1), "SKYGROOM" + pack(1, 1, 2, 1) + twoPoints + pack(500.f));
        QCOMPARE(bytes("a.groom.json", 1).simplified(),
                 json(R"("strands": [ [0,1,2,3,4,5.5]], "widths": [500])"));
        QCOMPARE(bytes("a.data", 1), pack(1, 2) + twoPoints);
        QVERIFY(bytes("a.obj", 1).endsWith("\nv 0 1 2\nv 3 4 5.5\nl 1 2\n"));
        COIF_REFUSED(bytes("a.xyz", 0), ".hair, .groom.json, .skygroom, .abc");
    }

    void tressFxGetsAPowerOfTwoPinsAndUvs() {
        const QString path = m_folder.filePath("a.tfx");
        const Strands bent{{0, 3}, {{0, 0, 0}, {1, 0, 0}, {1, 2, 0}}, {}, {}};
        QVERIFY(writeStrands(path, bent, {}).join("").contains("resampled to 4"));
        QCOMPARE(readFile(path), pack(4.f, 1, 4, 160, 224).leftJustified(160, '\0') +
                                     pack(0.f, 0.f, 0.f, 0.f, 1.f, 0.f, 0.f, 0.f) +
                                     pack(1.f, 1.f, 0.f, 1.f, 1.f, 2.f, 0.f, 1.f) + pack(0.f, 0.f));
    }

    void tressFx3IsRead() {
        const auto header = [](uint32_t strands, uint32_t offset) {
            return (pack(3.f, strands, 2).leftJustified(144, '\0') + pack(offset)).leftJustified(296, '\0');
        };
        const QByteArray whole = header(1, 296) + twoPoints;
        QVERIFY(load(whole).strands.points == (BulkVector<vec3>{{0, 1, 2}, {3, 4, 5.5f}}));
        for (qsizetype size = 0; size < whole.size(); ++size)
            COIF_REFUSED(load(whole.left(size), "a.tfx"), "truncated");
        COIF_REFUSED(load(header(4'000'001, 296) + twoPoints), "limit of 4000000");
        COIF_REFUSED(load(header(1, 0) + twoPoints, "a.tfx"), "no array of points");
        COIF_REFUSED(load(pack(5.f) + whole, "a.tfx"), "version 5");
    }

    void objCurvesAreEvaluated() {
        const auto curve = [&](const QByteArray& records) {
            return load("v 0 0 0\nv 0 0.03 0\nv 0.01 0.06 0\nv 0.03 0.09 0\n" + records, "a.obj").strands;
        };
        // These control points make y = 0.09 t and x = 0.03 t².
        const QByteArray clamped =
            "cstype bspline\ndeg 3\ncurv 0 1 -4 -3 -2 -1\nparm u 0 0 0 0 1 1 1 1\nend\n";
        for (const QByteArray& records :
             {clamped, QByteArray("cstype bezier\r\ndeg 3\r\ncurv 0 1 1 2 3 4")}) {
            const Strands strands = curve(records);
            QVERIFY(isStrandFile(m_folder.filePath("a.obj")));
            QVERIFY(strands.count() == 1 && strands.points.size() > 4 && strands.points.front() == vec3(0));
            COIF_NEAR(glm::distance(strands.points.back(), vec3(0.03f, 0.09f, 0)), 0, 1e-7);
            for (const vec3 point : strands.points)
                COIF_NEAR(point.x, 0.03 * std::pow(point.y / 0.09, 2), 1e-7);
        }
        const Strands part = curve("cstype bezier\ndeg 3\ncurv 3 4 1 2 3 4\nparm u 2 6\nend");
        COIF_NEAR(part.points.front().y, 0.09 / 4, 1e-7);
        COIF_NEAR(part.points.back().y, 0.09 / 2, 1e-7);
        const Strands cardinal = curve("cstype cardinal\ncurv 0 1 1 2 3 4\nparm u 0 1\nend");
        QVERIFY(cardinal.points.front() == vec3(0, 0.03f, 0) &&
                cardinal.points.back() == vec3(0.01f, 0.06f, 0));
        const Strands arc = curve("v 1 0 0\nv 1 1 0 0.70710678\nv 0 1 0\ncstype rat bspline\ndeg 2\n"
                                  "curv 0 1 5 6 7\nparm u 0 0 0 1 1 1\nend");
        QVERIFY(arc.points.size() > 8);
        for (const vec3 point : arc.points)
            COIF_NEAR(glm::length(point), 1, 1e-6);
        QCOMPARE(curve("o A\nl 1 2\no B\n" + clamped + clamped).groups, (std::vector<uint32_t>{0, 1, 1}));

        const auto changed = [&](const char* from, const char* to) {
            return curve(QByteArray(clamped).replace(from, to));
        };
        COIF_REFUSED(changed("bspline", "taylor"), "taylor");
        COIF_REFUSED(changed("deg 3", "deg 30"), "degree 30");
        COIF_REFUSED(changed("deg 3", "deg 4"), "more than 4 points");
        COIF_REFUSED(changed("-1", "9"), "vertex 9");
        COIF_REFUSED(changed("1 1 1 1", "1 1"), "needs 8");
        COIF_REFUSED(changed("1 1 1 1", "1 1 1 0"), "do not rise");
        COIF_REFUSED(changed("1 1 1 1", "1 1 1 nan"), "not a number");
        COIF_REFUSED(changed("curv 0 1", "curv 2 3"), "outside its knots");
        std::mt19937 random(5);
        for (int trial = 0; trial < 500; ++trial) {
            QByteArray damaged = clamped;
            damaged[qsizetype(random() % clamped.size())] = "0123456789-. \n"[random() % 14];
            Strands strands;
            test::refusal([&] { strands = curve(damaged); });
            QCOMPARE(strands.offsets.back(), strands.points.size());
        }
    }

    void hairSalonPlaceholdersAreCounted() {
        const QByteArray placeholder = pack(1, 0.f, 0.f, 0.f);
        const ImportedStrands read =
            load(pack(3) + placeholder + pack(2) + twoPoints + placeholder, "a.data");
        QVERIFY(read.strands.points == (BulkVector<vec3>{{0, 1, 2}, {3, 4, 5.5f}}));
        QVERIFY(read.warnings.join("").contains("2 strand"));
        COIF_REFUSED(load(pack(1, 2'000'000'000) + twoPoints, "a.data"), "truncated");
        COIF_REFUSED(load(pack(1, -2) + twoPoints, "a.data"), "negative");
        COIF_REFUSED(load(pack(1, 2) + twoPoints + "more", "a.data"), "longer");
    }

    void objPairsAreChainedInAnyOrder() {
        const QByteArray vertices =
            "\xEF\xBB\xBFv 1 0 0\r\nv\t2 0 0 # two\r\nv +3 .0 0e1\rv 4 0 \\\r\n0\nv 5 0 0 1 1 1\nv 6 0 0\n";
        const auto along = [&](const QByteArray& lines) {
            const Strands strands = load(vertices + lines, "a.obj").strands;
            QString text;
            for (std::size_t i = 0; i < strands.count(); ++i) {
                for (const vec3 point : strands.strand(i))
                    text += QString::number(point.x);
                text += ' ';
            }
            return text.trimmed();
        };
        QCOMPARE(along("l 1 2 3\nl 3/1 4/2 -1"), "123 346");
        QCOMPARE(along("l 3 4\nl 5 6\nl 1 2\nl 2 3"), "1234 56");
        QCOMPARE(along("l 2 3\nl 4 3\nl 2 1"), "4321");
        QCOMPARE(along("l 1 2\nl 2 3\nl 3 1"), "1231");
        QCOMPARE(along("l 1 2\nl 2 3\nl 2 4"), "12 23 24");
        QCOMPARE(load(vertices + "o Left side\nl 1 2\no Right\nl 3 4\nl 5 6", "a.obj").strands.groups,
                 (std::vector<uint32_t>{0, 1, 1}));
        QVERIFY(isStrandFile(m_folder.filePath("a.obj")));
        QCOMPARE(along("l 1 2\nf 1 2 3"), "12");
        QVERIFY(!isStrandFile(m_folder.filePath("a.obj")));
        COIF_REFUSED(along("l 1 7"), "vertex 7");
        COIF_REFUSED(along("l 1 0"), "line 8");
        COIF_REFUSED(along("v 0,5 1 1"), "line 8");
        COIF_REFUSED(along("v nan 1 1\nl 1 7"), "not finite");
        COIF_REFUSED(along("f 1 2 3"), "no lines");
    }

    void resamplingKeepsTheShape() {
        const Strands back = roundTrip(
            "uneven.skygroom", {{0, 3, 8}, {{0, 0, 0}, {2, 0, 0}, {2, 4, 0}, {}, {}, {}, {}, {}}, {}, {}});
        QCOMPARE(back.offsets, (std::vector<uint32_t>{0, 5, 10}));
        QVERIFY(std::ranges::equal(back.strand(0),
                                   std::vector<vec3>{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {2, 2, 0}, {2, 4, 0}}));
    }

    void hairThicknessHasItsConventions() {
        for (const float unset : {0.f, 1.f})
            QVERIFY(load(hairHeader(1, 2, 2, unset) + twoPoints).strands.widthsMm.empty());
        QCOMPARE(load(hairHeader(1, 2, 2, 0.002f) + twoPoints).strands.widthsMm.at(1), 2.f);
        const QByteArray skywalker = hairHeader(1, 2, 6, 0, "Skywalker groom export v2");
        QCOMPARE(load(skywalker + twoPoints + pack(0.08f, 0.03f)).strands.widthsMm.at(1), 0.03f);
    }

    void singlePointsAreLeftOut() {
        const ImportedStrands read =
            load(hairHeader(2, 3, 3) + pack<quint16, quint16>(0, 1) + pack(9.f, 9.f, 9.f) + twoPoints);
        QCOMPARE(read.strands.count(), 1u);
        QCOMPARE(read.strands.points[0], vec3(0, 1, 2));
        QVERIFY(read.warnings.join("").contains("1 strand"));
    }

    void jsonMayBeWrittenAnyWay() {
        const Strands strands =
            load("\xEF\xBB\xBF{\r\n\"widths\": [1e-1], \"notes\": {\"strands\": [true, {}]},\r\n"
                 "\"strands\": [[0, -1, 2, 3, 4, 5.5]], \"format\": \"skywalker-groom\"}\r\n")
                .strands;
        QVERIFY(strands.points == (BulkVector<vec3>{{0, -1, 2}, {3, 4, 5.5f}}));
        QVERIFY(strands.widthsMm == (BulkVector<float>{0.1f, 0.1f}));
    }

    void refusalsNameTheCause() {
        COIF_REFUSED(readStrands(m_folder.filePath("absent.hair"), {}), "absent.hair");
        COIF_REFUSED(load("v 0 0 0"), "known formats");
        COIF_REFUSED(load(QByteArray(200, 'x'), "x.hair"), "begin with HAIR");
        COIF_REFUSED(load(hairHeader(2, 2, 2) + twoPoints), "need 4 points");
        COIF_REFUSED(load(hairHeader(1, 2, 4) + twoPoints), "no array of points");
        COIF_REFUSED(load(hairHeader(4'000'001, 2, 2)), "limit of 4000000");
        COIF_REFUSED(load(hairHeader(1, 2, 6) + twoPoints + pack(1.f, -1.f)), "negative");
        COIF_REFUSED(load("SKYGROOM" + pack(1, 65536, 65536, 0)), "limit of 64000000");
        COIF_REFUSED(load("SKYGROOM" + pack(2, 1, 2, 0) + twoPoints), "version 2");
        COIF_REFUSED(load("SKYGROOM" + pack(1, 1, 2, 0) + twoPoints + twoPoints), "longer");
        COIF_REFUSED(load(json(R"("strands": [])")), "no strands");
        COIF_REFUSED(load(json(R"("strands": [[0, 0, 0]])")), "fewer than two");
        COIF_REFUSED(load(json(R"("strands": [[0, 0, 0, 1, 1, 1, 2]])")), "multiple of 3");
        COIF_REFUSED(load(json(R"("strands": [[[0, 0, 0], [1, 1, 1]]])")), "flat list");
        COIF_REFUSED(load(json(R"("strands": [[0, 0, 0, 1, 1, 1e60]])")), "not finite");
        COIF_REFUSED(load(json(R"("strands": [[0, 0, 0, 1, 1, 1]], "widths": [1, 2])")), "differ");
        COIF_REFUSED(load(json(R"("x": )" + QByteArray(100000, '['))), "64 levels");
    }

    void projectsAreNotStrandFiles() {
        writeFileAtomically(m_folder.filePath("a.coif"),
                            R"({"source": "skywalker-groom.hair", "strands": 100})");
        QVERIFY(!isStrandFile(m_folder.filePath("a.coif")));
        QVERIFY(isStrandFile(m_folder.filePath("absent.Groom.JSON")));
    }

    void subsetsAndUnits() {
        Strands strands = randomStrands(10, false);
        strands.groups = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        QVERIFY(gathered(strands, evenIndices(strands.count(), 99)).points == strands.points);
        Strands subset = gathered(strands, evenIndices(strands.count(), 5));
        QCOMPARE(subset.groups, (std::vector<uint32_t>{0, 2, 4, 6, 8}));
        convertUnits(subset, 2, true);
        const vec3 root = strands.strand(2)[0];
        QCOMPARE(subset.strand(1)[0], 2.f * vec3(root.x, root.z, -root.y));
        QCOMPARE(subset.widthsMm[subset.offsets[1]], 2 * strands.widthsMm[strands.offsets[2]]);
    }

    void realFilesLoad_data() {
        QTest::addColumn<int>("strands");
        QTest::addColumn<int>("points");
        QTest::newRow("strands/optix_fur.hair") << 50000 << 200000;
        QTest::newRow("strands/sintel_hair.16points.tfx") << 11400 << 11400 * 16;
        QTest::newRow("strands/Ratboy_mohawk.tfx") << 2228 << 2228 * 32;
        QTest::newRow("strands/tressfx3_tail.tfx") << 474 << 474 * 16;
        QTest::newRow("strands/curlycue_guides_0.obj") << 98 << 10589;
        QTest::newRow("strands/blender_test-hair.abc") << 100 << 900;
    }
    void realFilesLoad() {
        const QString path = test::dataFile(QTest::currentDataTag());
        COIF_REQUIRE_DATA(path);
        const ImportedStrands imported = readStrands(path, {});
        QCOMPARE(imported.warnings, QStringList());
        QTEST(int(imported.strands.count()), "strands");
        QTEST(int(imported.strands.points.size()), "points");
    }
};

const coif::test::Registration strandFilesTest(coif::test::runHeadless<StrandFilesTest>);
#include "strand_files_test.moc"
