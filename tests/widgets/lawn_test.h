#pragma once

#include "core/groom/evaluate/evaluate.h"
#include "core/io/disk/files.h"
#include "tests/support/scenes.h"
#include "tests/widgets/window_test.h"
#include "widgets/controls/number_field.h"
#include "widgets/tools/screen_space.h"

#include <QPointingDevice>
#include <QScreen>
#include <QTabletEvent>
#include <QToolButton>

namespace coif::test {

/// Two squares that face the eye, 0.2 m tall and `gap` apart. The right one can lie further back.
inline QByteArray twoSquares(float gap, float back) {
    return QString("v -0.25 -0.1 0\nv %1 -0.1 0\nv %1 0.1 0\nv -0.25 0.1 0\n"
                   "v %2 -0.1 %3\nv 0.25 -0.1 %3\nv 0.25 0.1 %3\nv %2 0.1 %3\n"
                   "vt 0 0\nvt 0.5 0\nvt 0.5 1\nvt 0 1\nvt 1 0\nvt 1 1\n"
                   "f 1/1 2/2 3/3 4/4\nf 5/2 6/5 7/6 8/3\n")
        .arg(-gap / 2)
        .arg(gap / 2)
        .arg(-back)
        .toUtf8();
}

inline float distanceToSegment(vec2 point, vec2 a, vec2 b) {
    const float share = std::clamp(glm::dot(point - a, b - a) / glm::dot(b - a, b - a), 0.0f, 1.0f);
    return glm::distance(point, glm::mix(a, b, share));
}

/// What tests of the brushes share.
class LawnTest : public WindowTest {
protected:
    const PaintAndSculpt& paintAndSculpt() const { return workspace().selectedGroom()->paintAndSculpt; }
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

    /// A drag through these pixels.
    void dragThrough(const QList<QPoint>& pixels, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mousePress(&viewport(), Qt::LeftButton, modifiers, pixels.first());
        for (const QPoint pixel : pixels.sliced(1))
            QTest::mouseEvent(QTest::MouseMove, &viewport(), Qt::NoButton, modifiers, pixel);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, modifiers, pixels.last());
        QVERIFY(settles());
    }

    /// Around a rectangle.
    void lasso(vec2 low, vec2 high, Qt::KeyboardModifiers modifiers = {}) const {
        dragThrough({pixelOf(low), pixelOf({high.x, low.y}), pixelOf(high), pixelOf({low.x, high.y})},
                    modifiers);
    }

    /// Of any point, through any camera.
    QPoint pixelAt(vec3 point) const {
        const auto height = float(viewport().height());
        const vec2 position =
            height * ScreenSpace(viewport().camera(), viewport().height()).positionOf(point);
        return QPointF(viewport().width() / 2.0 + position.x, height / 2 + position.y).toPoint();
    }

    /// Picks a tool from the menu, which offers it however short the tool strip is.
    void chooseTool(const QString& name) const { find<QAction>("tool " + name)->trigger(); }

    void runCommand(const QString& command, const QByteArray& arguments) const {
        workspace().queue().run({{command, std::make_shared<const Json>(parseJson(arguments))}});
        QVERIFY(settles());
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
};

} // namespace coif::test
