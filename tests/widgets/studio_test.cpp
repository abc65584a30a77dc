#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"
#include "tests/widgets/window_test.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/path_field.h"
#include "widgets/controls/wipe_view.h"
#include "widgets/panels/capture_gallery.h"
#include "widgets/panels/capture_panel.h"
#include "widgets/panels/groom_panel.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QInputDialog>
#include <QListWidget>
#include <QScreen>
#include <QToolButton>

using namespace coif;
using namespace coif::test;

namespace {

void writeSky(const QString& path, vec3 radiance) {
    QImage sky = floatPicture(16, 8);
    for (int y = 0; y < sky.height(); ++y)
        std::ranges::fill(floatRow(sky, y), vec4(radiance, 1));
    writeFileAtomically(path, encodeExr(sky, ExrPrecision::Half));
}

bool isRed(QColor color) {
    return color.red() > 2 * color.blue() && color.red() > 100;
}

bool isBlue(QColor color) {
    return color.blue() > 2 * color.red() && color.blue() > 100;
}

void pick(QComboBox* box, int index) {
    box->setCurrentIndex(index);
    Q_EMIT box->activated(index);
}

} // namespace

class StudioTest : public WindowTest {
    Q_OBJECT

    const Environment& environment() const { return workspace().document().environment; }
    void undo() const { find<QAction>("undo")->trigger(); }

    bool settles() const {
        return eventually([&] { return !workspace().queue().isBusy() && !workspace().isGrowing(); });
    }

