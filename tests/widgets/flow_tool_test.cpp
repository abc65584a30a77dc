#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"

using namespace coif;
using namespace coif::test;

class FlowToolTest : public LawnTest {
    Q_OBJECT

    const DrawnFlow& flow() const { return paintAndSculpt().flow; }

    void clickAt(vec2 place, Qt::KeyboardModifiers modifiers) const {
        QTest::mouseClick(&viewport(), Qt::LeftButton, modifiers, pixelOf(place));
        QVERIFY(settles());
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void strokesAndWhorlsAreDrawnMovedAndRemoved() {
        openLawn();
        press(Qt::Key_O);
        enter(find<NumberField>("brushRadius"), QString::number(qRound(0.04f * pixelsPerMetre())));
        stroke({-0.15f, -0.06f}, {-0.15f, 0.06f});
        QVERIFY(settles());
        QCOMPARE(flow().strokes.size(), 1u);
        COIF_NEAR(flow().strokes[0].radius, 0.04, 0.002);
        QVERIFY(meanSpanNear({-0.15f, 0}).y > 0.015f && std::abs(meanSpanNear({-0.23f, 0}).y) < 0.001f);

        clickAt({0.12f, 0}, {});
        QVERIFY(flow().whorls.empty());
        clickAt({0.12f, 0}, Qt::ShiftModifier);
        QCOMPARE(flow().whorls.size(), 1u);
        stroke({0.12f, 0}, {0.18f, 0.02f});
        QVERIFY(settles());
        QVERIFY(flow().strokes.size() == 1 && flow().whorls.size() == 1);
        COIF_NEAR(glm::distance(flow().whorls[0].centre.position, vec3(0.18f, 0.02f, 0)), 0, 0.004);
        // Above a clockwise whorl, hair leans to the right.
        QVERIFY(meanSpanNear({0.18f, 0.032f}, 0.008f).x > 0.003f);
        clickAt({0.18f, 0.02f}, Qt::ShiftModifier);
        QVERIFY(meanSpanNear({0.18f, 0.032f}, 0.008f).x < -0.003f);

        clickAt({0.18f, 0.02f}, Qt::ControlModifier);
        QVERIFY(flow().whorls.empty() && flow().strokes.size() == 1);
        clickAt({-0.15f, 0.01f}, Qt::ControlModifier);
        QVERIFY(flow().isEmpty());
    }
};

const Registration flowToolTest(runWithWindows<FlowToolTest>);
#include "flow_tool_test.moc"
