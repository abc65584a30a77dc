#include "core/commands/command.h"
#include "core/storage/project/project_file.h"
#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/controls/color_swatch.h"

#include "widgets/dialogs/map_file_dialog.h"
#include <QComboBox>
#include <QInputDialog>
#include <QPointingDevice>
#include <QSignalSpy>
#include <QToolButton>

using namespace coif;
using namespace coif::test;

class PaintingToolTest : public LawnTest {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void erasingRemovesOnlyTheRootsUnderTheStrokeInOneStep() {
        openLawn();
        const Document before = workspace().document();
        const std::vector<vec3> all = roots();
        constexpr float radius = 0.04f;
        const vec2 from(-0.2f, 0.03f);
        const vec2 to(-0.1f, -0.03f);
        chooseBrush(Qt::Key_P, radius);
        stroke(from, to, Qt::ControlModifier);

        const std::vector<vec3> left = roots();
        for (const vec3 root : all) {
            const float distance = distanceToSegment(vec2(root), from, to);
            if (std::abs(distance - radius) > 0.3f * radius)
                QCOMPARE(std::ranges::count(left, root), distance > radius ? 1 : 0);
        }
        QVERIFY(viewport().camera().eye == vec3(0, 0, 1));
        QVERIFY(workspace().document().environment == before.environment);
        QVERIFY(find<QToolButton>("paint density")->property("painted").toBool());

        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);
        QVERIFY(!m_editor->window.isWindowModified());
    }

    void inputThatOutrunsTheWorkIsKeptInOrder() {
        openLawn();
        chooseBrush(Qt::Key_P, 0.02f);
        // Holds the queue up, as a slow growth would.
        std::atomic<bool> isHeld = true;
        const Action hold = [&](Call&) {
            while (isHeld)
                QThread::yieldCurrentThread();
            return Json::object();
        };
        workspace().session().addCommand({.name = "hold", .body = hold});
        workspace().queue().run({{"hold", std::make_shared<const Json>()}});
        stroke({-0.2f, 0.06f}, {-0.1f, 0.06f}, Qt::ControlModifier);
        stroke({-0.2f, 0}, {-0.1f, 0}, Qt::ControlModifier);
        workspace().queue().undo();
        stroke({-0.2f, -0.06f}, {-0.1f, -0.06f}, Qt::ControlModifier);
        press(Qt::Key_S, Qt::ControlModifier);
        isHeld = false;

        EVENTUALLY(!workspace().queue().isBusy() && !m_editor->window.isWindowModified());
        QVERIFY(settles());
        for (const float x : {-0.2f, -0.15f, -0.1f}) {
            QCOMPARE(rootsNear({x, 0.06f}, 0.012f), 0);
            QVERIFY(rootsNear({x, 0}, 0.012f) > 10);
            QCOMPARE(rootsNear({x, -0.06f}, 0.012f), 0);
        }
        QVERIFY(readProject(m_folder.filePath("lawn.coif")).entities[0].grooms[0].paintAndSculpt ==
                paintAndSculpt());
    }

    void escapeAbandonsAStrokeThatAlreadyShows() {
        openLawn();
        const Document before = workspace().document();
        chooseBrush(Qt::Key_P, 0.04f);
        clickTool("erase");
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, pixelOf({-0.2f, 0}));
        QTest::mouseMove(&viewport(), pixelOf({-0.15f, 0}));
        QCOMPARE(rootsNear({-0.15f, 0}, 0.02f), 0);
        press(Qt::Key_Escape);
        QTest::mouseMove(&viewport(), pixelOf({-0.1f, 0}));
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, pixelOf({-0.1f, 0}));
        QVERIFY(settles());
        QVERIFY(workspace().document() == before);
    }

    void aStrokePaintsNoBridge() {
        // It goes off the mesh at the top, and comes back further along.
        openLawn();
        chooseBrush(Qt::Key_P, 0.02f);
        QTest::mousePress(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-0.22f, 0.05f}));
        for (const vec2 place : {vec2(-0.22f, 0.2f), vec2(-0.08f, 0.2f), vec2(-0.08f, 0.05f)})
            QTest::mouseEvent(QTest::MouseMove, &viewport(), Qt::NoButton, Qt::ControlModifier,
                              pixelOf(place));
        QTest::mouseRelease(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-0.08f, 0.05f}));
        QCOMPARE(rootsNear({-0.22f, 0.08f}, 0.012f), 0);
        QCOMPARE(rootsNear({-0.08f, 0.08f}, 0.012f), 0);
        QVERIFY(rootsNear({-0.15f, 0.09f}, 0.01f) > 5);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(paintAndSculpt().isEmpty());

        // The right square lies far back, and partly behind the left one.
        openLawn(-0.1f, 0.5f);
        chooseBrush(Qt::Key_P, 0.015f);
        stroke({0, 0}, {0.12f, 0}, Qt::ControlModifier);
        QCOMPARE(rootsNear({0.13f, 0}, 0.009f), 0);
        const auto isHidden = [](vec3 root) {
            return root.z < -0.4f && glm::distance(vec2(root), vec2(0.02f, 0)) < 0.02f;
        };
        QVERIFY(std::ranges::count_if(roots(), isHidden) > 10);
    }

    void aPenPaintsByItsPressureAndErasesWithItsOtherEnd() {
        openLawn();
        click(find<QToolButton>("paint length"));
        QVERIFY(settings().map == MapKind::Length);
        chooseBrush(Qt::Key_P, 0.03f);
        press(Qt::Key_X);
        penStroke(QPointingDevice::PointerType::Pen, {-0.15f, 0.05f}, {-0.1f, 0.05f}, 1, 1);
        penStroke(QPointingDevice::PointerType::Pen, {-0.15f, -0.05f}, {-0.1f, -0.05f}, 0.5f, 0.5f);
        const auto lengthAt = [&](vec2 place) { return glm::length(meanSpanNear(place, 0.01f)) / 0.03f; };
        for (const float x : {-0.125f, 0.125f}) {
            QVERIFY(std::abs(lengthAt({x, 0.05f}) - 2) < 0.1f);
            QVERIFY(std::abs(lengthAt({x, -0.05f}) - 1.5f) < 0.1f);
        }
        QVERIFY(std::abs(lengthAt({-0.22f, 0}) - 1) < 0.05f);

        press(Qt::Key_X);
        penStroke(QPointingDevice::PointerType::Eraser, {-0.15f, 0.05f}, {-0.1f, 0.05f}, 1, 1);
        QVERIFY(std::abs(lengthAt({-0.125f, 0.05f}) - 1) < 0.1f);
        QVERIFY(std::abs(lengthAt({0.125f, 0.05f}) - 2) < 0.1f);
    }

    void dyeIsPaintedAndShownInTheChosenColour() {
        openLawn();
        openGroomPage("Colour");
        click(find<QToolButton>("paint dye"));
        QVERIFY(find<ColorSwatch>("brushColor")->isVisible());
        Q_EMIT find<ColorSwatch>("brushColor")->edited({{0, 1, 0}});
        chooseBrush(Qt::Key_P, 0.04f);
        press(Qt::Key_H);
        stroke({-0.15f, 0.02f}, {-0.15f, 0.04f});
        QVERIFY(settles());
        const auto greenAt = [&](vec2 place) {
            const QColor color = screenshot().pixelColor(pixelOf(place));
            return color.green() - std::max(color.red(), color.blue());
        };
        EVENTUALLY(greenAt({-0.15f, 0.03f}) > 100 && greenAt({0.15f, 0}) < 10);
    }

    void aNamedMapIsAddedPaintedAndDeleted() {
        openLawn();
        find<QAction>("newMap")->trigger();
        find<QInputDialog>()->accept();
        QVERIFY(settles());
        QCOMPARE(find<QComboBox>("brushMap")->currentText(), "Mask");
        chooseBrush(Qt::Key_P, 0.04f);
        stroke({-0.15f, 0.02f}, {-0.15f, 0.04f});
        QVERIFY(settles());
        QVERIFY(paintAndSculpt().isPainted(MapId::fromName("Mask")));
        find<QAction>("deleteMap")->trigger();
        QVERIFY(settles());
        QVERIFY(paintAndSculpt().isEmpty());
        QCOMPARE(find<QComboBox>("brushMap")->currentText(), "Density");
    }

    void aColourTileKeepsTheHaircutAndAStyleTileKeepsThatColour() {
        openLawn();
        const GroomFields before = workspace().selectedGroom()->fields;
        clickPreset("copper");
        QCOMPARE(workspace().selectedGroom()->fields.length, before.length);
        QCOMPARE(workspace().selectedGroom()->fields.redness, 0.9f);
        clickPreset("stubble");
        QCOMPARE(workspace().selectedGroom()->preset, "stubble");
        QCOMPARE(workspace().selectedGroom()->fields.redness, 0.9f);
    }

    void theOverlayShowsOnlyWhilePaintingAndDisturbsNoRefinement() {
        openLawn();
        const auto blueAt = [&](vec2 place) {
            const QColor color = screenshot().pixelColor(pixelOf(place));
            return color.blue() - color.red();
        };
        chooseBrush(Qt::Key_P, 0.04f);
        press(Qt::Key_H);
        stroke({-0.15f, 0.02f}, {-0.15f, 0.04f}, Qt::ControlModifier);
        QVERIFY(settles());
        EVENTUALLY(blueAt({0.15f, 0}) > 60 && blueAt({-0.15f, 0.03f}) < 0);
        QVERIFY(blueAt({-0.15f, -0.06f}) > 60);

        const QSignalSpy frames(&viewport(), &Viewport::drawn);
        const auto samples = [&] {
            return frames.isEmpty() ? 0 : frames.last()[0].value<ViewportStatus>().samples;
        };
        QTest::mouseMove(&viewport(), pixelOf({0.1f, 0}));
        EVENTUALLY(samples() >= 2);
        const qsizetype first = frames.size();
        QTest::mouseMove(&viewport(), pixelOf({0.15f, 0}));
        const auto hasRing = [&] {
            const QImage shown = screenshot();
            return std::ranges::any_of(std::array{-2, -1, 0, 1}, [&](int x) {
                return qRed(shown.pixel(pixelOf({0.19f, 0}) + QPoint(x, 0))) > 160;
            });
        };
        EVENTUALLY(hasRing() && frames.size() > first);
        for (qsizetype i = first; i < frames.size(); ++i)
            QVERIFY(frames[i][0].value<ViewportStatus>().samples >= 2);

        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_Control);
        QVERIFY(viewport().overlay().ring->subtracts);
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_Control);
        QVERIFY(!viewport().overlay().ring->subtracts);

        press(Qt::Key_V);
        EVENTUALLY(blueAt({0.15f, 0}) < 0);
    }

    void aGroomToPaintGrowsOnlyWherePainted() {
        openLawn();
        find<QAction>("addGroomToPaint")->trigger();
        QVERIFY(settles());
        QCOMPARE(workspace().selectedName().groom, "Painted");
        QCOMPARE(roots().size(), 0u);
        chooseBrush(Qt::Key_P, 0.02f);
        stroke({-0.2f, 0}, {-0.1f, 0});
        QVERIFY(roots().size() > 1000);
        QCOMPARE(rootsNear({-0.15f, 0}, 0.08f), int(roots().size()));
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!m_editor->window.isWindowModified());
    }

    void aMapGoesOutToAPictureAndComesBack() {
        openLawn();
        chooseBrush(Qt::Key_P, 0.04f);
        stroke({-0.15f, 0}, {-0.15f, 0.01f}, Qt::ControlModifier);
        QVERIFY(settles());
        for (const char* action : {"exportMap", "importMap"}) {
            find<QAction>(action)->trigger();
            QVERIFY(pickFile(m_folder.filePath("map.png")));
            QVERIFY(dialog<MapFileDialog>());
            press(Qt::Key_Return);
            QVERIFY(isBackInWindow() && settles());
            picture(); // As above: a warning may have resized the viewport.
            QCOMPARE(rootsNear({-0.15f, 0}, 0.025f), 0);
            QVERIFY(rootsNear({0.15f, 0}, 0.025f) > 50);
            press(Qt::Key_I, Qt::ShiftModifier);
            QVERIFY(rootsNear({-0.15f, 0}, 0.025f) > 50);
            QCOMPARE(rootsNear({0.15f, 0}, 0.025f), 0);
        }
    }
};

const Registration paintingToolTest(runWithWindows<PaintingToolTest>);
#include "painting_tool_test.moc"
