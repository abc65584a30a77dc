#include "core/groom/curves/polyline.h"
#include "core/groom/grown/geometry.h"
#include "render/overlay/guide_lines.h"
#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/model/edits/guide_edits.h"

#include <QLabel>
#include <QSignalSpy>

using namespace coif;
using namespace coif::test;

class GuideToolTest : public LawnTest {
    Q_OBJECT

    using Lines = std::map<int, std::vector<vec3>>;

    /// Hair of 8 cm that lies down the two squares, in the Guides mode.
    void openCurtain(float gap = 0.1f, float back = 0) {
        openLawn(gap, back);
        runCommand("groom_update",
                   R"({"entity": "Lawn", "fields": {"guides": 150, "segments": 12, "length": 0.08,
            "direction": [0, -1, 0], "directionBlend": 0.9, "widthRoot": 1, "widthTip": 1}})");
        press(Qt::Key_Q);
        QVERIFY(settles());
    }

    Lines guides() const {
        Lines lines;
        if (!settles())
            return lines;
        const Guides& all = *selectedGeometry(workspace())->guides;
        for (std::size_t i = 0; i < all.count(); ++i)
            lines[all.publicId(i)] = shownPartOf(all, i, 1);
        return lines;
    }

    std::set<int> selected() const { return *guideSelection(workspace()).selected; }

    std::set<int> rootedWhere(bool (*isThere)(vec3 root)) const {
        std::set<int> ids;
        for (const auto& [id, line] : guides()) {
            if (isThere(line.front()))
                ids.insert(id);
        }
        return ids;
    }
    std::set<int> leftGuides() const {
        return rootedWhere([](vec3 root) { return root.x < 0; });
    }
    std::set<int> rightGuides() const {
        return rootedWhere([](vec3 root) { return root.x > 0; });
    }
    void lassoLeft(Qt::KeyboardModifiers modifiers = {}) const {
        lasso({-0.3f, -0.22f}, {0, 0.14f}, modifiers);
    }

    std::set<int> movedSince(const Lines& before) const {
        std::set<int> ids;
        for (const auto& [id, line] : guides()) {
            if (!before.contains(id) || !std::ranges::equal(line, before.at(id), [](vec3 a, vec3 b) {
                    return glm::distance(a, b) < 1e-4f;
                }))
                ids.insert(id);
        }
        return ids;
    }

    /// The guide on the left whose tip hangs lowest, where no other is in the way.
    int lowestGuide() const {
        const Lines all = guides();
        return std::ranges::min(leftGuides(), {}, [&](int id) { return all.at(id).back().y; });
    }

    std::size_t strandsDrawn() const {
        const QSignalSpy frames(&viewport(), &Viewport::drawn);
        picture();
        viewport().setRaster(viewport().raster());
        const auto latest = [&] { return frames.last()[0].value<ViewportStatus>(); };
        return eventually([&] { return !frames.isEmpty() && latest().samples > 0; }) ? latest().strandsDrawn
                                                                                     : 0;
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void guidesAreSelectedByClickLassoBrushAndSection() {
        openCurtain();
        const Document before = workspace().document();
        const int lowest = lowestGuide();
        dragThrough({pixelAt(guides().at(lowest).back())});
        QVERIFY(selected() == std::set{lowest});
        QCOMPARE(find<QLabel>("guideSummary")->text(), "1 selected");
        dragThrough({pixelOf({0, 0.3f})});
        QVERIFY(selected().empty());

        lassoLeft();
        QVERIFY(selected() == leftGuides());
        press(Qt::Key_I);
        QVERIFY(selected() == rightGuides());
        lassoLeft(Qt::ShiftModifier);
        QCOMPARE(selected().size(), guides().size());
        lassoLeft(Qt::ControlModifier);
        QVERIFY(selected() == rightGuides());
        press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(selected().empty());

        press(Qt::Key_Period);
        enter(find<NumberField>("brushRadius"), "6");
        stroke({-0.28f, 0.08f}, {0, 0.08f});
        const Lines all = guides();
        for (const auto& [id, line] : all) {
            if (std::abs(line.front().y - 0.06f) > 0.012f)
                QCOMPARE(selected().contains(id), line.front().x < 0 && line.front().y > 0.06f);
        }
        const std::set<int> brushed = selected();
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, pixelOf({0.1f, 0}));
        QTest::mouseMove(&viewport(), pixelOf({0.2f, 0}));
        QVERIFY(selected().size() > brushed.size());
        press(Qt::Key_Escape);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, pixelOf({0.2f, 0}));
        QVERIFY(selected() == brushed);
        QVERIFY(workspace().document() == before);

        runCommand("map_create", R"({"entity": "Lawn", "name": "Right", "section": true})");
        runCommand(
            "map_paint",
            R"({"entity": "Lawn", "map": "Right", "points": [[0.15, 0, 0]], "radius": 0.16, "falloff": 0})");
        find<QAction>("selectSection Right")->trigger();
        QVERIFY(selected() == rightGuides());
    }

    void theMeshHidesGuidesFromALassoUnlessItReachesThrough() {
        // The left square hides the right one as far as x = 0.075.
        openCurtain(-0.1f, 0.5f);
        const auto farOnes = [&] {
            const Lines all = guides();
            return std::ranges::count_if(selected(), [&](int id) { return all.at(id).front().z < -0.4f; });
        };
        lasso({-0.05f, -0.05f}, {0.03f, 0.05f});
        QVERIFY(!selected().empty() && farOnes() == 0);
        press(Qt::Key_R);
        lasso({-0.05f, -0.05f}, {0.03f, 0.05f});
        QCOMPARE_GT(farOnes(), 5);
        press(Qt::Key_R);
    }

    void brushesKeepToTheSelectionAndLeaveHiddenAndLockedGuides() {
        openCurtain();
        const Lines before = guides();
        const std::set<int> left = leftGuides();
        const std::set<int> right = rightGuides();
        const auto combsOnly = [&](const std::set<int>& allowed) {
            chooseBrush(Qt::Key_C, 0.08f);
            stroke({-0.2f, 0}, {0.2f, 0});
            const std::set<int> moved = movedSince(before);
            press(Qt::Key_Z, Qt::ControlModifier);
            press(Qt::Key_Q);
            return settles() && moved.size() > 10 && std::ranges::includes(allowed, moved);
        };
        const std::size_t allStrands = strandsDrawn();
        lassoLeft();
        press(Qt::Key_C);
        QVERIFY(find<QLabel>("guideSummary")->isVisible());
        QVERIFY(combsOnly(left));

        clickTool("guide-hide");
        QVERIFY(combsOnly(right));
        COIF_NEAR(double(strandsDrawn()) / double(allStrands), 0.5, 0.05);
        press(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(selected() == right);
        clickTool("guide-hide");
        QCOMPARE(strandsDrawn(), 0u);
        press(Qt::Key_V);
        QCOMPARE(strandsDrawn(), allStrands);
        press(Qt::Key_Q);
        clickTool("guide-unhide");

        lassoLeft();
        clickTool("guide-isolate");
        QVERIFY(*guideSelection(workspace()).hidden == right && combsOnly(left));
        clickTool("guide-unhide");

        lassoLeft();
        clickTool("lock");
        QVERIFY(settles() && combsOnly(right));
        lassoLeft();
        find<QAction>("unlockGuides")->trigger();
        QVERIFY(settles() && combsOnly(left));

        find<QAction>("deleteGuides")->trigger();
        QCOMPARE(guides().size(), right.size());
        QVERIFY(!find<QLabel>("guideSummary")->isVisible());
    }

    void aClumpIsDraggedLikeARope() {
        openCurtain();
        const Document document = workspace().document();
        const Lines before = guides();
        const int held = lowestGuide();
        const std::vector<vec3>& line = before.at(held);
        chooseTool("grab-clump");
        enter(find<NumberField>("brushRadius"), QString::number(qRound(0.045f * pixelsPerMetre())));
        const vec3 target = line.back() + vec3(0.045f, 0.03f, 0);
        const auto pull = [&] {
            drag(&viewport(), pixelAt(line.back()), pixelAt(target) - pixelAt(line.back()));
        };
        pull();
        const Lines after = guides();
        QVERIFY(glm::distance(after.at(held).back(), target) < 0.01f);
        const std::set<int> moved = movedSince(before);
        QVERIFY(moved.size() > 1);
        for (const int id : moved) {
            QVERIFY(glm::distance(before.at(id).front(), line.front()) < 0.05f);
            QVERIFY(after.at(id).front() == before.at(id).front());
            COIF_NEAR(lengthOfLine(after.at(id)), lengthOfLine(before.at(id)), 0.001);
        }
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles() && workspace().document() == document);

        selectGuides(workspace(), {held}, Selecting::Replace);
        pull();
        QVERIFY(movedSince(before) == std::set{held});
    }

    void aPointMovesAndTakesItsNeighboursPartOfTheWay() {
        openCurtain();
        const Document document = workspace().document();
        const Lines before = guides();
        const int held = lowestGuide();
        const std::vector<vec3>& line = before.at(held);
        chooseTool("move-point");
        enter(find<NumberField>("brushRadius"), QString::number(qRound(0.03f * pixelsPerMetre())));
        const qsizetype scriptLines = m_editor->session.script().size();
        const vec3 target = line.back() + vec3(0.03f, -0.03f, 0);
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, pixelAt(line.back()));
        for (const vec3 place : {line.back() + vec3(-0.05f, 0, 0), target}) {
            QTest::mouseMove(&viewport(), pixelAt(place));
            QVERIFY(glm::distance(guides().at(held).back(), place) < 0.008f);
        }
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, pixelAt(target));
        QVERIFY(movedSince(before) == std::set{held});
        QVERIFY(nearestOnLine(guides().at(held), line[line.size() / 3]).distance < 0.001f);
        QCOMPARE(m_editor->session.script().size(), scriptLines + 1);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles() && workspace().document() == document);
    }

    void aGuideAndAClumpAreDrawnOverTheHair() {
        openCurtain();
        const Lines before = guides();
        const vec2 root(-0.2f, 0.05f);
        const vec2 tip(-0.02f, -0.05f);
        chooseTool("guide-draw");
        stroke(root, tip);
        const std::set<int> added = movedSince(before);
        QVERIFY2(added.size() == 1 && guides().size() == before.size() + 1, qPrintable(complaint()));
        const std::vector<vec3> drawn = guides().at(*added.begin());
        QVERIFY(glm::distance(drawn.front(), vec3(root, 0)) < 0.005f);
        QVERIFY((pixelAt(drawn.back()) - pixelOf(tip)).manhattanLength() < 5);
        QVERIFY(drawn[drawn.size() / 2].z > 0.004f);
        press(Qt::Key_Z, Qt::ControlModifier);

        QVERIFY(settles());
        chooseTool("clump-draw");
        enter(find<NumberField>("brushRadius"), QString::number(qRound(0.035f * pixelsPerMetre())));
        press(Qt::Key_X);
        stroke(root, tip);
        press(Qt::Key_X);
        QVERIFY(meanSpanNear(root).x > 0.14f && meanSpanNear({-root.x, root.y}).x < -0.14f);
        QVERIFY(std::abs(meanSpanNear({-0.1f, 0}).x) < 0.005f);
    }

    void aLineCutsBluntOrFeathered() {
        openCurtain();
        // Of the strands on one side that are rooted well above the line and were long enough to cross it.
        const auto tipHeights = [&](float side) {
            const Strands all = strands();
            std::vector<float> heights;
            for (std::size_t i = 0; i < all.count(); ++i) {
                if (const vec3 root = all.strand(i).front();
                    root.x * side > 0 && root.y > -0.075f && root.y < -0.05f)
                    heights.push_back(all.strand(i).back().y);
            }
            return std::ranges::minmax(heights);
        };
        const float uncut = tipHeights(1).min;
        lassoLeft();
        chooseTool("cut-line");
        stroke({-0.3f, -0.11f}, {0.3f, -0.11f}, Qt::ShiftModifier);
        QVERIFY2(tipHeights(-1).min > -0.114f && tipHeights(-1).max < -0.104f, qPrintable(complaint()));
        QCOMPARE(tipHeights(1).min, uncut);

        clickTool("select-none");
        enter(find<NumberField>("cutFeather"), "25");
        stroke({0, -0.11f}, {0.3f, -0.11f});
        QVERIFY(tipHeights(1).min > -0.114f && tipHeights(1).max > -0.095f);
    }

    void guidesShowFromRootToTipAndSelectedOnesInGreen() {
        openCurtain();
        lassoLeft();
        QTest::mouseMove(&viewport(), QPoint(2, 2));
        const auto count = [&](vec2 low, vec2 high, bool (*hasHue)(QColor)) {
            const QImage image = screenshot().copy(QRect(pixelOf(low), pixelOf(high)).normalized());
            int pixels = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                pixels += hasHue(image.pixelColor(i % image.width(), i / image.width()));
            return pixels;
        };
        const auto isGreen = [](QColor color) {
            return color.green() > std::max(color.red(), color.blue()) + 30;
        };
        EVENTUALLY(count({-0.25f, -0.1f}, {-0.05f, 0.1f}, isGreen) > 200);
        QCOMPARE(count({0.05f, -0.1f}, {0.25f, 0.1f}, isGreen), 0);

        press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        const auto isViolet = [](QColor color) { return color.blue() > color.green() + 45; };
        EVENTUALLY(count({-0.25f, 0.06f}, {0.25f, 0.1f}, isViolet) > 50);
        QCOMPARE(count({-0.25f, -0.2f}, {0.25f, -0.16f}, isViolet), 0);
    }
};

const Registration guideToolTest(runWithWindows<GuideToolTest>);
#include "guide_tool_test.moc"
