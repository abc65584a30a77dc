#include "core/base/spelling.h"
#include "core/brushes/brush.h"
#include "tests/support/listed_guides.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

namespace {

/// A quarter of a circle, which leaves `root` along `out` and ends along `aside`.
GuideLine quarterCircle(vec3 root, vec3 out, vec3 aside, float radius, int points) {
    GuideLine line;
    for (int k = 0; k < points; ++k) {
        const float angle = 0.5f * pi * float(k) / float(points - 1);
        line.push_back(root + radius * (std::sin(angle) * out + (1 - std::cos(angle)) * aside));
    }
    return line;
}

Json dragWith(Groomed& groomed, const QString& brush, const GuideLine& points, const QString& members) {
    return stroke(groomed, "groom_brush", points, members + R"(, "brush": )" + inQuotes(brush));
}

/// The strands whose shapes differ between two growths that have the same roots.
Strands changedStrands(const Strands& before, const Strands& after) {
    std::size_t i = 0;
    return rootedWhere(after, [&](vec3) {
        ++i;
        return !(furthestApart(before.strand(i - 1), after.strand(i - 1)) < 1e-5f);
    });
}

} // namespace

class GuideEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void settingAGuideMovesNoOther_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("preset");
        QTest::addColumn<float>("radius");
        QTest::newRow("shorter") << R"("mesh": "bust")" << "hair_wavy" << 0.05f;
        QTest::newRow("longer") << R"("mesh": "bust")" << "hair_short" << 0.12f;
        QTest::newRow("out of a tail") << R"("mesh": "bust")" << "hair_ponytail" << 0.15f;
        QTest::newRow("placed") << R"("mesh": "bust", "position": [1, 2, 3], "rotation": [0, 70, 0])"
                                << "hair_straight" << 0.2f;
    }

    void settingAGuideMovesNoOther() {
        QFETCH(QString, entity);
        QFETCH(QString, preset);
        QFETCH(float, radius);
        Groomed groomed(entity, R"("strands": 1500, "segments": 31)", preset);
        const ListedGuides before = listedGuides(groomed);
        const int id = guideRootedNearest(before, before.begin()->second[0] + vec3(0, 9, 0));
        const auto arc = [&](int points) {
            return quarterCircle(before.at(id)[0], {0, 1, 0}, {0.6f, 0, 0.8f}, radius, points);
        };
        QVERIFY(setGuideLines(groomed, {{id, arc(12)}})["warnings"].empty());
        const ListedGuides after = listedGuides(groomed);
        QCOMPARE(after.size(), before.size());
        QCOMPARE(movedGuides(before, after), std::vector{id});
        for (const vec3 point : arc(12))
            COIF_NEAR(distanceFromLine(after.at(id), point), 0, 0.001);
        for (const vec3 point : after.at(id))
            COIF_NEAR(distanceFromLine(arc(200), point), 0, 0.001);
        QVERIFY(isSame(groomed.strands(), grownAfresh(groomed)));

        setGuideLines(groomed, {{id, before.at(id)}});
        QCOMPARE(movedGuides(before, listedGuides(groomed), 0.001f), std::vector<int>());
    }

    void guidesKeepTheirIdsAndShapesAsOthersComeAndGo() {
        Groomed lawn(smallLawn, standing);
        dragWith(lawn, "comb", {{-0.05f, 0.04f, 0}, {0.05f, 0.04f, 0}}, R"("radius": 0.04)");
        const ListedGuides start = listedGuides(lawn);
        QCOMPARE(start.size(), lawn.grown().geometry->guides->count());

        const GuideLine line = quarterCircle({0.011f, 0, 0.007f}, {0, 1, 0}, {0, 0, 1}, 0.04f, 9);
        const int added =
            onGroom(lawn, "guide_set", R"("guides": [{"points": )" + pointsJson(line) + "}]").at("ids").at(0);
        const int gone = guideRootedNearest(start, {0.03f, 0, 0});
        onGroom(lawn, "guide_delete", idsMember("ids", {gone}));
        lawn.set(R"("clumps": 30, "melanin": 0.9)");

        const ListedGuides now = listedGuides(lawn);
        QVERIFY(!start.contains(added) && !now.contains(gone) && now.size() == start.size());
        QCOMPARE(movedGuides(start, now), std::vector<int>());
        COIF_NEAR(furthestApart(now.at(added), line), 0, 0.001);

        // Its strands now follow the new guide.
        QCOMPARE_GT(meanChord(rootedNear(lawn.strands(), line[0], 0.002f)).z, 0.015f);
        onGroom(lawn, "guide_delete", idsMember("ids", {added}));
        QCOMPARE(listedGuides(lawn).size(), start.size() - 1);
    }

    void aLockedGuideStays() {
        Groomed lawn(smallLawn, standing);
        const ListedGuides before = listedGuides(lawn);
        const int id = guideRootedNearest(before, vec3(0));
        const vec3 tip = before.at(id).back();
        onGroom(lawn, "guide_lock", idsMember("ids", {id}));
        const Json list = onGroom(lawn, "guide_list");
        for (const Json& guide : list["guides"])
            QCOMPARE(guide["locked"].get<bool>(), guide["id"] == id);

        for (const char* brush : {"comb", "grab", "move", "cut", "delete"})
            dragWith(lawn, brush, {tip, tip + vec3(0.02f, -0.03f, 0)}, R"("radius": 0.03)");
        QVERIFY(text(onGroom(lawn, "guide_delete", idsMember("ids", {id}))["warnings"]).contains("Locked"));
        COIF_REFUSED(setGuideLines(lawn, {{id, {before.at(id)[0], vec3(0.05f)}}}), "not locked");
        QCOMPARE_GT(movedGuides(before, listedGuides(lawn)).size(), 5);
        QVERIFY(listedGuides(lawn).at(id) == before.at(id));

        onGroom(lawn, "guide_lock", idsMember("ids", {id}) + R"(, "locked": false)");
        setGuideLines(lawn, {{id, {before.at(id)[0], vec3(0.05f)}}});
        COIF_NEAR(glm::distance(listedGuides(lawn).at(id).back(), vec3(0.05f)), 0, 0.001);
    }

    void aGrabDragsARope() {
        Groomed groomed(ball, R"("strands": 1500, "length": 0.15, "segments": 24)");
        const ListedGuides before = listedGuides(groomed);
        const int id = guideRootedNearest(before, {0.03f, 0.1f, 0});
        const GuideLine& old = before.at(id);
        const auto grab = [&](float at, vec3 to) {
            dragWith(groomed, "grab", {old.back(), to},
                     idsMember("guides", {id}) + QString(R"(, "at": %1)").arg(at));
            const ListedGuides after = listedGuides(groomed);
            groomed.session.undo();
            return movedGuides(before, after) == std::vector{id} ? after.at(id) : GuideLine();
        };
        const vec3 inReach = old[0] + vec3(0.02f, 0.08f, 0.07f), tooFar = old[0] + vec3(0, 0.6f, 0.8f);
        const vec3 byTheMiddle = old[0] + vec3(0, 0.05f, 0.03f);
        const std::array lines{grab(1, inReach), grab(1, tooFar), grab(0.5f, byTheMiddle), grab(1, vec3(0)),
                               grab(0.5f, -old[0])};
        for (const GuideLine& line : lines) {
            QVERIFY(!line.empty() && line[0] == old[0]);
            for (std::size_t k = 1; k < line.size(); ++k) {
                COIF_NEAR(glm::distance(line[k - 1], line[k]), glm::distance(old[k - 1], old[k]), 1e-5);
                QCOMPARE_GT(glm::length(line[k]), ballRadius - 5e-4f);
            }
        }
        COIF_NEAR(glm::distance(lines[0].back(), inReach), 0, 0.002);
        COIF_NEAR(glm::distance(lines[1].back(), old[0] + lengthOf(old) * vec3(0, 0.6f, 0.8f)), 0, 0.004);
        COIF_NEAR(glm::distance(lines[2][12], byTheMiddle), 0, 0.002);
    }

    void aGrabTakesOneClumpOfALongHairstyle() {
        Groomed head(R"("mesh": "bust")", R"("strands": 6000, "guides": 1200)", "hair_straight");
        checkOneClumpMoves(head);
    }

    void aGrabTakesOneClumpOfAnArtistsGuides() {
        const QString bust = dataFile("heads/vitruvian_bust.obj"),
                      eve = dataFile("strands/vitruvian_eve.hair");
        COIF_REQUIRE_DATA(bust);
        COIF_REQUIRE_DATA(eve);
        Groomed head(R"("mesh": )" + inQuotes(bust),
                     R"("strands": 6000, "sourceAsGuides": true, "source": )" + inQuotes(eve),
                     "hair_straight");
        checkOneClumpMoves(head);

        const ListedGuides before = listedGuides(head);
        const int id = guideRootedNearest(before, {0, 9, 0});
        const GuideLine arc = quarterCircle(before.at(id)[0], {0, 1, 0}, {0, 0, 1}, 0.06f, 29);
        setGuideLines(head, {{id, arc}});
        QCOMPARE(movedGuides(before, listedGuides(head)), std::vector{id});
        // A file's guide has uneven steps, so its points lie between those that were given.
        const GuideLine set = listedGuides(head).at(id);
        for (const vec3 point : arc)
            COIF_NEAR(distanceFromLine(set, point), 0, 0.001);
        COIF_NEAR(glm::distance(set.back(), arc.back()), 0, 0.001);
    }

    void twoLayersOfSkinShareNoIdAndNoCut() {
        const QTemporaryDir folder;
        const QString shelves =
            written(folder.filePath("shelves.obj"),
                    "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nv 0 1 0\nv 0 1 1\nv 1 1 1\nv 1 1 0\n"
                    "f 1 2 3 4\nf 5 6 7 8\n");
        Groomed groomed(R"("mesh": )" + inQuotes(shelves), standing);
        groomed.set(R"("length": 0.1)");
        QCOMPARE(listedGuides(groomed).size(), groomed.grown().guideCount());
        const auto upper = [&] {
            return rootedWhere(groomed.strands(), [](vec3 root) { return root.y > 0.5f; });
        };
        const Strands before = upper();
        stroke(groomed, "groom_cut", {{-9, 0.05f, 0}, {9, 0.05f, 0}},
               R"("eye": [0, 0.05, 9], "through": true)");
        QVERIFY(isSame(upper(), before));
    }

    void movingAPointFallsOff() {
        Groomed lawn(smallLawn, standing);
        lawn.set(R"("length": 0.3, "segments": 30)");
        const ListedGuides before = listedGuides(lawn);
        const int id = guideRootedNearest(before, vec3(0));
        const GuideLine& old = before.at(id);
        dragWith(lawn, "move", {old[15], old[15] + vec3(0.02f, 0, 0)}, R"("radius": 0.08, "falloff": 1)");
        const ListedGuides after = listedGuides(lawn);
        QCOMPARE(movedGuides(before, after), std::vector{id});
        const GuideLine& line = after.at(id);
        COIF_NEAR(distanceFromLine(line, old[15] + vec3(0.02f, 0, 0)), 0, 0.001);
        COIF_NEAR(glm::distance(line.back(), old.back()), 0, 0.001);
        for (const vec3 point : line) {
            const float along = std::abs(point.y - old[15].y), aside = point.x - old[0].x;
            if (along > 0.09f)
                COIF_NEAR(aside, 0, 2e-4);
            else if (along > 0.035f && along < 0.055f)
                COIF_NEAR(aside, 0.01, 0.005);
        }
    }

    void everyBrushKeepsToItsGuides() {
        Groomed lawn(smallLawn, standing);
        const GuideLine across{{-0.02f, 0.02f, 0}, {0.02f, 0.02f, 0}};
        dragWith(lawn, "noise", across, R"("radius": 0.08)");
        const ListedGuides before = listedGuides(lawn);
        std::vector chosen{guideRootedNearest(before, {-0.02f, 0, 0}),
                           guideRootedNearest(before, {-0.01f, 0, 0.01f})};
        std::ranges::sort(chosen);
        for (const Brush& brush : sculptBrushes()) {
            if (brush.name == "add")
                continue;
            dragWith(lawn, toQString(brush.name), across,
                     R"("radius": 0.06, )" + idsMember("guides", chosen));
            const Json list = onGroom(lawn, "guide_list");
            const ListedGuides after = guidesIn(list);
            std::vector<int> touched = movedGuides(before, after);
            for (const auto& [id, line] : before) {
                if (!after.contains(id))
                    touched.push_back(id);
            }
            for (const Json& guide : list["guides"]) {
                if (guide["locked"].get<bool>())
                    touched.push_back(guide["id"]);
            }
            std::ranges::sort(touched);
            QVERIFY2(touched == chosen, brush.name.data());
            lawn.session.undo();
        }
    }

    void guidesThatAreTakenApartLeaveNoWeb() {
        Groomed lawn(smallLawn, standing);
        lawn.set(R"("length": 0.1, "clumps": 60, "clumpStrength": 0.5)");
        edit(lawn.session, "modifier_add", R"({"entity": "A", "type": "clump", "fields": {"count": 150}})");
        ListedGuides apart = listedGuides(lawn);
        for (auto& [id, line] : apart)
            line = {line[0], line[0] + 0.1f * vec3(line[0].x < 0 ? -0.6f : 0.6f, 0.8f, 0)};
        setGuideLines(lawn, apart);
        // Between the two sides there is now a V that is 12 cm wide at the tips.
        const Strands strands = lawn.strands();
        for (std::size_t i = 0; i < strands.count(); ++i)
            QCOMPARE_GT(std::abs(strands.strand(i).back().x), 0.04f);
        QVERIFY(isSame(strands, grownAfresh(lawn)));
    }

    void aDrawnClumpTakesItsStrands() {
        Groomed lawn(smallLawn, standing);
        lawn.set(R"("clumps": 40, "clumpStrength": 0.5, "segments": 16)");
        const Strands before = lawn.strands();
        const GuideLine path = quarterCircle({0.04f, 0, 0}, {0, 1, 0}, {0, 0, 1}, 0.1f, 6);
        stroke(lawn, "guide_draw", path, R"("radius": 0.02, "mirror": true)");
        const Strands after = lawn.strands();
        for (const vec3 side : {vec3(1), vec3(-1, 1, 1)}) {
            const Strands taken = rootedNear(after, side * path[0], 0.012f);
            QCOMPARE_GT(taken.count(), 50);
            for (std::size_t i = 0; i < taken.count(); ++i)
                COIF_NEAR(glm::distance(taken.strand(i).back(), side * path.back()), 0, 0.025);
        }
        const Strands changed = changedStrands(before, after);
        for (std::size_t i = 0; i < changed.count(); ++i) {
            if (const vec3 root = changed.strand(i)[0]; glm::distance(glm::abs(root), path[0]) > 0.035f)
                QCOMPARE_LT(changed.strand(i).back().z - root.z, 0.03f);
        }
    }

    void aSectionListsItsGuides() {
        Groomed lawn(smallLawn, standing);
        onGroom(lawn, "map_create", R"("name": "Left", "section": true)");
        stroke(lawn, "map_lasso", {{0, 0, -1}, {1, 0, -1}, {1, 0, 1}, {0, 0, 1}},
               R"("map": "Left", "eye": [0, 5, 0])");
        const ListedGuides inside = listedGuides(lawn, R"("section": "Left")");
        for (const auto& [id, line] : listedGuides(lawn))
            QVERIFY(inside.contains(id) == (line[0].x > 0) || std::abs(line[0].x) < 5e-4f);
    }

    void badInputIsRefusedAndChangesNothing() {
        Groomed lawn(smallLawn, R"("strands": 100, "guides": 4)");
        std::vector<int> all;
        for (const auto& [id, line] : listedGuides(lawn))
            all.push_back(id);
        const Document start = lawn.session.document();
        const GuideLine up{vec3(0), {0, 0.1f, 0}};
        COIF_REFUSED(setGuideLines(lawn, {{7, up}}), "guides[0].id");
        COIF_REFUSED(setGuideLines(lawn, {{all[0], {vec3(0)}}}), "two or more different points");
        COIF_REFUSED(setGuideLines(lawn, {{all[0], {vec3(0), vec3(0)}}}), "two or more different points");
        COIF_REFUSED(setGuideLines(lawn, {{all[0], {vec3(0), vec3(5000)}}}), "size of the groom");
        COIF_REFUSED(onGroom(lawn, "guide_set", R"("guides": [{"point": []}])"), "point");
        COIF_REFUSED(onGroom(lawn, "guide_delete", idsMember("ids", all)), "at least one");
        COIF_REFUSED(onGroom(lawn, "guide_delete", R"("ids": [7])"), "ids[0]");
        COIF_REFUSED(onGroom(lawn, "guide_lock", R"("ids": ["a"])"), "ids[0]");
        COIF_REFUSED(onGroom(lawn, "guide_list", R"("section": "None")"), "section");
        COIF_REFUSED(dragWith(lawn, "comb", up, R"("guides": [7])"), "guides[0]");
        COIF_REFUSED(dragWith(lawn, "comb", up, R"("at": 0.5, )" + idsMember("guides", all)), "grab or move");
        COIF_REFUSED(dragWith(lawn, "grab", up, R"("at": 0.5)"), "grab or move");
        COIF_REFUSED(stroke(lawn, "guide_draw", {vec3(0)}), "two or more different points");
        COIF_REFUSED(stroke(lawn, "groom_cut", up), "eye");
        onGroom(lawn, "guide_set", R"("guides": [])");
        dragWith(lawn, "comb", up, R"("guides": [])");
        QVERIFY(lawn.session.document() == start);
    }

