#include "tests/support/registration.h"
#include "tests/widgets/ball_test.h"
#include "widgets/timeline/time_ruler.h"

#include <QDockWidget>
#include <QToolButton>

using namespace coif;
using namespace coif::test;

namespace {

const QString slideRight = R"(key_set {"entity": "Ball", "field": "position", "time": 0, "value": [0, 0, 0]}
                              key_set {"entity": "Ball", "field": "position", "time": 2, "value": [0.4, 0, 0]})";

std::vector<double> timesOf(const Tracks& tracks, std::string_view field) {
    std::vector<double> times;
    if (const Track* track = trackOf(tracks, field)) {
        for (const Key& key : track->keys)
            times.push_back(std::round(1000 * key.seconds) / 1000);
    }
    return times;
}

} // namespace

class TimelineTest : public BallTest {
    Q_OBJECT

    TimeRuler* ruler() const { return find<TimeRuler>(); }
    void goTo(const QString& seconds) const { enter(find<NumberField>("playhead"), seconds); }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void aKeyedFieldShowsThePlayheadsValueAndEditingSetsKeys() {
        openBall();
        openGroomPage("Colour");
        auto* melanin = find<NumberField>("melanin");
        click(find<QToolButton>("key melanin"));
        goTo("2");
        enter(melanin, "0.9");
        const Tracks& tracks = ball().grooms.front().tracks;
        QCOMPARE(timesOf(tracks, "melanin"), (std::vector{0.0, 2.0}));
        QCOMPARE(fields().melanin, 0.5f);
        // Halfway between two keys, by symmetry, whatever the easing.
        goTo("1");
        COIF_NEAR(melanin->value(), 0.7, 1e-4);

        const Document twoKeys = workspace().document();
        drag(melanin, -60);
        QCOMPARE(timesOf(ball().grooms.front().tracks, "melanin"), (std::vector{0.0, 1.0, 2.0}));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == twoKeys);
        QCOMPARE(playback().seconds(), 1);

