#include "core/storage/project/presets.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <numeric>
#include <random>

using namespace coif;
using namespace coif::test;

namespace {

/// How far the kth point of a strand that stands on level ground lies to the side of its root.
double swayAt(const Strands& strands, std::size_t k) {
    return meanOver(strands, [k](auto strand) {
        return std::hypot(strand[k].x - strand[0].x, strand[k].z - strand[0].z);
    });
}

} // namespace

class StyleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRampMeetsItsKeysAndNeverOvershoots() {
        std::mt19937 random(6);
        std::uniform_real_distribution<float> unit(0, 1);
        for (int round = 0; round < 100; ++round) {
            Ramp ramp;
            ramp.keys.resize(1 + round % 6);
            for (std::size_t i = 0; i < ramp.keys.size(); ++i)
                ramp.keys[i] = {(float(i) + 0.9f * unit(random)) / float(ramp.keys.size()), 3 * unit(random)};
            for (std::size_t i = 0; i < ramp.keys.size(); ++i) {
                const vec2 from = ramp.keys[i];
                const vec2 to = ramp.keys[std::min(i + 1, ramp.keys.size() - 1)];
                const float value = ramp.at(glm::mix(from.x, to.x, unit(random)));
                COIF_NEAR(ramp.at(from.x), from.y, 1e-5);
                QVERIFY(value >= std::min(from.y, to.y) - 1e-5f && value <= std::max(from.y, to.y) + 1e-5f);
            }
        }
        COIF_NEAR((Ramp{{{0, 1}, {1, 3}}}.at(0.3f)), 1.6, 1e-5);
    }

    void rampsShapeStrandsFromRootToTip() {
        Groomed ground(flatGround,
                       standing + R"(, "widthRoot": 0.1, "widthTip": 0.1, "widthRamp": [[0, 2], [1, 0]])");
        for (int k = 0; k <= 8; ++k)
            COIF_NEAR(ground.strands().widthsMm[k], 0.2 * (1 - k / 8.0), 1e-6);
        const QString lateOnly = ": [[0.5, 0], [0.75, 1]]";
        for (const QString& style : {R"("frizz": 0.004, "frizzRamp")" + lateOnly,
                                     R"("curlRadius": 0.003, "curlFrequency": 40, "curlRamp")" + lateOnly,
                                     R"("clumps": 900, "clumpRamp")" + lateOnly}) {
            const Strands strands = Groomed(flatGround, standing + ", " + style).strands();
            QVERIFY2(swayAt(strands, 4) < 1e-4 && swayAt(strands, 8) > 0.002, qPrintable(style));
        }
        COIF_REFUSED(ground.set(R"("curlRamp": [[0.5, 1], [0.2, 1]])"), "later place");
        COIF_REFUSED(ground.set(R"("curlRamp": [])"), "curlRamp");
    }

    void subClumpsGatherTipsWithinClumps() {
        Groomed ground(flatGround,
                       standing + R"(, "clumps": 100, "clumpStrength": 0.3, "subClumpStrength": 0.8)");
        const double coarse = tipSpacing(ground.strands());
        ground.set(R"("subClumps": 1000)");
        QVERIFY(tipSpacing(ground.strands()) < 0.5 * coarse);
        const GrownGroom groom = ground.grown();
        const Binding& binding = *groom.geometry->binding;
        QCOMPARE(binding.clumps.size(), 1100);
        for (const StrandRecord& record : binding.strands.flattened())
            QCOMPARE(record.clump, binding.clumps[record.subClump & glsl::subClumpMask].clump);
    }

    void soManyStrandsStrayAndKeepTheirLength() {
        Groomed ground(flatGround, standing + R"(, "strays": 0.1, "strayAmount": 0.5)");
        const Strands strands = ground.strands();
        const Bounds bounds = ground.grown().bounds();
        QVERIFY(std::ranges::all_of(strands.points, [&](vec3 point) { return bounds.contains(point); }));
        COIF_NEAR(meanOver(strands,
                           [](auto strand) {
                               return std::hypot(strand[8].x - strand[0].x, strand[8].z - strand[0].z) > 1e-4;
                           }),
                  0.1, 0.012);
        for (std::size_t i = 0; i < strands.count(); ++i)
            COIF_NEAR(lengthOf(strands.strand(i)), 0.05, 0.01);
    }

    void aBraidIsThreeStrandsThatCrossInTurn() {
        Groomed head(R"("mesh": "bust")", R"("strands": 1500, "frizz": 0, "strays": 0, "babyHairs": 0)",
                     "braid");
        // Baby hairs, the few young hairs and flyaways, and the ends that a cut takes off are not in the
        // plait.
        for (const Modifier& modifier : findPreset("braid").fields.modifiers) {
            if (modifier.get("share") < 0.5f || modifier.type->kind == ModifierKind::Length)
                onGroom(head, "modifier_delete", R"("modifier": )" + inQuotes(modifier.name));
        }
        const Strands strands = head.strands();
        const auto sectionAt = [&](std::size_t i, float height) {
            const std::span<const vec3> strand = strands.strand(i);
            for (std::size_t k = strand.size() - 1; k > 0; --k) {
                if (strand[k - 1].y >= height)
                    return glm::mix(strand[k], strand[k - 1],
                                    (height - strand[k].y) / (strand[k - 1].y - strand[k].y));
            }
            return vec3(0);
        };
        // A strand's side-to-side swing has the phase of its third of the plait.
        constexpr int levels = 120;
        std::vector<std::vector<float>> swings(strands.count(), std::vector<float>(levels));
        for (std::size_t i = 0; i < swings.size(); ++i) {
            for (int level = 0; level < levels; ++level)
                swings[i][level] = sectionAt(i, 0.31f - 0.0012f * float(level)).x;
            const float mean = std::accumulate(swings[i].begin(), swings[i].end(), 0.0f) / levels;
            for (float& x : swings[i])
                x -= mean;
        }
        const auto dot = [&](std::size_t a, std::size_t b) {
            return std::inner_product(swings[a].begin(), swings[a].end(), swings[b].begin(), 0.0f);
        };
        int alike = 0;
        int thirdOfATurn = 0;
        for (std::size_t i = 0; i < swings.size(); ++i) {
            const float cosine = dot(i, 0) / std::sqrt(dot(i, i) * dot(0, 0));
            alike += cosine > 0.85f;
            thirdOfATurn += std::abs(cosine + 0.5f) < 0.3f;
        }
        COIF_NEAR(alike, 500, 150);
        QVERIFY(alike + thirdOfATurn > 1450);
        COIF_NEAR(meanOver(strands, lengthOf), 0.6, 0.06);
    }
};

const Registration styleTest(runHeadless<StyleTest>);
#include "style_test.moc"
