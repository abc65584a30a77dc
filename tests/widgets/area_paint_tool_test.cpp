#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"

#include <QComboBox>
#include <QInputDialog>

using namespace coif;
using namespace coif::test;

class AreaPaintToolTest : public LawnTest {
    Q_OBJECT

    /// As a factor on the lawn's length.
    float lengthAt(vec2 place) const { return glm::length(meanSpanNear(place, 0.01f)) / 0.03f; }

    NumberField* valueField() const {
        const QList<NumberField*> fields = m_editor->window.findChildren<NumberField*>("brushValue");
        return *std::ranges::find_if(fields, &QWidget::isVisible);
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void aLassoErasesAndThickensAndTheMapIsMirrored() {
        openLawn();
        const Document before = workspace().document();
        const int even = rootsNear({0.15f, 0}, 0.03f);
        chooseTool("lasso");
        QCOMPARE(valueField()->value(), 1.0);
        lasso({-0.3f, -0.05f}, {-0.15f, 0.05f}, Qt::ControlModifier);
        QCOMPARE(rootsNear({-0.2f, 0}, 0.04f), 0);
        QVERIFY(rootsNear({-0.2f, 0.08f}, 0.015f) > 10 && rootsNear({-0.12f, 0}, 0.015f) > 10);
        find<QAction>("mirrorMapFromMinusX")->trigger();
        QVERIFY(rootsNear({-0.2f, 0}, 0.04f) == 0 && rootsNear({0.2f, 0}, 0.04f) == 0);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(settles() && workspace().document() == before);

        enter(valueField(), "3");
        lasso({0.1f, -0.05f}, {0.2f, 0.05f});
        COIF_NEAR(double(rootsNear({0.15f, 0}, 0.03f)) / even, 3, 0.4);
    }

    void aGradientFadesBetweenItsEnds() {
        openLawn();
        chooseTool("gradient");
        workspace().toolbox().chooseMap(MapKind::Length);
        stroke({-0.2f, 0}, {-0.1f, 0});
        COIF_NEAR(lengthAt({-0.235f, 0.05f}), 2, 0.1);
        COIF_NEAR(lengthAt({-0.15f, -0.05f}), 1.5, 0.15);
        COIF_NEAR(lengthAt({0.1f, 0}), 1, 0.05);
    }

    void rootsArePlacedAlongALine() {
        openLawn();
        chooseTool("root-line");
        enter(find<NumberField>("rootLineWidth"), "4");
        const vec2 from(-0.2f, 0.05f);
        const vec2 to(-0.1f, -0.05f);
        stroke(from, to);
        const std::vector<vec3> all = roots();
        QVERIFY2(all.size() > 1000, qPrintable(complaint()));
        QVERIFY(std::ranges::all_of(
            all, [&](vec3 root) { return distanceToSegment(vec2(root), from, to) < 0.007f; }));
    }

    void aBrushAndALassoReachThroughTheMeshOnlyWhenAsked() {
        // The right square lies far back, and partly behind the left one.
        openLawn(-0.1f, 0.5f);
        const auto hiddenRoots = [&] {
            return std::ranges::count_if(
                roots(), [](vec3 root) { return root.z < -0.4f && glm::length(vec2(root)) < 0.02f; });
        };
        for (const bool reachesThrough : {false, true}) {
            chooseTool("dab");
            chooseBrush(Qt::Key_P, 0.03f);
            stroke({-0.02f, 0}, {0.02f, 0}, Qt::ControlModifier);
            QCOMPARE(hiddenRoots() == 0, reachesThrough);
            press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(hiddenRoots() > 0);
            chooseTool("lasso");
            lasso({-0.03f, -0.03f}, {0.03f, 0.03f}, Qt::ControlModifier);
            QCOMPARE(hiddenRoots() == 0, reachesThrough);
            press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(settles());
            clickTool("through");
        }
    }

    void theSpeckleBrushLeavesBlotches() {
        openLawn();
        chooseTool("speckle");
        chooseBrush(Qt::Key_P, 0.06f);
        enter(valueField(), "0");
        const int before = rootsNear({-0.15f, 0}, 0.05f);
        stroke({-0.17f, 0}, {-0.13f, 0});
        COIF_NEAR(double(rootsNear({-0.15f, 0}, 0.05f)) / before, 0.5, 0.35);
    }

    void theMapChooserAddsASectionToLasso() {
        openLawn();
        press(Qt::Key_P);
        auto* chooser = find<QComboBox>("brushMap");
        Q_EMIT chooser->activated(chooser->findText("New Section…"));
        QVERIFY(dialog<QInputDialog>());
        type("Fringe");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow() && settles());
        QCOMPARE(chooser->currentText(), "Fringe");
        lasso({-0.3f, -0.05f}, {-0.15f, 0.05f});
        QVERIFY(paintAndSculpt().namedMap("Fringe")->isSection);
        QVERIFY(paintAndSculpt().isPainted(MapId::fromName("Fringe")));
        press(Qt::Key_B);
        QCOMPARE(find<QComboBox>("newTieSection")->currentText(), "Fringe");
    }
};

const Registration areaPaintToolTest(runWithWindows<AreaPaintToolTest>);
#include "area_paint_tool_test.moc"
