#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "tests/widgets/lawn_test.h"
#include "widgets/bars/map_legend.h"
#include "widgets/controls/job_button.h"
#include "widgets/controls/path_field.h"
#include "widgets/panels/capture_panel.h"
#include "widgets/tools/screen_space.h"

#include <QAction>
#include <QDockWidget>
#include <QFile>
#include <QPainter>

using namespace coif;
using namespace coif::test;

class ViewsTest : public LawnTest {
    Q_OBJECT

    /// Where the viewport shows a point, whatever its camera.
    QPoint shownAt(vec3 point) const {
        const vec2 place = ScreenSpace(viewport().camera(), 1).positionOf(point) * float(viewport().height());
        return QPointF(viewport().width() / 2.0 + place.x, viewport().height() / 2.0 + place.y).toPoint();
    }
    QColor colorAt(vec3 point) const { return screenshot().pixelColor(shownAt(point)); }
    vec3 towardEye() const { return glm::normalize(viewport().camera().eye - viewport().camera().target); }
    const Environment& environment() const { return workspace().document().environment; }

    QImage capture(QSize size) const {
        auto* panel = find<CapturePanel>();
        enter(panel->findChild<NumberField*>("width"), QString::number(size.width()));
        enter(panel->findChild<NumberField*>("height"), QString::number(size.height()));
        enter(panel->findChild<NumberField*>("samples"), "1");
        const QString path = m_folder.filePath(QString(QTest::currentTestFunction()) + ".png");
        enter(panel->findChild<PathField*>(), path);
        click(panel->findChild<JobButton*>());
        return isBackInWindow() ? QImage(path) : QImage();
    }

private Q_SLOTS:
    void initTestCase() { setUp(); }
    void cleanup() { closeEditor(); }
    void cleanupTestCase() { m_gpu.reset(); }

    void topAndLeftLookAlongTheAxes() {
        openLawn();
        press(Qt::Key_6);
        QVERIFY(towardEye() == vec3(-1, 0, 0));
        press(Qt::Key_5);
        QVERIFY(towardEye() == vec3(0, 1, 0));
        QVERIFY(shownAt({0.1f, 0, 0.1f}).x() > shownAt(vec3(0)).x());
        QVERIFY(shownAt({0.1f, 0, 0.1f}).y() > shownAt(vec3(0)).y());

        drag(&viewport(), {40, 40}, {30, 20}, Qt::RightButton);
        QVERIFY(towardEye() == vec3(0, 1, 0));
        drag(&viewport(), {40, 80}, {0, -30});
        QVERIFY(towardEye().z > 0.1f && std::abs(towardEye().x) < 1e-4f);
    }

    void anOrthographicViewKeepsTheFramingAndTheBrushes() {
        openLawn();
        const Camera before = viewport().camera();
        const QPoint corner = shownAt({0.25f, 0.1f, 0});
        press(Qt::Key_7);
        QVERIFY(find<QAction>("orthographic")->isChecked());
        QCOMPARE_LE((shownAt({0.25f, 0.1f, 0}) - corner).manhattanLength(), 1);
        QCOMPARE_LE((shownAt({0.25f, 0.1f, -0.3f}) - corner).manhattanLength(), 1);

        const vec2 spot(0.15f, 0);
        const int untouched = rootsNear(-spot, 0.03f);
        chooseBrush(Qt::Key_P, 0.04f);
        stroke(spot, spot + vec2(0.002f, 0), Qt::ControlModifier);
        QCOMPARE(rootsNear(spot, 0.03f), 0);
        QCOMPARE(rootsNear(-spot, 0.03f), untouched);
        QCOMPARE_GT(rootsNear(spot, 0.055f), 0);

        press(Qt::Key_7);
        QCOMPARE(viewport().camera().fovDegrees, before.fovDegrees);
        COIF_NEAR(glm::distance(viewport().camera().eye, before.eye), 0, 1e-4);
    }

    void theSkinHidesAMapBehindItInAnOrthographicView() {
        // The right square is 2 cm behind the left one, and only it has density.
        openLawn(-0.2f, 0.02f);
        press(Qt::Key_P);
        workspace().toolbox().change([](ToolSettings& tools) { tools.current().hair = HairDisplay::Hidden; });
        workspace().queue().run({requests::fillMap({workspace().selectedName(), MapKind::Density}, 0),
                                 requests::stroke({.groom = workspace().selectedName(),
                                                   .options = {.strength = 1, .falloff = 0},
                                                   .radius = 0.015f,
                                                   .points = {{0, 0, -0.02f}, {0.2f, 0, -0.02f}}})});
        QVERIFY(settles());
        press(Qt::Key_7);
        const auto isCyan = [&](vec3 point) { return colorAt(point).blue() > colorAt(point).red() + 40; };
        EVENTUALLY(isCyan({0.17f, 0, -0.02f}));
        QVERIFY(!isCyan({0.03f, 0, -0.02f}));
    }

