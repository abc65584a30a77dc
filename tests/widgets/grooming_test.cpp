#include "core/groom/evaluate.h"
#include "core/io/files.h"
#include "core/io/presets.h"
#include "core/io/project_file.h"
#include "tests/support/scenes.h"
#include "tests/widgets/window_test.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/ramp_field.h"
#include "widgets/dialogs/map_file_dialog.h"
#include "widgets/dialogs/mesh_import_dialog.h"
#include "widgets/dialogs/strand_import_dialog.h"
#include "widgets/model/autosave.h"
#include "widgets/model/missing_files.h"
#include "widgets/model/scene_edits.h"
#include "widgets/panels/layers_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPointingDevice>
#include <QScreen>
#include <QSignalSpy>
#include <QTabletEvent>
#include <QToolButton>
#include <QTreeWidget>

#include <set>

using namespace coif;
using namespace coif::test;

namespace {

/// Two squares that face the eye, 0.2 m tall and `gap` apart. The right one can lie further back.
QByteArray twoSquares(float gap, float back) {
    return QString("v -0.25 -0.1 0\nv %1 -0.1 0\nv %1 0.1 0\nv -0.25 0.1 0\n"
                   "v %2 -0.1 %3\nv 0.25 -0.1 %3\nv 0.25 0.1 %3\nv %2 0.1 %3\n"
                   "vt 0 0\nvt 0.5 0\nvt 0.5 1\nvt 0 1\nvt 1 0\nvt 1 1\n"
                   "f 1/1 2/2 3/3 4/4\nf 5/2 6/5 7/6 8/3\n")
        .arg(-gap / 2)
        .arg(gap / 2)
        .arg(-back)
        .toUtf8();
}

float distanceToSegment(vec2 point, vec2 a, vec2 b) {
    const float share = std::clamp(glm::dot(point - a, b - a) / glm::dot(b - a, b - a), 0.0f, 1.0f);
    return glm::distance(point, glm::mix(a, b, share));
}

} // namespace

class GroomingTest : public WindowTest {
    Q_OBJECT

    const Handwork& handwork() const { return workspace().selectedGroom()->handwork; }
    const ToolSettings& settings() const { return workspace().toolbox().settings(); }

    bool settles() const {
        return eventually([&] {
            return !workspace().queue().isBusy() && !workspace().isGrowing() && !workspace().unfinishedJob();
        });
    }

    /// Of the document as it is once all input has been dealt with.
    Strands strands() const {
        return settles() ? evaluateAtRest(*workspace().grown(*workspace().selection().groom), Progress())
                         : Strands();
    }

    std::vector<vec3> roots() const {
        const Strands all = strands();
        std::vector<vec3> result(all.count());
        for (std::size_t i = 0; i < all.count(); ++i)
            result[i] = all.strand(i).front();
        return result;
    }

    int rootsNear(vec2 place, float radius) const {
        return int(std::ranges::count_if(
            roots(), [&](vec3 root) { return glm::distance(vec2(root), place) < radius; }));
    }

    /// From root to tip, of the strands that are rooted there.
    vec3 meanSpanNear(vec2 place, float radius = 0.015f) const {
        const Strands all = strands();
        vec4 sum(0);
        for (std::size_t i = 0; i < all.count(); ++i) {
            if (glm::distance(vec2(all.strand(i).front()), place) < radius)
                sum += vec4(all.strand(i).back() - all.strand(i).front(), 1);
        }
        return vec3(sum) / sum.w;
    }

    /// The eye is one metre in front of the plane z = 0.
    float pixelsPerMetre() const { return float(viewport().height()) / (2 * std::tan(glm::radians(30.0f))); }
    QPoint pixelOf(vec2 place) const {
        return QPointF(viewport().width() / 2.0 + place.x * pixelsPerMetre(),
                       viewport().height() / 2.0 - place.y * pixelsPerMetre())
            .toPoint();
    }