        press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(playback().seconds(), 2);
        click(find<QToolButton>("key melanin"));
        QCOMPARE(timesOf(ball().grooms.front().tracks, "melanin"), std::vector{0.0});
        QVERIFY(!find<QToolButton>("key strands"));
    }

    void theWindIsKeyedFromTheBarAndTheRestOfTheEnvironmentIsNot() {
        openBall();
        click(find<QToolButton>("barWindKey"));
        goTo("1.5");
        enter(find<NumberField>("barWindSpeed"), "6");
        QCOMPARE(timesOf(workspace().document().tracks, "windSpeed"), (std::vector{0.0, 1.5}));
        QVERIFY(!playback().isPlaying());
        QCOMPARE(find<NumberField>("windSpeed")->value(), 6);

        find<QDockWidget>("environment")->raise();
        enter(find<NumberField>("gustiness"), "0.1");
        QCOMPARE(workspace().document().environment.gustiness, 0.1f);
        QCOMPARE(workspace().document().environment.windSpeed, 0.0f);
        QCOMPARE(workspace().document().tracks.size(), 1u);
    }

    void scrubbingMovesThePictureAndIsSavedButIsNoEdit() {
        openBall(slideRight);
        EVENTUALLY(showsMeshAt({0, -0.05f}));
        drag(windowOf(ruler()), reach(ruler(), ruler()->placeOnScale(0)),
             ruler()->placeOnScale(2) - ruler()->placeOnScale(0));
        QCOMPARE(playback().seconds(), 2);
        EVENTUALLY(showsMeshAt({0.4f, -0.05f}) && !showsMeshAt({0, -0.05f}));
        QCOMPARE_LT(swing(), 1e-4f);
        QVERIFY(!m_editor->window.isWindowModified() && !find<QAction>("undo")->isEnabled());
        press(Qt::Key_F);
        COIF_NEAR(viewport().camera().target.x, 0.4, 0.03);

        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(isBackInWindow());
        reopen();
        QCOMPARE(playback().seconds(), 2);
        EVENTUALLY(showsMeshAt({0.4f, -0.05f}));
    }

    void marksAreJumpedToMovedAndDeleted() {
        openBall(slideRight + "\n" + R"(key_set {"field": "windSpeed", "time": 2, "value": 3})");
        const Document before = workspace().document();
        click(ruler(), ruler()->placeOfMark(2));
        QCOMPARE(playback().seconds(), 2);
        QVERIFY(workspace().document() == before);

        const QPoint mark = reach(ruler(), ruler()->placeOfMark(2));
        const QPoint toFour = ruler()->placeOfMark(4) - ruler()->placeOfMark(2);
        QTest::mousePress(windowOf(ruler()), Qt::LeftButton, {}, mark);
        QTest::mouseMove(windowOf(ruler()), mark + toFour);
        press(Qt::Key_Escape);
        QTest::mouseRelease(windowOf(ruler()), Qt::LeftButton, {}, mark + toFour);
        QVERIFY(workspace().document() == before);

        drag(windowOf(ruler()), mark, toFour);
        QCOMPARE(timesOf(ball().tracks, "position"), (std::vector{0.0, 4.0}));
        QCOMPARE(std::get<vec3>(ball().tracks.front().keys.back().value).x, 0.4f);
        QCOMPARE(timesOf(workspace().document().tracks, "windSpeed"), std::vector{4.0});
        press(Qt::Key_Delete);
        QCOMPARE(timesOf(ball().tracks, "position"), std::vector{0.0});
        QVERIFY(workspace().document().tracks.empty());
        press(Qt::Key_Z, Qt::ControlModifier);
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(workspace().document() == before);
    }

    void aTestMovePlaysToItsEndAndTheEditorSleeps() {
        openBall();
        enter(find<NumberField>("timelineLength"), "0.4");
        find<QAction>("tool loop")->trigger();
        EVENTUALLY(!workspace().isGrowing());
        choose(find<QComboBox>("clip"), "Shake");
        EVENTUALLY(playback().isPlaying());
        QVERIFY(ball().clip == ClipChoice(TestMove::Shake));
        EVENTUALLY(!playback().isPlaying());
        COIF_NEAR(playback().seconds(), 0.4, 1e-6);
        QCOMPARE_GT(swing(), 0.001f);
        QVERIFY(fallsAsleep());

        find<QAction>("tool loop")->trigger();
        EVENTUALLY(!workspace().isGrowing());
        press(Qt::Key_Space);
        QCOMPARE(playback().seconds(), 0);
        const double started = m_editor->session.pose().seconds;
        EVENTUALLY(m_editor->session.pose().seconds > started + 0.6);
        QVERIFY(playback().isPlaying() && playback().seconds() <= 0.4);
    }

    void aFilesClipsAreOffered() {
        const QString fox = dataFile("rigged/Fox/Fox.gltf");
        COIF_REQUIRE_DATA(fox);
        openBall();
        workspace().queue().edit(requests::createEntity({"Fox", MeshFile{fox}, 0.01f}));
        workspace().select(GroomName{"Fox"});
        auto* clips = find<QComboBox>("clip");
        for (const char* name : {"Nod", "Run"}) {
            EVENTUALLY(!workspace().isGrowing() && !workspace().queue().isBusy());
            choose(clips, name);
        }
        EVENTUALLY(workspace().selectedEntity()->clip == ClipChoice(QString("Run")));
    }

    void aBrushShowsTheRestPoseUntilTheTimelineIsUsed() {
        openBall(slideRight);
        goTo("2");
        press(Qt::Key_P);
        EVENTUALLY(showsMeshAt({0, -0.05f}) && !showsMeshAt({0.4f, -0.05f}));
        drag(&viewport(), pixelOf({-0.02f, -0.03f}), {8, 0});
        EVENTUALLY(!workspace().queue().isBusy());
        QVERIFY(!ball().grooms.front().paintAndSculpt.map(MapKind::Density).isClear());
        QCOMPARE(playback().seconds(), 2);

        click(ruler(), ruler()->placeOnScale(2));
        QCOMPARE(workspace().toolbox().settings().mode, ToolMode::View);
        EVENTUALLY(showsMeshAt({0.4f, -0.05f}));
    }
};

const Registration timelineTest(runWithWindows<TimelineTest>);
#include "timeline_test.moc"