    void aDroppedPictureShowsInTheViewportAndInNoCapture() {
        QImage halves(64, 32, QImage::Format_RGB32);
        halves.fill(Qt::green);
        QPainter(&halves).fillRect(0, 0, 32, 16, Qt::magenta);
        QVERIFY(halves.save(m_folder.filePath("trace.png")));
        openLawn();
        drop(m_folder.filePath("trace.png"));
        EVENTUALLY(!environment().reference.isEmpty());
        COIF_NEAR(environment().referenceHeight, 2 * std::tan(glm::radians(30.0f)), 1e-4);

        find<QDockWidget>("environment")->raise();
        enter(find<NumberField>("referenceOpacity"), "1");
        enter(find<NumberField>("referenceHeight"), "0.2 m");
        EVENTUALLY(colorAt({0, 0.15f, 0}) != Qt::green && colorAt({0.1f, 0.05f, 0}) == Qt::green);
        QCOMPARE(colorAt({-0.1f, 0.05f, 0}), Qt::magenta);
        QCOMPARE(colorAt({-0.1f, -0.05f, 0}), Qt::green);
        QVERIFY(colorAt({0.23f, 0, 0}) != Qt::green);
        drag(&viewport(), {40, 40}, {60, 0}, Qt::RightButton);
        EVENTUALLY(colorAt({0.18f, 0.05f, 0}) == Qt::green && colorAt({-0.03f, 0.05f, 0}) == Qt::magenta);

        find<QDockWidget>("capture")->raise();
        viewport().setCamera({{0, 0, 0.3f}, vec3(0), 30});
        const QColor captured = capture({32, 32}).pixelColor(24, 24);
        QVERIFY(captured.isValid() && captured.green() < captured.red() + 40);

        QVERIFY(QFile::rename(m_folder.filePath("trace.png"), m_folder.filePath("moved.png")));
        find<QDockWidget>("environment")->raise();
        find<QAction>("reloadFiles")->trigger();
        EVENTUALLY(find<QToolButton>("locateReference")->isVisible() && complaint().contains("trace.png"));
        picture();
        click(find<QToolButton>("locateReference"));
        QVERIFY(chooseFile(m_folder.filePath("moved.png")));
        EVENTUALLY(colorAt({0.03f, 0, 0}) == Qt::green);
        find<QAction>("removeReference")->trigger();
        EVENTUALLY(colorAt({0.03f, 0, 0}) != Qt::green);
    }

    void theFrameHoldsWhatTheCaptureDoes_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("wider than the viewport") << QSize(192, 48);
        QTest::newRow("narrower") << QSize(60, 96);
    }

    void theFrameHoldsWhatTheCaptureDoes() {
        QFETCH(const QSize, size);
        openLawn();
        const Camera shot{{0, 0, 1}, vec3(0), 20};
        viewport().setCamera(shot);
        find<QDockWidget>("capture")->raise();
        QFile::remove(m_folder.filePath("theFrameHoldsWhatTheCaptureDoes.png"));
        const QImage captured = capture(size);
        QVERIFY(viewport().shot() == shot);

        const float top = std::tan(glm::radians(10.0f));
        const QPoint corner = shownAt({-top * float(size.width()) / float(size.height()), top, 0});
        const QRect frame(corner, QPoint(viewport().width() - 1, viewport().height() - 1) - corner);
        QVERIFY(frame.left() >= 0 && frame.top() >= 0 && std::min(frame.left(), frame.top()) == 0);
        const auto greyAt = [](const QImage& image, QPoint pixel) { return qGray(image.pixel(pixel)); };
        const QPoint out = frame.left() > 0 ? QPoint(-4, 4) : QPoint(4, -4);
        EVENTUALLY(2 * greyAt(screenshot(), corner + out) < greyAt(screenshot(), corner + QPoint(4, 4)));
        EVENTUALLY([&] {
            const QImage framed =
                screenshot().copy(frame).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            int difference = 0;
            for (int i = 0; i < size.width() * size.height(); ++i) {
                const QPoint pixel(i % size.width(), i / size.width());
                difference += std::abs(greyAt(framed, pixel) - greyAt(captured, pixel));
            }
            return difference < 6 * size.width() * size.height();
        }());

        find<QDockWidget>("groom")->raise();
        EVENTUALLY(viewport().camera() == shot);
        EVENTUALLY(2 * greyAt(screenshot(), corner + out) > greyAt(screenshot(), corner + QPoint(4, 4)));
        find<QAction>("captureFrame")->trigger();
        EVENTUALLY(2 * greyAt(screenshot(), corner + out) < greyAt(screenshot(), corner + QPoint(4, 4)));
    }

    void theLegendReadsTheMapAndDenseSkinIsWarm() {
        openLawn();
        const auto* legend = find<MapLegend>();
        const QSize viewSize = viewport().size();
        QVERIFY(!legend->isVisible());
        chooseBrush(Qt::Key_P, 0.04f);
        workspace().toolbox().change([](ToolSettings& tools) {
            tools.value() = 3;
            tools.current().hair = HairDisplay::Hidden;
        });
        stroke({0.14f, 0}, {0.16f, 0});
        QVERIFY(settles() && legend->isVisible());
        QCOMPARE(viewport().size(), viewSize);

        for (const auto& [x, reading] : {std::pair(0.15f, "3.00"), {-0.15f, "1.00"}, {0.0f, ""}}) {
            QTest::mouseEvent(QTest::MouseMove, &viewport(), Qt::NoButton, {}, pixelOf({x, 0}));
            QCOMPARE(legend->reading(), reading);
        }
        const auto warmth = [](const QColor& color) { return color.red() - color.blue(); };
        EVENTUALLY(warmth(colorAt({0.15f, 0, 0})) > 60 && warmth(colorAt({-0.15f, 0, 0})) < -60);
        const QImage scale = find<MapLegend>()->grab().toImage();
        QCOMPARE_LT(warmth(scale.pixelColor(scale.width() / 4, 4)), -60);
        QCOMPARE_GT(warmth(scale.pixelColor(scale.width() * 6 / 10, 4)), 60);
    }
};

const Registration viewsTest(runWithWindows<ViewsTest>);
#include "views_test.moc"
