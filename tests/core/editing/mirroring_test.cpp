#include "tests/support/listed_guides.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

constexpr vec3 acrossX{-1, 1, 1};

vec3 chordAt(Groomed& groomed, vec3 root) {
    return meanChord(rootedNear(groomed.strands(), root, 0.012f));
}

/// The median distance from the image of a tip to that of the strand which is rooted nearest to its image.
float medianMirrorError(const Strands& original, const Strands& mirrored) {
    std::vector<vec3> roots(mirrored.count());
    for (std::size_t i = 0; i < roots.size(); ++i)
        roots[i] = mirrored.strand(i)[0];
    const NearestPoints search(roots);
    std::vector<float> errors(original.count());
    for (std::size_t i = 0; i < errors.size(); ++i)
        errors[i] = glm::distance(acrossX * original.strand(i).back(),
                                  mirrored.strand(search.nearest(acrossX * original.strand(i)[0])).back());
    std::ranges::sort(errors);
    return errors[errors.size() / 2];
}

} // namespace

class MirroringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLayerIsCopiedOrSwapped() {
        Groomed lawn(smallLawn, standing);
        const vec3 place{0.06f, 0, 0}, upright{0, 0.05f, 0};
        stroke(lawn, "groom_brush", {{0.04f, 0.04f, -0.03f}, {0.08f, 0.04f, 0.03f}},
               R"("brush": "comb", "radius": 0.04, "layer": "Side")");
        const vec3 combed = chordAt(lawn, place);
        QVERIFY(combed.x > 0.01f && combed.z > 0.015f);
        for (const auto& [from, plus, minus] :
             {std::tuple("+x", combed, acrossX * combed), std::tuple("-x", upright, upright),
              std::tuple("both", upright, acrossX * combed)}) {
            onGroom(lawn, "layer_mirror", R"("layer": "Side", "from": )" + inQuotes(from));
            COIF_NEAR(glm::distance(chordAt(lawn, place), plus), 0, 0.003);
            COIF_NEAR(glm::distance(chordAt(lawn, -place), minus), 0, 0.003);
            lawn.session.undo();
        }
        COIF_REFUSED(onGroom(lawn, "layer_mirror", R"("layer": "Sied")"), "Side");
    }

    void aCutIsMirroredStrandByStrand() {
        Groomed lawn(smallLawn, standing);
        lawn.set(R"("guides": 30, "lengthVariation": 0.15)");
        stroke(lawn, "groom_cut", {{0.01f, 0.04f, 0}, {0.11f, 0.015f, 0}}, R"("eye": [0, 0.03, 200])");
        onGroom(lawn, "groom_mirror");
        const Strands strands = lawn.strands();
        for (std::size_t i = 0; i < strands.count(); ++i) {
            if (const vec3 tip = strands.strand(i).back(); tip.x < -0.015f)
                COIF_NEAR(tip.y, 0.0425f + 0.25f * tip.x, 0.001);
            else if (tip.x > 0)
                QCOMPARE_GT(tip.y, 0.04f);
        }
    }

    void aMapIsCopiedOrSwapped() {
        Groomed lawn(smallLawn, standing);
        const vec3 place{0.05f, 0, 0.03f};
        stroke(lawn, "map_paint", {place}, R"("mode": "erase", "radius": 0.02, "falloff": 0)");
        const auto isBald = [&](vec3 centre) {
            const Strands strands = lawn.strands();
            return rootedNear(strands, centre, 0.018f).count() == 0 &&
                   rootedNear(strands, centre, 0.025f).count() > 80;
        };
        for (const auto& [from, plus, minus] : {std::tuple("+x", true, true), std::tuple("-x", false, false),
                                                std::tuple("both", false, true)}) {
            onGroom(lawn, "map_mirror", R"("from": )" + inQuotes(from));
            QVERIFY2(isBald(place) == plus && isBald(acrossX * place) == minus, from);
            lawn.session.undo();
        }
    }

    void aGroomIsMirroredWhole() {
        Groomed head(
            R"("mesh": "bust")",
            R"("strands": 4000, "guides": 600, "autoScalp": true, "length": 0.15, "lengthVariation": 0,
                        "direction": [0.5, -1, -0.3], "directionBlend": 0.8, "parting": 1, "partingOffset": 0.4)");
        const ListedGuides guides = listedGuides(head);
        const GuideLine& side = guides.at(guideRootedNearest(guides, {9, 9, 0}));
        stroke(head, "map_paint", {side[0]}, R"("map": "length", "value": 0.5, "radius": 0.05)");
        stroke(head, "flow_stroke", {side[0], side[0] + vec3(0, 0, -0.04f)}, R"("radius": 0.03)");
        stroke(head, "groom_brush", {side[4], side[4] + vec3(0.05f, 0.05f, 0)},
               R"("brush": "comb", "radius": 0.06)");
        const Strands before = head.strands();
        QCOMPARE_GT(medianMirrorError(before, before), 0.02f);
        // Roots and noise are not mirrored, so the image differs as much as the groom does with another seed.
        head.set(R"("seed": 1)");
        Strands reseeded = head.strands();
        head.session.undo();
        for (vec3& point : reseeded.points)
            point = acrossX * point;
        const float ofSeed = medianMirrorError(before, reseeded);
        QCOMPARE_LT(ofSeed, 0.01f);
        onGroom(head, "groom_mirror");
        QCOMPARE_LT(medianMirrorError(before, head.strands()), 1.2f * ofSeed);
        const Strands combed = rootedNear(before, side[0], 0.03f);
        QCOMPARE_LT(medianMirrorError(combed, head.strands()), 1.2f * medianMirrorError(combed, reseeded));
        QVERIFY(isSame(head.strands(), grownAfresh(head)));
    }

    void aTieIsMirrored() {
        Groomed head(R"("mesh": "bust")", R"("strands": 1000)", "hair_straight");
        const ListedGuides guides = listedGuides(head);
        const vec3 side = guides.at(guideRootedNearest(guides, {9, 3, -3}))[0];
        stroke(head, "tie_create", {side + vec3(0.015f, 0, 0)});
        const vec3 before = meanChord(head.strands());
        QCOMPARE_GT(before.x, 0.04f);
        onGroom(head, "groom_mirror");
        COIF_NEAR(glm::distance(meanChord(head.strands()), acrossX * before), 0, 0.01);
    }
};

const Registration mirroringTest(runHeadless<MirroringTest>);
#include "mirroring_test.moc"
