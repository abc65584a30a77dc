#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/controls/ramp_field.h"
#include "widgets/panels/layers_panel.h"

#include <QPointingDevice>
#include <QToolButton>
#include <QTreeWidget>

#include <set>

using namespace coif;
using namespace coif::test;

class SculptingToolTest : public LawnTest {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void layersShowOnceThereAreAnyAndCanBeCopiedMirroredAndMerged() {
        openLawn();
        const vec2 left(-0.15f, 0);
        const vec2 right(0.15f, 0);
        chooseBrush(Qt::Key_C, 0.06f, "0.3");
        QVERIFY(!find<LayersPanel>()->isVisible());
        stroke(left - vec2(0, 0.06f), left + vec2(0, 0.06f));
        const vec3 combed = meanSpanNear(left);
        QVERIFY(combed.y > 0.015f && find<LayersPanel>()->isVisible());
        QVERIFY(!find<QToolButton>("mergeLayer")->isEnabled());

        click(find<QToolButton>("duplicateLayer"));
        QCOMPARE(paintAndSculpt().layers.size(), 2u);
        QVERIFY(glm::distance(meanSpanNear(left), combed) < 0.001f);
        constexpr int swapSides = 2;
        clickInMenu(find<QToolButton>("mirrorLayer"), swapSides);
        QVERIFY(meanSpanNear(right).y > 0.01f && std::abs(meanSpanNear(left).y) < 0.002f);

        auto* list = find<LayersPanel>()->findChild<QTreeWidget*>();
        click(list->viewport(), list->visualRect(list->model()->index(1, 2)).center());
        click(find<QToolButton>("mergeLayer"));
        QVERIFY(meanSpanNear(right).y > 0.01f && meanSpanNear(left).y > 0.01f);
        QCOMPARE(paintAndSculpt().layers.size(), 1u);

        find<QAction>("resetLayout")->trigger();
        QVERIFY(find<LayersPanel>()->isVisible());
        click(find<QToolButton>("deleteLayer"));
        QVERIFY(settles() && !find<LayersPanel>()->isVisible());
    }

    void combingFollowsTheHandAndLivesInLayers() {
        openLawn();
        const vec2 left(-0.15f, 0);
        const vec2 right(0.15f, 0);
        const vec3 upright = meanSpanNear(left);
        workspace().playback().setPlaying(true);
        chooseBrush(Qt::Key_C, 0.06f, "0.3");
        QVERIFY(!workspace().playback().isPlaying());
        stroke(left - vec2(0, 0.06f), left + vec2(0, 0.06f));
        const vec3 combed = meanSpanNear(left);
        QVERIFY(combed.y > 0.015f && std::abs(combed.x) < 0.005f);
        QVERIFY(glm::distance(meanSpanNear(right), upright) < 0.001f);
        QCOMPARE(paintAndSculpt().layers.size(), 1u);

        click(find<QToolButton>("addLayer"));
        penStroke(QPointingDevice::PointerType::Pen, right - vec2(0.06f, 0), right + vec2(0.06f, 0), 0.8f, 1);
        QVERIFY(meanSpanNear(right).x > 0.012f);

        auto* list = find<LayersPanel>()->findChild<QTreeWidget*>();
        const auto cell = [&](int row, int column) {
            return list->visualRect(list->model()->index(row, column)).center();
        };
        click(list->viewport(), cell(1, 2));
        QVERIFY(glm::distance(meanSpanNear(left), upright) < 0.001f);
        QVERIFY(meanSpanNear(right).x > 0.012f);
        click(list->viewport(), cell(1, 0));
        const Document hidden = workspace().document();
        stroke(left, left + vec2(0.05f, 0));
        QVERIFY(settles() && workspace().document() == hidden);
        QVERIFY(complaint().contains("hidden"));
        // The banner has resized the viewport. Were it to go again before a frame, the swap chain would be
        // made for a size that is already gone, which validation reports.
        QCoreApplication::processEvents();
        picture();

        click(list->viewport(), cell(1, 2));
        enter(find<NumberField>("layerWeight"), "0.5");
        QVERIFY(meanSpanNear(left).y > 0.2f * combed.y && meanSpanNear(left).y < 0.9f * combed.y);
        click(list->viewport(), cell(1, 0));
        press(Qt::Key_F2);
        type("Up");
        press(Qt::Key_Return);
        EVENTUALLY(paintAndSculpt().layers[0].name == "Up");
        click(find<QToolButton>("raiseLayer"));
        QCOMPARE(paintAndSculpt().layers[1].name, "Up");
        click(find<QToolButton>("deleteLayer"));
        QCOMPARE(paintAndSculpt().layers.size(), 1u);
        QVERIFY(glm::distance(meanSpanNear(left), upright) < 0.001f);

        press(Qt::Key_V);
        QVERIFY(workspace().playback().isPlaying());
    }

