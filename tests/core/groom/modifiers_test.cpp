#include "core/groom/evaluate/strand_colors.h"
#include "core/io/strand_files.h"
#include "tests/support/random_stack.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>

#include <set>

using namespace coif;
using namespace coif::test;

namespace {

void addModifier(Groomed& groomed, const QString& type, const QString& fields, const QString& more = {}) {
    onGroom(groomed, "modifier_add",
            R"("type": )" + inQuotes(type) + R"(, "fields": {)" + fields + "}" + more);
}

void changeModifier(Groomed& groomed, const QString& name, const QString& members) {
    onGroom(groomed, "modifier_update", R"("modifier": )" + inQuotes(name) + ", " + members);
}

/// How far the tip of a strand that stood upright lies to the side of its root.
vec2 leanOf(std::span<const vec3> strand) {
    return {strand.back().x - strand[0].x, strand.back().z - strand[0].z};
}

double shareThatLeans(const Strands& strands) {
    return meanOver(strands, [](auto strand) { return glm::length(leanOf(strand)) > 1e-6; });
}

/// The number of different values of `placeOf` among the strands, to a tenth of a millimetre.
std::size_t distinct(const Strands& strands, vec2 (*placeOf)(std::span<const vec3>)) {
    std::vector<vec2> places;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        const vec2 place = placeOf(strands.strand(i));
        if (std::ranges::none_of(places, [&](vec2 known) { return glm::distance(known, place) < 1e-4f; }))
            places.push_back(place);
    }
    return places.size();
}

QByteArray everyByteOf(Groomed& groomed) {
    const Strands strands = groomed.strands();
    const BulkVector<vec3> colors = pointColors(groomed.grown(), strands, std::nullopt);
    QByteArray bytes;
    for (const std::span<const std::byte> part :
         {std::as_bytes(std::span(strands.points)), std::as_bytes(std::span(strands.widthsMm)),
          std::as_bytes(std::span(colors))})
        bytes.append(QByteArrayView(part));
    return bytes;
}

/// The sharpest turn between two segments of any strand, in degrees.
float sharpestCorner(const Strands& strands) {
    float least = 1;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        const std::span<const vec3> s = strands.strand(i);
        for (std::size_t k = 2; k < s.size(); ++k)
            least = std::min(least,
                             glm::dot(glm::normalize(s[k] - s[k - 1]), glm::normalize(s[k - 1] - s[k - 2])));
    }
    return glm::degrees(std::acos(least));
}

/// Upright strands of 10 cm on a square of 5 cm.
const QString smallGround = R"("mesh": "plane", "scale": 0.05)";
const QString upright =
    R"("strands": 2000, "segments": 64, "length": 0.1, "lengthVariation": 0, "gravity": 0, )"
    R"("directionBlend": 0, "volume": 0, "widthRoot": 0.1, "widthTip": 0.1)";

} // namespace

class ModifiersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Fields that show the strands of `groomed` from a file.
    QString asSource(Groomed& groomed) const {
        const QString path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".hair");
        writeStrands(path, groomed.strands(), Progress());
        return R"("source": )" + inQuotes(path);
    }

