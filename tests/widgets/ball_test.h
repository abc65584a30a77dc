#pragma once

#include "tests/support/commands.h"
#include "tests/widgets/window_test.h"
#include "widgets/controls/number_field.h"

#include <QComboBox>
#include <QSignalSpy>

namespace coif::test {

/// What tests of a small scene that moves share.
class BallTest : public WindowTest {
protected:
    /// A ball of 20 cm at the origin with a little long hair, seen from 1 m along +Z, and paused.
    void openBall(const QString& script = {}) {
        Session session;
        edit(session, "entity_create", R"({"name": "Ball", "mesh": "sphere", "scale": 0.2})");
        edit(session, "groom_create", R"({"entity": "Ball", "overrides": {"strands": 300, "guides": 40,
             "segments": 8, "length": 0.2, "maskAngle": 70, "widthRoot": 1, "widthTip": 1}})");
        for (const QString& line : script.split('\n', Qt::SkipEmptyParts))
            edit(session, qPrintable(line.trimmed().section(' ', 0, 0)), line.trimmed().section(' ', 1));
        session.save(projectFile());
        reopen();
    }

    void reopen() {
        openEditor(projectFile());
        EVENTUALLY(workspace().selectedName().entity == "Ball" && !workspace().isGrowing());
        viewport().setCamera({{0, 0, 1}, vec3(0), 60});
        playback().setPlaying(false);
    }

    QString projectFile() const { return m_folder.filePath("ball.coif"); }
    Playback& playback() const { return workspace().playback(); }
    const Entity& ball() const { return *workspace().document().find("Ball"); }

    /// Of a place on the plane z = 0.
    QPoint pixelOf(vec2 place) const {
        const float pixelsPerMetre = float(viewport().height()) / (2 * std::tan(glm::radians(30.0f)));
        return QPointF(viewport().width() / 2.0 + place.x * pixelsPerMetre,
                       viewport().height() / 2.0 - place.y * pixelsPerMetre)
            .toPoint();
    }

    /// Whether the latest frame has something there that the picture's corner has not.
    bool showsMeshAt(vec2 place) const {
        const QImage frame = picture().scaled(viewport().size());
        const int y = pixelOf(place).y();
        return std::abs(qGray(frame.pixel(pixelOf(place))) - qGray(frame.pixel(2, y))) > 8;
    }

    /// How far the simulation has taken any point from rest, in metres.
    float swing() const {
        float furthest = 0;
        for (const auto& [id, motion] : m_editor->session.pose().grooms) {
            for (const GuideMotion& point : motion)
                furthest = std::max(furthest, glm::length(vec3(point.offset)));
        }
        return furthest;
    }

    /// Whether the viewport stops asking for frames.
    bool fallsAsleep() const {
        const QSignalSpy frames(&viewport(), &Viewport::drawn);
        viewport().setRaster(viewport().raster());
        return eventually(
            [&] { return !frames.isEmpty() && !frames.last()[0].value<ViewportStatus>().wantsFrame; });
    }

    /// As a click in its list would.
    static void choose(QComboBox* box, const QString& text) {
        const int index = box->findText(text, Qt::MatchContains);
        QVERIFY2(index >= 0 && box->isVisible() && box->isEnabled(), qPrintable(text));
        box->setCurrentIndex(index);
        Q_EMIT box->activated(index);
    }
};

} // namespace coif::test