    /// Hair that stands straight toward the eye on the two squares.
    void openLawn(float gap = 0.1f, float back = 0) {
        writeFileAtomically(m_folder.filePath("lawn.obj"), twoSquares(gap, back));
        Session session;
        edit(session, "entity_create",
             R"({"name": "Lawn", "mesh": )" + inQuotes(m_folder.filePath("lawn.obj")) + "}");
        edit(
            session, "groom_create",
            R"({"entity": "Lawn", "overrides": {"strands": 4000, "guides": 600, "segments": 4, "length": 0.03,
            "lengthVariation": 0, "gravity": 0, "volume": 0, "directionBlend": 0, "simulate": false}})");
        session.save(m_folder.filePath("lawn.coif"));
        openEditor(m_folder.filePath("lawn.coif"));
        EVENTUALLY(workspace().selectedName().entity == "Lawn");
        QVERIFY(settles());
        viewport().setCamera({{0, 0, 1}, vec3(0), 60});
    }

    void chooseBrush(Qt::Key mode, float radiusMetres, const QString& falloff = "0") const {
        press(mode);
        enter(find<NumberField>("brushRadius"), QString::number(qRound(radiusMetres * pixelsPerMetre())));
        enter(find<NumberField>("brushFalloff"), falloff);
    }

    void clickTool(const QString& name) const {
        for (QToolButton* button : m_editor->window.findChildren<QToolButton*>()) {
            if (button->defaultAction() == find<QAction>("tool " + name) && button->isVisible()) {
                click(button);
                return;
            }
        }
        QFAIL(qPrintable("No button shows " + name));
    }

    void stroke(vec2 from, vec2 to, Qt::KeyboardModifiers modifiers = {}) const {
        drag(&viewport(), pixelOf(from), pixelOf(to) - pixelOf(from), Qt::LeftButton, modifiers);
    }

    void penStroke(QPointingDevice::PointerType end, vec2 from, vec2 to, float firstPressure,
                   float lastPressure) const {
        const QPointingDevice pen("pen", 7, QInputDevice::DeviceType::Stylus, end,
                                  QInputDevice::Capability::Position | QInputDevice::Capability::Pressure, 1,
                                  3);
        const auto send = [&](QEvent::Type type, float share) {
            const QPointF place = pixelOf(glm::mix(from, to, share));
            const bool isUp = type == QEvent::TabletRelease;
            QTabletEvent event(type, &pen, place, viewport().mapToGlobal(place),
                               isUp ? 0 : std::lerp(firstPressure, lastPressure, share), 0, 0, 0, 0, 0, {},
                               type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                               isUp ? Qt::NoButton : Qt::LeftButton);
            event.ignore();
            QCoreApplication::sendEvent(&viewport(), &event);
            QVERIFY(event.isAccepted());
        };
        send(QEvent::TabletPress, 0);
        for (int step = 1; step <= 10; ++step)
            send(QEvent::TabletMove, float(step) / 10);
        send(QEvent::TabletRelease, 1);
    }

    /// What is on the screen, overlay and all.
    QImage screenshot() const {
        picture();
        return viewport().screen()->grabWindow(viewport().winId()).toImage();
    }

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
        workspace().session().setChangeListener([&] {
            while (isHeld && !QThread::isMainThread())
                QThread::yieldCurrentThread();
        });
        stroke({-0.2f, 0.06f}, {-0.1f, 0.06f}, Qt::ControlModifier);
        stroke({-0.2f, 0}, {-0.1f, 0}, Qt::ControlModifier);
        workspace().undo();
        stroke({-0.2f, -0.06f}, {-0.1f, -0.06f}, Qt::ControlModifier);
        press(Qt::Key_S, Qt::ControlModifier);
        isHeld = false;

        EVENTUALLY(!workspace().queue().isBusy() && !m_editor->window.isWindowModified());
        QVERIFY(settles());
        workspace().session().setChangeListener({});
        for (const float x : {-0.2f, -0.15f, -0.1f}) {
            QCOMPARE(rootsNear({x, 0.06f}, 0.012f), 0);
            QVERIFY(rootsNear({x, 0}, 0.012f) > 10);
            QCOMPARE(rootsNear({x, -0.06f}, 0.012f), 0);
        }
        QVERIFY(readProject(m_folder.filePath("lawn.coif")).entities[0].grooms[0].handwork == handwork());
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
        QVERIFY(handwork().isEmpty());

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
        QCOMPARE(settings().map, MapKind::Length);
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

    void combingFollowsTheHandAndLivesInLayers() {
        openLawn();
        const vec2 left(-0.15f, 0);
        const vec2 right(0.15f, 0);
        const vec3 upright = meanSpanNear(left);
        viewport().setPlaying(true);
        chooseBrush(Qt::Key_C, 0.06f, "0.3");
        QVERIFY(!viewport().isPlaying());
        stroke(left - vec2(0, 0.06f), left + vec2(0, 0.06f));
        const vec3 combed = meanSpanNear(left);
        QVERIFY(combed.y > 0.015f && std::abs(combed.x) < 0.005f);
        QVERIFY(glm::distance(meanSpanNear(right), upright) < 0.001f);
        QCOMPARE(handwork().layers.size(), 1u);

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
        EVENTUALLY(handwork().layers[0].name == "Up");
        click(find<QToolButton>("raiseLayer"));
        QCOMPARE(handwork().layers[1].name, "Up");
        click(find<QToolButton>("deleteLayer"));
        QCOMPARE(handwork().layers.size(), 1u);
        QVERIFY(glm::distance(meanSpanNear(left), upright) < 0.001f);

        press(Qt::Key_V);
        QVERIFY(viewport().isPlaying());
    }

    void everySculptBrushIsOneUndoStep() {
        openLawn();
        chooseBrush(Qt::Key_C, 0.05f, "0.5");
        // Something to smooth, and hair that lies within reach of the scissors.
        stroke({-0.15f, -0.03f}, {-0.15f, 0.03f});
        QVERIFY(settles());
        const Document before = workspace().document();
        std::set<std::vector<float>> results;
        for (int i = 0; i < 12; ++i) {
            stroke({-0.2f, 0}, {-0.1f, 0});
            const Strands all = strands();
            QVERIFY2(workspace().document() != before,
                     qPrintable(brushEntry(settings().current().brush).label() + complaint()));
            results.emplace(&all.points.front().x, &all.points.back().z);
            press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(workspace().document() == before);
            press(Qt::Key_Period);
        }
        QCOMPARE(results.size(), 12u);
        QCOMPARE(settings().current().brush, BrushId::Comb);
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
        QCOMPARE(handwork().partings.size(), 2u);
        QVERIFY(meanSpanNear({-0.16f, 0}, 0.008f).x < -0.002f &&
                meanSpanNear({-0.14f, 0}, 0.008f).x > 0.002f);
        QTest::mouseClick(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelOf({-0.15f, 0.01f}));
        QVERIFY(settles());
        QCOMPARE(handwork().partings.size(), 1u);
        QVERIFY(std::abs(handwork().partings[0]->front().position.x - 0.15f) < 0.005f);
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

    void workOutlivesPresetsRecoveryAndAnotherMesh() {
        openLawn();
        const Autosave autosave(workspace(), m_folder.filePath("recovery"), nullptr);
        chooseBrush(Qt::Key_P, 0.04f);
        stroke({-0.15f, 0}, {-0.15f, 0.01f}, Qt::ControlModifier);
        press(Qt::Key_C);
        stroke({0.15f, -0.05f}, {0.15f, 0.05f});
        QVERIFY(settles());
        const Handwork work = handwork();
        const QDir recovery(m_folder.filePath("recovery"));
        const auto isCopied = [&] {
            const QStringList copies = recovery.entryList({"*.coif"});
            return !copies.isEmpty() &&
                   readProject(recovery.filePath(copies[0])).entities[0].grooms[0].handwork == work;
        };
        EVENTUALLY(isCopied());
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(dialog<QMessageBox>());
        press(Qt::Key_Escape);
        QVERIFY(isBackInWindow());

        click(find<QCheckBox>("keepWork"), QPoint(20, 10));
        clickPreset("fur_short");
        QVERIFY(settles());
        QCOMPARE(workspace().selectedGroom()->preset, "fur_short");
        QVERIFY(handwork().layers == work.layers && handwork().maps == work.maps);
        press(Qt::Key_Z, Qt::ControlModifier);

        const QString moved = m_folder.filePath("moved.obj");
        QVERIFY(QFile::rename(m_folder.filePath("lawn.obj"), moved));
        press(Qt::Key_R, Qt::ControlModifier);
        EVENTUALLY(complaint().contains("lawn.obj"));
        relocateFile(workspace(), m_folder.filePath("lawn.obj"), moved);
        QCOMPARE(rootsNear({-0.15f, 0}, 0.025f), 0);
        QVERIFY(handwork() == work);

        writeFileAtomically(m_folder.filePath("one.obj"),
                            "v -0.25 -0.1 0\nv 0.25 -0.1 0\nv 0.25 0.1 0\nv -0.25 0.1 0\nf 1 2 3 4\n");
        find<QAction>("replaceMesh")->trigger();
        QVERIFY(pickFile(m_folder.filePath("one.obj")));
        QVERIFY(dialog<MeshImportDialog>());
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QCOMPARE(rootsNear({-0.15f, 0}, 0.025f), 0);
        QVERIFY(rootsNear({0, 0}, 0.025f) > 30);
        QVERIFY(meanSpanNear({0.15f, 0}).y > 0.01f);
    }

    void aStyleIsSavedWholeAndCopiedToAnotherMesh() {
        openLawn();
        press(Qt::Key_C);
        stroke({0.15f, -0.05f}, {0.15f, 0.05f});
        find<QAction>("addGroomToPaint")->trigger();
        QVERIFY(settles());
        find<QAction>("saveAllGrooms")->trigger();
        QVERIFY(dialog<QInputDialog>());
        type("Both");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        const Preset saved = findPreset("Both");
        QCOMPARE(saved.handwork.layers.size(), 1u);
        QCOMPARE(saved.followers.size(), 1u);

        addEntity(workspace(), "Ball", BuiltInMesh::Sphere);
        workspace().select(GroomName{"Lawn", "Groom"});
        auto* menu = find<QMenu>("copyHair");
        Q_EMIT menu->aboutToShow();
        menu->actions().last()->trigger();
        QCOMPARE(workspace().selectedName().entity, "Ball");
        QCOMPARE(handwork().layers.size(), 1u);
        QCOMPARE(workspace().document().find("Lawn")->grooms.size(), 2u);
        QCOMPARE(roots().size(), 4000u);
    }

    void facePresetsAndHairstylesKeepToTheirOwnGrooms() {
        openEditor();
        press(Qt::Key_P);
        press(Qt::Key_H);
        for (const char* preset : {"eyebrows", "beard", "eyebrows", "hair_short"}) {
            clickPreset(preset);
            QVERIFY(settles());
            QCOMPARE(workspace().selectedGroom()->preset, preset);
        }
        QStringList worn;
        for (const Groom& groom : workspace().selectedEntity()->grooms)
            worn.append(groom.preset);
        QCOMPARE(worn, QStringList({"hair_short", "eyebrows", "beard"}));
    }

    void importedStrandsServeAsGuides() {
        openLawn();
        const QString file = m_folder.filePath("few.hair");
        enter(find<NumberField>("strands"), "50");
        requests::exportStrands(workspace().selectedName(), file, ExportPose::Rest)
            .run(workspace().session(), Progress());
        drop(file);
        auto* import = dialog<StrandImportDialog>();
        QVERIFY(import);
        auto* asGuides = import->findChild<QCheckBox*>("asGuides");
        QVERIFY(!asGuides->isEnabled());
        import->findChild<QComboBox*>("entity")->setFocus();
        press(Qt::Key_Down);
        click(asGuides, QPoint(8, 12));
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        QVERIFY(fields().sourceAsGuides && roots().size() > 1000);
        QVERIFY(find<NumberField>("frizz")->isEnabled() && !find<NumberField>("gravity")->isEnabled());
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

QTEST_MAIN(GroomingTest)
#include "grooming_test.moc"
