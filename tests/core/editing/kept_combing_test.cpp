#include "tests/support/listed_guides.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

/// The built-in bust with short hair, whose top is combed up and back.
class CombedBack : public Groomed {
public:
    CombedBack()
        : Groomed(R"("mesh": "bust")", R"("strands": 2000, "guides": 500, "length": 0.09)", "hair_straight") {
        const ListedGuides guides = listedGuides(*this);
        top = guides.at(guideRootedNearest(guides, {0, 9, 0}))[0] * vec3(0, 1, 1);
    }

    void comb() {
        for (const float x : {-0.03f, 0.0f, 0.03f})
            stroke(*this, "groom_brush",
                   {top + vec3(x, -0.02f, 0.12f), top + vec3(x, 0.03f, 0.04f), top + vec3(x, 0.02f, -0.1f)},
                   R"("brush": "comb", "radius": 0.06)");
    }

    /// On the skin, from the front hairline back.
    GuideLine sideLine() {
        const ListedGuides guides = listedGuides(*this);
        GuideLine line;
        for (const float z : {0.07f, 0.03f, -0.01f, -0.05f})
            line.push_back(guides.at(guideRootedNearest(guides, top + vec3(0.04f, -0.01f, z)))[0]);
        return line;
    }

    vec3 top;
};

/// The furthest that a guide moved among those that are rooted more than `metres` from a line.
float mostMovedBeyond(const ListedGuides& before, const ListedGuides& after, const GuideLine& line,
                      float metres) {
    float most = 0;
    for (const auto& [id, guide] : before) {
        if (distanceFromLine(line, guide[0]) > metres)
            most = std::max(most, furthestApart(guide, after.at(id)));
    }
    return most;
}

} // namespace

class KeptCombingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewPartingMovesOnlyTheHairBesideIt() {
        CombedBack head;
        head.comb();
        const GuideLine line = head.sideLine();
        const ListedGuides before = listedGuides(head);
        stroke(head, "groom_part", line);
        const ListedGuides after = listedGuides(head);
        COIF_NEAR(mostMovedBeyond(before, after, line, 0.04f), 0, 0.001);
        // Beside the line, the two sides now lean away from each other. Before, both leant toward +X.
        std::array<float, 2> leaning{};
        float leantBefore = 0;
        for (const auto& [id, guide] : before) {
            if (const float distance = distanceFromLine(line, guide[0]);
                distance > 0.003f && distance < 0.012f) {
                leaning[guide[0].x > line[1].x] += after.at(id)[4].x - guide[0].x;
                leantBefore += guide[0].x > line[1].x ? 0 : guide[4].x - guide[0].x;
            }
        }
        QCOMPARE_GT(leantBefore, 0);
        QCOMPARE_LT(leaning[0], -0.01f);
        QCOMPARE_GT(leaning[1], 0.01f);
    }

    void aRemovedPartingLeavesTheCombing() {
        CombedBack head;
        const GuideLine line = head.sideLine();
        stroke(head, "groom_part", line);
        head.comb();
        const ListedGuides before = listedGuides(head);
        onGroom(head, "groom_unpart");
        const ListedGuides after = listedGuides(head);
        COIF_NEAR(mostMovedBeyond(before, after, line, 0.04f), 0, 0.001);
        QVERIFY(!movedGuides(before, after, 0.002f).empty());
        QVERIFY(isSame(head.strands(), grownAfresh(head)));
    }

    void anArtistsQuiffOutlivesItsParting() {
        const QString path = dataFile("../cases/quiff.coif");
        COIF_REQUIRE_DATA(path);
        Session session;
        session.open(path);
        const QString names = R"({"entity": "vitruvian_bust", "groom": "Groom"})";
        GuideLine line;
        for (const SkinPoint& point :
             *session.document().entities.at(0).grooms.at(0).paintAndSculpt.partings.at(0))
            line.push_back(point.position);
        const ListedGuides before = guidesIn(run(session, "guide_list", names));
        run(session, "groom_unpart", names);
        const ListedGuides after = guidesIn(run(session, "guide_list", names));
        COIF_NEAR(mostMovedBeyond(before, after, line, 0.04f), 0, 0.001);
        QCOMPARE_LT(movedGuides(before, after, 0.005f).size(), before.size() / 8);
    }

    void aFlowStrokeMovesOnlyTheHairUnderIt() {
        CombedBack head;
        head.comb();
        const GuideLine line = head.sideLine();
        const ListedGuides before = listedGuides(head);
        stroke(head, "flow_stroke", line, R"("radius": 0.02)");
        const ListedGuides after = listedGuides(head);
        COIF_NEAR(mostMovedBeyond(before, after, line, 0.022f), 0, 1e-6);
        QVERIFY(!movedGuides(before, after, 0.002f).empty());
        onGroom(head, "flow_delete");
        QVERIFY(listedGuides(head) == before);
    }

    void mergingAndDuplicatingLayersLeaveTheHair() {
        Groomed lawn(smallLawn, standing);
        const auto brush = [&](const QString& name, const QString& layer, vec3 to) {
            stroke(lawn, "groom_brush", {{0, 0.03f, 0}, to},
                   R"("radius": 0.04, "brush": )" + inQuotes(name) + R"(, "layer": )" + inQuotes(layer));
        };
        brush("comb", "Low", {0.05f, 0.03f, 0});
        stroke(lawn, "guide_draw", {{-0.06f, 0, 0.06f}, {-0.06f, 0.08f, 0.08f}});
        brush("grow", "High", {0, 0.03f, 0.05f});
        brush("comb", "High", {0, 0.03f, 0.05f});
        onGroom(lawn, "guide_delete",
                idsMember("ids", {guideRootedNearest(listedGuides(lawn), {0.08f, 0, -0.08f})}));
        stroke(lawn, "groom_cut", {{-1, 0.03f, 0}, {-0.07f, 0.03f, 0}}, R"("eye": [0, 0.03, 9])");
        onGroom(lawn, "layer_update", R"("layer": "High", "weight": 0.6)");
        const Strands before = lawn.strands();
        const auto layers = [&] {
            return lawn.session.document().entities[0].grooms[0].paintAndSculpt.layers;
        };

        const QString copy = text(onGroom(lawn, "layer_duplicate", R"("layer": "High")")["layer"]);
        QVERIFY(layers().size() == 3 && isSame(lawn.strands(), before));
        COIF_REFUSED(onGroom(lawn, "layer_merge", R"("layer": )" + inQuotes(copy)), "hidden");
        lawn.session.undo();

        COIF_REFUSED(onGroom(lawn, "layer_merge", R"("layer": "Low")"), "lowest");
        onGroom(lawn, "layer_merge", R"("layer": "High")");
        QVERIFY(layers().size() == 1 && layers()[0].name == "Low" && layers()[0].weight == 1);
        const Strands merged = lawn.strands();
        QVERIFY(merged.offsets == before.offsets);
        COIF_NEAR(furthestApart(merged.points, before.points), 0, 0.001);
    }
};

const Registration keptCombingTest(runHeadless<KeptCombingTest>);
#include "kept_combing_test.moc"
