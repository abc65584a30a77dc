#include "render/commands/settle_command.h"
#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "tests/widgets/gate.h"
#include "widgets/tools/gizmo.h"

#include <random>

using namespace coif;
using namespace coif::test;

/// The gizmo, the grab and Settle.
class LiveHairTest : public BallTest {
    Q_OBJECT

    QPoint headOfXArrow() const { return pixelOf(vec2(0)) + QPoint(int(Gizmo::arrowPixels) - 8, 0); }

    void dragWithoutRelease(QPoint from, QPoint by) const {
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 4; ++step) {
            QTest::mouseMove(&viewport(), from + by * step / 4);
            picture();
        }
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void anglesGiveBackTheirRotationAndStayNear() {
        std::mt19937 random(5);
        std::uniform_real_distribution<float> degrees(-720, 720);
        for (int i = 0; i < 500; ++i) {
            vec3 angles(degrees(random), degrees(random), degrees(random));
            if (i % 5 == 0)
                angles.y = 90 * std::round(angles.y / 90);
            const auto rotationOf = [](vec3 each) {
                return mat3(Document().placement({.transform = {.rotation = each}}).rigid);
            };
            const vec3 found = anglesNear(rotationOf(angles), angles);
            QCOMPARE_LT(glm::distance(found, angles), 0.2f);
            const mat3 again = rotationOf(anglesNear(rotationOf(angles), vec3(0)));
            for (int column = 0; column < 3; ++column)
                QCOMPARE_LT(glm::distance(again[column], rotationOf(angles)[column]), 3e-3f);
        }
    }