    void everySculptBrushIsOneUndoStep() {
        openLawn();
        chooseBrush(Qt::Key_C, 0.05f, "0.5");
        // Something to smooth, and hair that lies within reach of the scissors.
        stroke({-0.15f, -0.03f}, {-0.15f, 0.03f});
        QVERIFY(settles());
        const Document before = workspace().document();
        std::set<std::vector<float>> results;
        const auto brushes = std::size_t(std::ranges::count(sculptBrushes(), false, &Brush::holdsGuides));
        for (std::size_t i = 0; i < brushes; ++i) {
            stroke({-0.2f, 0}, {-0.1f, 0});
            const Strands all = strands();
            QVERIFY2(workspace().document() != before,
                     qPrintable(settings().current().brush->label.translated() + complaint()));
            results.emplace(&all.points.front().x, &all.points.back().z);
            press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(workspace().document() == before);
            press(Qt::Key_Period);
        }
        QCOMPARE(results.size(), brushes);
        QVERIFY(settings().current().brush->name == "comb");
    }

    void navigationAndBrushSizeAreAtHand() {
        openLawn();
        const Document before = workspace().document();
        chooseBrush(Qt::Key_P, 0.05f);
        const float radius = settings().current().radiusPixels;
        drag(&viewport(), pixelOf({-0.15f, 0}), {20, 0}, Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(settings().current().radiusPixels, radius + 20);
        press(Qt::Key_BracketLeft);
        QVERIFY(settings().current().radiusPixels < radius + 20);

        const Camera camera = viewport().camera();
        for (const Qt::Key mode : {Qt::Key_P, Qt::Key_C, Qt::Key_L}) {
            press(mode);
            for (const auto& [start, button, modifier] :
                 {std::tuple(pixelOf({-0.15f, 0}), Qt::LeftButton, Qt::AltModifier),
                  {pixelOf({-0.15f, 0}), Qt::MiddleButton, Qt::NoModifier},
                  {pixelOf({-0.15f, 0}), Qt::RightButton, Qt::NoModifier},
                  {QPoint(3, 3), Qt::LeftButton, Qt::NoModifier}}) {
                drag(&viewport(), start, {30, 0}, button, modifier);
                QVERIFY(viewport().camera() != camera);
                viewport().setCamera(camera);
            }
        }
        QVERIFY(settles() && workspace().document() == before);
    }

    void aPartingIsDrawnAndRemoved() {
        openLawn();
        press(Qt::Key_L);
        stroke({-0.15f, -0.08f}, {-0.15f, 0.08f});
        stroke({0.15f, -0.08f}, {0.15f, 0.08f}, Qt::ShiftModifier);
        QVERIFY(settles());
        QCOMPARE(paintAndSculpt().partings.size(), 2u);
        QVERIFY(meanSpanNear({-0.16f, 0}, 0.008f).x < -0.002f &&
                meanSpanNear({-0.14f, 0}, 0.008f).x > 0.002f);
        QTest::mouseClick(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-0.15f, 0.01f}));
        QVERIFY(settles());
        QCOMPARE(paintAndSculpt().partings.size(), 1u);
        QVERIFY(std::abs(paintAndSculpt().partings[0]->front().position.x - 0.15f) < 0.005f);
    }

    void aRampIsEditedByMouseAndKeys() {
        openLawn();
        auto* curve = find<RampField>("widthRamp");
        const auto at = [&](vec2 key) { return reach(curve, curve->pointOf(key).toPoint()); };
        drag(windowOf(curve), at({0.3f, 1}), at({0.5f, 2}) - at({0.3f, 1}));
        QCOMPARE(fields().widthRamp.keys.size(), 3u);
        QVERIFY(glm::distance(fields().widthRamp.keys[1], vec2(0.5f, 2)) < 0.05f);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(fields().widthRamp == Ramp() && curve->value() == Ramp());

        press(Qt::Key_Left);
        press(Qt::Key_Insert);
        press(Qt::Key_Down);
        press(Qt::Key_Right, Qt::ControlModifier);
        QVERIFY(fields().widthRamp.keys == std::vector<vec2>({{0, 1}, {0.55f, 0.95f}, {1, 1}}));
        QTest::mouseClick(windowOf(curve), Qt::RightButton, {}, at({0, 1}));
        press(Qt::Key_Delete);
        press(Qt::Key_Delete);
        QVERIFY(fields().widthRamp.keys == std::vector<vec2>({{1, 1}}));
    }
};

const Registration sculptingToolTest(runWithWindows<SculptingToolTest>);
#include "sculpting_tool_test.moc"