private Q_SLOTS:
    void cleanup() { qunsetenv("COIF_VECTORS"); }

    void clumpLevelsNest() {
        Groomed lawn(smallGround, upright);
        // The factor by which the tips of two neighbours in the same clumps are closer than their roots.
        // Other neighbours part, and sort last.
        const auto squeeze = [&] {
            const Strands strands = lawn.strands();
            std::vector<vec3> roots(strands.count());
            for (std::size_t i = 0; i < roots.size(); ++i)
                roots[i] = strands.strand(i)[0];
            const NearestPoints search(roots);
            std::vector<float> factors;
            for (const vec3 root : roots) {
                std::array<uint32_t, 2> pair{};
                search.nearest(root, pair);
                factors.push_back(
                    glm::distance(strands.strand(pair[0]).back(), strands.strand(pair[1]).back()) /
                    glm::distance(roots[pair[0]], roots[pair[1]]));
            }
            std::ranges::sort(factors);
            return factors[factors.size() / 4];
        };
        addModifier(lawn, "clump", R"("count": 6, "strength": 0.5, "variation": 0)");
        COIF_NEAR(squeeze(), 0.5, 0.02);
        addModifier(lawn, "clump", R"("count": 60, "strength": 0.5, "variation": 0)");
        COIF_NEAR(squeeze(), 0.25, 0.02);
        // The finer clumps stay inside the coarse ones, however strong they are.
        changeModifier(lawn, "Clump", R"("fields": {"strength": 1})");
        changeModifier(lawn, "Clump 2", R"("fields": {"strength": 1})");
        const auto coarsely = [](std::span<const vec3> s) { return 0.03f * vec2(s.back().x, s.back().z); };
        QCOMPARE(distinct(lawn.strands(), coarsely), 6u);
    }

    void aTwistTurnsAClumpAboutItsCentre() {
        Groomed lawn(smallGround, upright);
        addModifier(lawn, "clump", R"("count": 1, "strength": 0, "variation": 0, "twist": 180)");
        // After half a turn, a tip is its root mirrored in the centre.
        const auto middle = [](std::span<const vec3> s) {
            return 0.3f * vec2(s[0].x + s.back().x, s[0].z + s.back().z);
        };
        QCOMPARE(distinct(lawn.strands(), middle), 1u);
    }

    void theStrandsOfAClumpVaryAsOne() {
        Groomed lawn(smallGround, upright);
        addModifier(lawn, "clump", R"("count": 9, "strength": 0)", R"(, "name": "Locks")");
        addModifier(lawn, "noise", R"("amount": 0.004, "per": "Locks")");
        QCOMPARE(distinct(lawn.strands(), leanOf), 9u);
        changeModifier(lawn, "Locks", R"("name": "Pieces")");
        QCOMPARE(distinct(lawn.strands(), leanOf), 9u);
        changeModifier(lawn, "Pieces", R"("enabled": false)");
        const QByteArray withoutLevel = everyByteOf(lawn);
        QCOMPARE_GT(distinct(lawn.strands(), leanOf), 1000u);
        onGroom(lawn, "modifier_delete", R"("modifier": "Pieces")");
        QCOMPARE(everyByteOf(lawn), withoutLevel);
    }

    void aModifierKeepsToAShareAMapOrANoise() {
        Groomed lawn(smallGround, upright);
        addModifier(lawn, "noise", R"("share": 0.2, "seed": 5)");
        COIF_NEAR(shareThatLeans(lawn.strands()), 0.2, 0.03);
        addModifier(lawn, "bend", R"("share": 0.2, "seed": 5)");
        COIF_NEAR(shareThatLeans(lawn.strands()), 0.2, 0.03);
        changeModifier(lawn, "Bend", R"("fields": {"seed": 6})");
        COIF_NEAR(shareThatLeans(lawn.strands()), 1 - 0.8 * 0.8, 0.03);

        changeModifier(lawn, "Bend",
                       R"("solo": true, "fields": {"share": 1, "maskNoise": 1, "maskNoiseSize": 0.001})");
        COIF_NEAR(shareThatLeans(lawn.strands()), 0.5, 0.08);

        onGroom(lawn, "map_create", R"("name": "Spot")");
        stroke(lawn, "map_paint", {{0, 0, 0}},
               R"("map": "Spot", "radius": 0.015, "value": 1, "strength": 1)");
        changeModifier(lawn, "Bend", R"("fields": {"maskNoise": 0, "mask": "Spot"})");
        const Strands strands = lawn.strands();
        for (std::size_t i = 0; i < strands.count(); ++i) {
            const float fromMiddle = glm::length(strands.strand(i)[0]);
            if (fromMiddle < 0.012f || fromMiddle > 0.018f)
                QCOMPARE(glm::length(leanOf(strands.strand(i))) > 1e-6, fromMiddle < 0.015f);
        }
    }

    void cutCurlBendAndWidthMatchTheirFormulas() {
        Groomed lawn(smallGround, upright);
        addModifier(lawn, "cut", R"("amount": 0.4)");
        COIF_NEAR(meanOver(lawn.strands(), lengthOf), 0.08, 0.001);

        addModifier(lawn, "curl", R"("radius": 0.003, "frequency": 60, "variation": 0)");
        changeModifier(lawn, "Curl", R"("solo": true)");
        COIF_NEAR(meanOver(lawn.strands(), [](auto s) { return glm::length(leanOf(s)); }), 0.003, 1e-4);
        COIF_NEAR(meanOver(lawn.strands(), [](auto s) { return s.back().y; }),
                  0.1 / std::hypot(1, 2 * pi * 0.18), 1e-4);
        changeModifier(lawn, "Curl", R"("enabled": false)");

        addModifier(lawn, "bend", R"("lift": 0, "angle": 90)");
        changeModifier(lawn, "Bend", R"("solo": true)");
        COIF_NEAR(meanOver(lawn.strands(), [](auto s) { return glm::normalize(s[64] - s[63]).y; }), 0, 0.06);
        COIF_NEAR(meanOver(lawn.strands(), lengthOf), 0.1, 2e-4);

        addModifier(lawn, "width", R"("factor": 2, "variation": 0.25, "ramp": [1, 0])");
        changeModifier(lawn, "Width", R"("solo": true)");
        const Strands strands = lawn.strands();
        std::set<float> atRoots;
        for (std::size_t i = 0; i < strands.count(); ++i) {
            atRoots.insert(strands.widthsMm[strands.offsets[i]]);
            COIF_NEAR(strands.widthsMm[strands.offsets[i + 1] - 1], 0, 1e-6);
        }
        COIF_NEAR(*atRoots.begin(), 0.15, 0.001);
        COIF_NEAR(*atRoots.rbegin(), 0.25, 0.001);
    }

    void switchbacksReverseACoil() {
        Groomed lawn(smallGround, upright);
        lawn.set(R"("curlRadius": 0.002, "curlFrequency": 80, "length": 0.15)");
        const auto reversals = [](std::span<const vec3> s) {
            int count = 0;
            float before = 0;
            for (std::size_t k = 16; k + 1 < s.size(); ++k) {
                const float turn = glm::cross(s[k] - s[0], s[k + 1] - s[0]).y;
                count += std::exchange(before, turn) * turn < 0;
            }
            return count;
        };
        QCOMPARE(meanOver(lawn.strands(), reversals), 0);
        lawn.set(R"("switchbacks": 1)");
        // One in every two of the 6.4 turns that are looked at.
        COIF_NEAR(meanOver(lawn.strands(), reversals), 3.2, 1);
    }

    void ringletsLieBesideEachOther() {
        Groomed head(
            ball, R"("strands": 4000, "segments": 60, "length": 0.3, "lengthVariation": 0, "gravity": 0.9)");
        head.set(R"("maskAngle": 70, "clumpStrength": 1, "clumpShape": 0.05)");
        constexpr uint32_t count = 200;
        head.set(QString(R"("clumps": %1)").arg(count));
        head.set(R"("curlRadius": 0.008, "curlFrequency": 30)");
        // The share of the ringlets whose axis, near its end, is inside another ringlet.
        const auto buried = [&] {
            const Strands strands = head.strands();
            const std::vector<StrandRecord> records = head.grown().geometry->binding->strands.flattened();
            std::vector<vec4> sums(count, vec4(0));
            for (std::size_t i = 0; i < records.size(); ++i) {
                for (const vec3 point :
                     records[i].clump < count ? strands.strand(i).last(12) : std::span<const vec3>())
                    sums[records[i].clump] += vec4(point, 1);
            }
            return double(std::ranges::count_if(sums,
                                                [&](vec4 a) {
                                                    return std::ranges::any_of(sums, [&](vec4 b) {
                                                        return a != b &&
                                                               glm::distance(a / a.w, b / b.w) < 0.011f;
                                                    });
                                                })) /
                   count;
        };
        QCOMPARE_GT(buried(), 0.2);
        head.set(R"("ringletSpacing": 1)");
        QCOMPARE_LT(buried(), 0.07);
    }

    void colourModifiersGiveTheColoursOfTheFields() {
        const auto colorAt = [](Groomed& groomed, std::size_t point) {
            return pointColors(groomed.grown(), groomed.strands(), std::nullopt)[point];
        };
        Groomed dark(smallGround, upright + R"(, "colorVariation": 0, "melanin": 0.9)");
        Groomed fair(smallGround, upright + R"(, "colorVariation": 0, "melanin": 0.2, "dye": [1, 0.5, 0.5])");
        const vec3 own = colorAt(dark, 0);
        addModifier(dark, "color", R"("melanin": 0.2, "dye": [1, 0.5, 0.5], "variation": 0, "ramp": [0, 1])");
        COIF_NEAR(glm::distance(colorAt(dark, 0), own), 0, 1e-5);
        COIF_NEAR(glm::distance(colorAt(dark, 64), colorAt(fair, 64)), 0, 1e-4);
        changeModifier(
            dark, "Colour",
            R"("fields": {"dye": null, "ramp": null, "bands": )"
            R"([[0.1, [0.1, 0.1, 0.1]], [0.3, [0.6, 0.4, 0.2]], [0.7, [0.6, 0.4, 0.2]], [0.9, [0.02, 0.02, 0.02]]]})");
        COIF_NEAR(glm::distance(colorAt(dark, 0), vec3(0.1f)), 0, 1e-3);
        COIF_NEAR(glm::distance(colorAt(dark, 32), vec3(0.6f, 0.4f, 0.2f)), 0, 1e-3);
        COIF_NEAR(glm::distance(colorAt(dark, 64), vec3(0.02f)), 0, 1e-3);
    }

    void messinessTakesAStyleFromSleekToSleptIn() {
        Groomed lawn(smallGround, upright + R"(, "frizz": 0.001)");
        addModifier(lawn, "noise", R"("amount": 0.001)");
        double before = 0;
        for (const char* messiness : {"0", "0.25", "0.5", "0.75", "1"}) {
            lawn.set(R"("messiness": )" + QString(messiness));
            const double lean = meanOver(lawn.strands(), [](auto s) { return glm::length(leanOf(s)); });
            QCOMPARE_GT(lean, 1.4 * before);
            before = lean;
        }
    }

    void smoothCurvesHaveNoCorners() {
        Groomed hanging(ball,
                        R"("strands": 200, "segments": 200, "length": 0.3, "gravity": 0.5, "volume": 1, )"
                        R"("maskAngle": 40, "smooth": false)");
        // The guides have 31 segments, so each of their corners is spread over about six points.
        const float corner = sharpestCorner(hanging.strands());
        hanging.set(R"("smooth": true)");
        const Strands smooth = hanging.strands();
        QCOMPARE_LT(sharpestCorner(smooth), 0.4f * corner);
        const std::span<const vec3> strand = smooth.strand(0);
        QCOMPARE_LT(glm::distance(strand[0], strand[1]), 0.6f * glm::distance(strand[199], strand[200]));
    }

    void aFilesStrandsTakeTheStack() {
        Groomed grown(smallGround, upright);
        grown.set(R"("segments": 4)");
        Groomed lawn(smallGround, asSource(grown));
        const Strands asRead = lawn.strands();
        addModifier(lawn, "noise", R"("share": 0.3)");
        const Strands noisy = lawn.strands();
        std::size_t same = 0;
        for (std::size_t i = 0; i < noisy.count(); ++i)
            same += std::ranges::equal(noisy.strand(i), asRead.strand(i));
        COIF_NEAR(double(same), 1400, 70);

        addModifier(lawn, "cut", R"("amount": 0.4)", R"(, "index": 0)");
        changeModifier(lawn, "Noise", R"("enabled": false)");
        COIF_NEAR(meanOver(lawn.strands(), lengthOf), 0.08, 0.001);
        changeModifier(lawn, "Cut", R"("enabled": false)");
        addModifier(lawn, "clump", R"("count": 30, "strength": 0.5, "variation": 0)");
        COIF_NEAR(tipSpacing(lawn.strands()) / tipSpacing(asRead), 0.5, 0.08);

        // Four segments cannot follow six turns, so they are divided.
        changeModifier(lawn, "Clump", R"("enabled": false)");
        addModifier(lawn, "curl", R"("radius": 0.003, "frequency": 60, "variation": 0)");
        QCOMPARE(lawn.strands().points.size(), lawn.grown().pointCount());
        COIF_NEAR(meanOver(lawn.strands(), lengthOf), 0.1, 0.008);
    }

    void onlyAClumpsCountRegrows() {
        std::mt19937 random(3);
        Groomed groomed(ball, R"("strands": 300, "segments": 4)");
        for (const ModifierType& type : modifierTypes()) {
            addModifier(groomed, QString::fromUtf8(type.name), {});
            const Json fields = randomModifier(type, random)["fields"];
            for (const auto& field : fields.items()) {
                const auto before = groomed.grown().geometry;
                const Json change{{"entity", "A"},
                                  {"modifier", type.labelText},
                                  {"fields", {{field.key(), field.value()}}}};
                groomed.session.run("modifier_update", change, Progress());
                QVERIFY2((groomed.grown().geometry == before) == (field.key() != "count"),
                         field.key().c_str());
            }
        }
    }

    void anyStackKeepsItsPromises() {
        Groomed grown(ball,
                      R"("strands": 300, "segments": 21, "length": 0.15, "clumps": 12, "subClumps": 40)");
        Groomed imported(ball, asSource(grown));
        for (unsigned seed = 0; seed < 40; ++seed) {
            std::mt19937 random(seed);
            Groomed& groomed = seed % 4 == 3 ? imported : grown;
            const Strands bare = groomed.strands();
            const std::size_t count = 1 + random() % (seed % 5 == 0 ? 16 : 5);
            for (std::size_t i = 0; i < count; ++i)
                addRandomModifier(groomed, modifierTypes()[random() % modifierTypes().size()], random);

            const Strands strands = groomed.strands();
            const Bounds bounds = groomed.grown().bounds();
            const QByteArray place = "seed " + QByteArray::number(seed);
            for (std::size_t i = 0; i < strands.count(); ++i)
                QVERIFY2(strands.strand(i)[0] == bare.strand(i)[0], place);
            for (const vec3 point : strands.points) {
                // The ball's facets lie up to 0.3 mm inside the sphere. A NaN fails both.
                QVERIFY2(glm::length(point) > ballRadius - 4e-4f,
                         place + " " + QByteArray::number(glm::length(point)));
                QVERIFY2(bounds.contains(point), place);
            }
            QVERIFY2(std::ranges::all_of(strands.widthsMm, [](float mm) { return mm >= 0 && mm < 1e6f; }),
                     place);

            const QByteArray bytes = everyByteOf(groomed);
            Json off = randomModifier(modifierTypes()[seed % modifierTypes().size()], random);
            off.update({{"enabled", false}, {"index", random() % (count + 1)}});
            groomed.session.run("modifier_add", off, Progress());
            QVERIFY2(everyByteOf(groomed) == bytes, place);
            qputenv("COIF_VECTORS", seed % 2 ? "avx2" : "baseline");
            QVERIFY2(everyByteOf(groomed) == bytes, place);
            qunsetenv("COIF_VECTORS");
            for (std::size_t i = 0; i <= count; ++i)
                groomed.session.undo();
        }
    }

    void badStacksAreRefused() {
        Groomed lawn(smallGround, R"("strands": 50)");
        COIF_REFUSED(addModifier(lawn, "noize", {}), "noise");
        COIF_REFUSED(addModifier(lawn, "noise", R"("strength": 1)"), "strength");
        COIF_REFUSED(addModifier(lawn, "noise", R"("share": 2)"), "share");
        COIF_REFUSED(addModifier(lawn, "noise", R"("per": "Locks")"), "no level of clumps");
        COIF_REFUSED(addModifier(lawn, "noise", R"("mask": "Spot")"), "no map");
        COIF_REFUSED(addModifier(lawn, "noise", {}, R"(, "index": 1)"), "index");
        COIF_REFUSED(changeModifier(lawn, "Noise", R"("enabled": false)"), "no modifier");
        for (std::size_t i = 0; i < mostModifiers; ++i)
            addModifier(lawn, "noise", {});
        COIF_REFUSED(changeModifier(lawn, "Noise", R"("name": "Noise 2")"), "already has");
        COIF_REFUSED(onGroom(lawn, "modifier_duplicate", R"("modifier": "Noise")"), "at most");
    }
};

const Registration modifiersTest(runHeadless<ModifiersTest>);
#include "modifiers_test.moc"