    void anArrowMovesTheEntityWithThePointerAndTheHairSwings() {
        openBall();
        const Document before = workspace().document();
        press(Qt::Key_W);
        const QPoint by = pixelOf({0.15f, 0.1f}) - pixelOf(vec2(0));
        dragWithoutRelease(headOfXArrow(), by);
        QVERIFY(workspace().document() == before);
        EVENTUALLY(showsMeshAt({0.2f, -0.03f}));
        QCOMPARE_GT(swing(), 0.001f);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, headOfXArrow() + by);
        COIF_NEAR(ball().transform.position.x, 0.15, 0.004);
        QCOMPARE(ball().transform.position.y, 0.0f);
        EVENTUALLY(!playback().held());
        QVERIFY(!playback().isPlaying() && fallsAsleep());

        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);
        QVERIFY(!find<QAction>("undo")->isEnabled());
    }

    void escapeTakesADragBack() {
        openBall();
        const Document before = workspace().document();
        press(Qt::Key_W);
        dragWithoutRelease(headOfXArrow(), {60, 0});
        QVERIFY(playback().held());
        press(Qt::Key_Escape);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, headOfXArrow() + QPoint(60, 0));
        QVERIFY(!playback().held());
        QVERIFY(workspace().document() == before && workspace().shown() == before);
    }

    void aRingTurnsAChildAboutTheWorldsAxisAndSetsAKey() {
        openBall(R"(entity_create {"name": "Stand", "rotation": [0, 90, 0]}
                    entity_update {"entity": "Ball", "parent": "Stand", "components": {"transform": {"rotation": [0, 0, 0]}}})");
        press(Qt::Key_W);
        press(Qt::Key_K);
        enter(find<NumberField>("playhead"), "1");
        // A quarter turn, anticlockwise, of the ring that faces the eye.
        const int corner = qRound(Gizmo::ringPixels / std::numbers::sqrt2);
        drag(&viewport(), pixelOf(vec2(0)) + QPoint(corner, -corner), {-2 * corner, 0}, Qt::LeftButton,
             Qt::ControlModifier);
        QCOMPARE(trackOf(ball().tracks, "rotation")->keys.size(), 2u);
        QCOMPARE(trackOf(ball().tracks, "position")->keys.size(), 1u);
        QVERIFY(ball().transform.rotation == vec3(0));
        const Document turned = keyedAt(workspace().document(), 1);
        const vec3 up(turned.placement(*turned.find("Ball")).rigid[1]);
        QCOMPARE_LT(glm::distance(up, vec3(-1, 0, 0)), 1e-4f);
    }

    void aGrabTugsPausedHairAndChangesNothing() {
        openBall();
        const Document before = workspace().document();
        press(Qt::Key_T);
        dragWithoutRelease(pixelOf({0.11f, 0}), {70, 0});
        EVENTUALLY(swing() > 0.03f);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, pixelOf({0.11f, 0}) + QPoint(70, 0));
        QVERIFY(fallsAsleep());
        QCOMPARE_LT(swing(), 0.02f);
        QVERIFY(workspace().document() == before && !playback().isPlaying());
    }

    void keepPoseBakesTheBlownHairInOneStep() {
        openBall(R"(environment_update {"windSpeed": 12, "windDirection": [1, 0, 0], "gustiness": 0})");
        const Document before = workspace().document();
        const auto middle = [&] { return workspace().scene()->grooms.front().bounds().centre().x; };
        const float calm = middle();
        press(Qt::Key_Space);
        EVENTUALLY(swing() > 0.05f);
        find<QAction>("tool pin")->trigger();
        EVENTUALLY(!workspace().queue().isBusy() && !workspace().isGrowing());
        QVERIFY2(ball().grooms.front().paintAndSculpt.layers.size() == 1, qPrintable(complaint()));
        QCOMPARE_GT(middle(), calm + 0.005f);
        QCOMPARE(swing(), 0.0f);

        find<QAction>("tool settle")->trigger();
        EVENTUALLY(!workspace().queue().isBusy());
        QCOMPARE(ball().grooms.front().paintAndSculpt.layers.size(), 2u);
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);
    }

    void settleGoesOnThroughOtherEditsAndCancelsAlone() {
        openBall(R"(groom_update {"entity": "Ball", "fields": {"gravity": 0, "stiffness": 0.2}})");
        const auto gate = std::make_shared<Gate>();
        const auto slowGpu = [this, gate](Call& call) -> const Gpu& {
            gate->pass(call.progress);
            return *m_gpu;
        };
        m_editor->session.addCommand(settleCommand(slowGpu, {}));
        EVENTUALLY(!workspace().isGrowing());

        const QSignalSpy jobs(&workspace(), &Workspace::jobStarted);
        find<QAction>("tool settle")->trigger();
        Job* settling = jobs.first()[0].value<Job*>();
        EVENTUALLY(gate->arrivals() == 1);
        openGroomPage("Colour");
        enter(find<NumberField>("melanin"), "0.25");
        QCOMPARE(fields().melanin, 0.25f);
        settling->cancel();
        EVENTUALLY(!workspace().queue().isBusy());
        QCOMPARE(fields().melanin, 0.25f);
        QVERIFY(ball().grooms.front().paintAndSculpt.layers.empty());

        find<QAction>("tool settle")->trigger();
        EVENTUALLY(gate->arrivals() == 2);
        enter(find<NumberField>("melanin"), "0.5");
        workspace().queue().edit(requests::createLayer(workspace().selectedName()));
        workspace().queue().edit(requests::renameGroom(workspace().selectedName(), "Renamed"));
        gate->letOnePass();
        EVENTUALLY(!workspace().queue().isBusy() || gate->arrivals() > 2);
        QCOMPARE(gate->arrivals(), 2);
        QCOMPARE(fields().melanin, 0.5f);
        QVERIFY2(ball().grooms.front().paintAndSculpt.layers.size() == 2, qPrintable(complaint()));
        QVERIFY(m_editor->session.script().last().contains("Renamed"));
        QCOMPARE(m_editor->session.undoLabel(), "Settle");
    }

    void brushSettingsOutlastTheWindow() {
        openBall();
        press(Qt::Key_C);
        press(Qt::Key_Period);
        press(Qt::Key_X);
        enter(find<NumberField>("brushRadius"), "123");
        enter(find<NumberField>("brushStrength"), "0.25");
        ToolSettings used = workspace().toolbox().settings();
        QVERIFY(m_editor->window.close());
        QSettings().setValue("tools/paintRadius", "wide");
        QSettings().setValue("tools/paintBrush", 99);
        reopen();
        used.mode = ToolMode::View;
        QVERIFY(workspace().toolbox().settings() == used);
        QSettings().remove("tools");
    }
};

const Registration liveHairTest(runWithWindows<LiveHairTest>);
#include "live_hair_test.moc"