    /// A small furry ball at the origin, seen from one metre along +Z.
    void openBall(const char* dock, const QString& environmentArguments = "{}", int strands = 600) {
        Session session;
        edit(session, "entity_create", R"({"name": "Ball", "mesh": "sphere", "scale": 0.2})");
        edit(session, "groom_create",
             QString(R"({"entity": "Ball", "overrides": {"strands": %1, "guides": 50, "segments": 3,
             "length": 0.02, "gravity": 0, "simulate": false}})")
                 .arg(strands));
        edit(session, "environment_update", environmentArguments);
        session.save(m_folder.filePath("ball.coif"));
        openEditor(m_folder.filePath("ball.coif"));
        EVENTUALLY(workspace().document().find("Ball") && !workspace().isGrowing());
        viewport().setCamera({{0, 0, 1}, vec3(0), 60});
        find<QDockWidget>(dock)->raise();
    }

    float pixelsPerMetre() const { return float(viewport().height()) / (2 * std::tan(glm::radians(30.0f))); }
    QPoint pixelOf(vec3 point) const {
        const vec2 place = vec2(point) * pixelsPerMetre() / (1 - point.z);
        return QPointF(viewport().width() / 2.0 + place.x, viewport().height() / 2.0 - place.y).toPoint();
    }
    QColor onScreenAt(QPoint pixel) const {
        return viewport().screen()->grabWindow(viewport().winId()).toImage().pixelColor(pixel);
    }

    void captureTo(const QString& name) const {
        auto* panel = find<CapturePanel>();
        enter(panel->findChild<NumberField*>("width"), "64");
        enter(panel->findChild<NumberField*>("height"), "48");
        enter(panel->findChild<NumberField*>("samples"), "2");
        enter(panel->findChild<PathField*>(), m_folder.filePath(name));
        click(panel->findChild<JobButton*>());
        QVERIFY(isBackInWindow());
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() {
        closeEditor();
        QSettings().remove("captures");
    }
    void cleanupTestCase() { m_gpu.reset(); }

    void rigsAndLampsAreEditedInThePanel() {
        openBall("environment");
        click(find<QWidget>("rig neon"));
        QVERIFY(settles());
        QVERIFY(environment().lamps.size() == 3 && environment().sunIntensity == 0);
        undo();
        QVERIFY(environment() == Environment());

        click(find<QWidget>("addPoint"));
        QVERIFY(!find<QWidget>("lamp angle")->isVisible());
        click(find<QWidget>("addSpot"));
        enter(find<QWidget>("lamp angle"), "20");
        QCOMPARE(environment().lamps.size(), 2);
        QVERIFY(environment().lamps[1].type == LampType::Spot);
        QCOMPARE(environment().lamps[1].angle, 20);
        QCOMPARE(environment().lamps[0].angle, Lamp().angle);
        click(find<QWidget>("removeLamp"));
        QVERIFY(environment().lamps.size() == 1 && environment().lamps[0].type == LampType::Point);

        for (int i = 1; i < mostLamps; ++i)
            find<QToolButton>("addPoint")->click();
        QCOMPARE(environment().lamps.size(), mostLamps);
        QVERIFY(!find<QWidget>("addSpot")->isEnabled());
    }

    void aLampIsDraggedInOneStep() {
        openBall("environment",
                 R"({"lamps": [{"type": "spot", "position": [0.25, 0.3, 0], "direction": [-0.25, -0.3, 0],
                 "color": [1, 0, 0], "intensity": 0.1}, {"position": [3, 0, 2]}]})");
        const Environment before = environment();
        const Camera camera = viewport().camera();
        const QPoint start = pixelOf(before.lamps[0].position);
        EVENTUALLY(isRed(onScreenAt(start)));
        const QImage under = picture();
        QVERIFY(!isRed(under.pixelColor(start * under.width() / viewport().width())));

        drag(&viewport(), start, {-60, 16});
        const Lamp moved = environment().lamps[0];
        QCOMPARE_LT(
            glm::distance(moved.position, before.lamps[0].position + vec3(-60, -16, 0) / pixelsPerMetre()),
            1e-3f);
        QCOMPARE_GT(glm::dot(glm::normalize(moved.direction), -glm::normalize(moved.position)), 0.999f);

        drag(&viewport(), pixelOf(vec3(0)), {-40, 0});
        const vec3 aim(-40 / pixelsPerMetre(), 0, 0);
        QVERIFY(environment().lamps[0].position == moved.position);
        QCOMPARE_GT(glm::dot(environment().lamps[0].direction, glm::normalize(aim - moved.position)), 0.999f);
        undo();
        QVERIFY(environment().lamps[0] == moved);
        undo();
        QVERIFY(environment() == before);

        QTest::mouseClick(&viewport(), Qt::LeftButton, {}, start);
        QVERIFY(environment() == before && !find<QWidget>("lamp angle")->isVisible());

        // The lamp behind the eye is held at the right edge, and swings around the ball.
        drag(&viewport(), {viewport().width() - 18, viewport().height() / 2}, {0, -40});
        QCOMPARE_GT(environment().lamps[1].position.y, 0.3f);
        QCOMPARE_LT(std::abs(glm::length(environment().lamps[1].position) - std::hypot(3.0f, 2.0f)), 0.02f);
        QVERIFY(viewport().camera() == camera);

        find<QAction>("showLamps")->trigger();
        EVENTUALLY(!isRed(onScreenAt(start)));
        drag(&viewport(), start, {-60, 16});
        QVERIFY(environment().lamps[0] == before.lamps[0] && viewport().camera() != camera);
    }

    void aSkyIsDroppedAndLocated() {
        openBall("environment");
        QVERIFY(!find<QWidget>("hdriRotation")->isEnabled());
        const QString path = m_folder.filePath("red dawn.EXR");
        writeSky(path, {0.5f, 0.02f, 0.02f});
        drop(path);
        EVENTUALLY(environment().hdri == path);
        EVENTUALLY(isRed(picture().pixelColor(2, 2)));
        enter(find<QWidget>("hdriRotation"), "90");
        QCOMPARE(environment().hdriRotation, 90);

        const QString found = m_folder.filePath("moved.exr");
        QVERIFY(QFile::rename(path, found));
        workspace().reloadFiles();
        EVENTUALLY(find<QWidget>("locateSky")->isVisible());
        EVENTUALLY(complaint().contains("red dawn"));
        click(find<QWidget>("locateSky"));
        QVERIFY(chooseFile(found) && settles());
        QCOMPARE(environment().hdri, found);
        QVERIFY(!find<QWidget>("locateSky")->isVisible() && workspace().scene()->problems.isEmpty());
    }

    void theViewportShowsItsLevelOfDetail() {
        constexpr int strands = 5000;
        openBall("groom", "{}", strands);
        const auto count = [&](bool (*isWanted)(QColor)) {
            const QImage shown = picture();
            int found = 0;
            for (int i = 0; i < shown.width() * shown.height(); ++i)
                found += int(isWanted(shown.pixelColor(i % shown.width(), i / shown.width())));
            return found;
        };
        const auto isMagenta = [](QColor c) { return std::min(c.red(), c.blue()) > c.green() + 30; };
        const auto isGreen = [](QColor c) { return c.green() > std::max(c.red(), c.blue()) + 10; };
        const float radius = workspace().scene()->bounds().radius();
        QCOMPARE(count(isGreen), 0);
        find<QAction>("view lod")->trigger();
        viewport().setCamera({{0, 0, 1.1f * radius}, vec3(0), 60});
        EVENTUALLY(count(isGreen) > 20);
        viewport().setCamera({{0, 0, 10 * radius}, vec3(0), 60});
        EVENTUALLY(count(isMagenta) > 5);
        find<QAction>("view shaded")->trigger();
        EVENTUALLY(count(isMagenta) == 0);
    }

    void lookFieldsWithNoEffectAreGreyed() {
        openBall("groom");
        const auto isLive = [&](const char* name) {
            return find<GroomPanel>()->findChild<QWidget*>(name)->isEnabled();
        };
        QVERIFY(isLive("roughness") && !isLive("gloss") && isLive("cardsBelow"));
        pick(find<QComboBox>("shading"), int(ShadingModel::Stylised));
        pick(find<QComboBox>("lod"), int(DetailChoice::Cards));
        QVERIFY(!isLive("roughness") && isLive("gloss") && isLive("melanin") && !isLive("cardsBelow"));
    }

    void aSavedCameraBringsTheViewBack() {
        openBall("capture");
        drag(&viewport(), {30, 30}, {50, 20});
        const Camera saved = viewport().camera();
        click(find<QWidget>("saveCamera"));
        QVERIFY(dialog<QInputDialog>());
        type("Hero <b>");
        press(Qt::Key_Return);
        QVERIFY(isBackInWindow());
        auto* cameras = find<QComboBox>("cameras");
        QCOMPARE(cameras->currentText(), "Hero <b>");

        drag(&viewport(), {30, 30}, {50, 20});
        QCOMPARE(cameras->currentIndex(), -1);
        pick(cameras, 0);
        QVERIFY(viewport().camera() == saved);
        click(find<QWidget>("removeCamera"));
        QVERIFY(environment().cameras.empty());
    }

    void capturesExrWithPassesAndCancels() {
        openBall("capture");
        viewport().setCamera({{0, 0, 3 * workspace().scene()->bounds().radius()}, vec3(0), 60});
        for (const char* box : {"transparent", "pass depth"})
            click(find<QCheckBox>(box), QPoint(8, 12));
        pick(find<QComboBox>("format"), 1);
        captureTo("plate");
        const QImage plate = decodeExr(readFile(m_folder.filePath("plate.exr")));
        QCOMPARE(floatRow(plate, 0)[0].a, 0);
        QCOMPARE_GT(floatRow(plate, 24)[32].a, 0.99f);
        QVERIFY(QFileInfo::exists(m_folder.filePath("plate.depth.exr")));
        QVERIFY(!QFileInfo::exists(m_folder.filePath("plate.mask.exr")));
        EVENTUALLY(find<QWidget>("copyCapture")->isEnabled());

        auto* button = find<CapturePanel>()->findChild<JobButton*>();
        enter(find<CapturePanel>()->findChild<NumberField*>("samples"), "512");
        click(button);
        QVERIFY2(button->text().startsWith("Cancel"), qPrintable(button->text()));
        click(button);
        QVERIFY(isBackInWindow());
        QVERIFY(!QFileInfo::exists(m_folder.filePath("plate-01.exr")));
    }

    void theGalleryWipesCopiesAndRemembers() {
        openBall("capture", R"({"skyColor": [1, 0, 0]})");
        captureTo("red.png");
        workspace().editEnvironment([](Environment& e) { e.skyColor = {{0, 0, 1}}; });
        captureTo("blue.png");
        auto* view = find<WipeView>();
        const auto colorAt = [&](double share) {
            return view->grab().toImage().pixelColor(int(share * view->width()), view->height() - 4);
        };
        EVENTUALLY(isBlue(colorAt(0.9)));
        click(find<QWidget>("compareCaptures"));
        EVENTUALLY(isRed(colorAt(0.9)));
        QVERIFY(isBlue(colorAt(0.1)));
        drag(view, view->width() * 45 / 100);
        QVERIFY(isBlue(colorAt(0.9)));

        click(find<QWidget>("copyCapture"));
        QCOMPARE(QGuiApplication::clipboard()->image().convertToFormat(QImage::Format_RGB32),
                 QImage(m_folder.filePath("blue.png")).convertToFormat(QImage::Format_RGB32));

        openBall("capture");
        view = find<WipeView>();
        auto* list = find<CaptureGallery>()->findChild<QListWidget*>();
        EVENTUALLY(list->count() == 2 && find<QWidget>("copyCapture")->isEnabled());
        click(list->viewport(), list->visualItemRect(list->item(1)).center());
        EVENTUALLY(isRed(colorAt(0.9)));
    }
};

const Registration studioTest(runWithWindows<StudioTest>);
#include "studio_test.moc"