private:
    /// Pulls a lock at the side of the head outward, with a brush of 12 mm.
    static void checkOneClumpMoves(Groomed& head) {
        const ListedGuides before = listedGuides(head);
        const Strands strandsBefore = head.strands();
        const GuideLine& held = std::ranges::max_element(before, {}, [](const auto& guide) {
                                    return guide.second[guide.second.size() * 3 / 4].x;
                                })->second;
        const vec3 from = held[held.size() * 3 / 4];
        dragWith(head, "grab", {from, from + vec3(0.06f, 0.03f, 0)}, R"("radius": 0.012)");
        const ListedGuides after = listedGuides(head);
        const std::vector<int> moved = movedGuides(before, after);
        QVERIFY(!moved.empty());
        for (const int id : moved) {
            QCOMPARE_LT(glm::distance(before.at(id)[0], held[0]), 0.012f);
            QCOMPARE_GT(furthestApart(before.at(id), after.at(id)), 0.03f);
        }
        const Strands strands = head.strands();
        std::size_t taken = 0;
        for (std::size_t i = 0; i < strands.count(); ++i) {
            const float metres = furthestApart(strandsBefore.strand(i), strands.strand(i));
            taken += metres > 0.03f;
            if (glm::distance(strands.strand(i)[0], held[0]) > 0.035f)
                COIF_NEAR(metres, 0, 0.001);
        }
        QVERIFY2(taken > 3 && taken < strands.count() / 50, qPrintable(QString::number(taken)));
    }
};

const Registration guideEditingTest(runHeadless<GuideEditingTest>);
#include "guide_editing_test.moc"
