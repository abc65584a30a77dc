#pragma once

#include "widgets/common/gesture.h"

#include <QWidget>

namespace coif {

/// A direction on the ground, seen from above with the viewer at the bottom.
class CompassDial : public QWidget {
    Q_OBJECT

public:
    enum class Marker { Arrow, Dot };
    explicit CompassDial(Marker marker);

    /// The azimuth is in degrees, as in Bearing. Neither setter emits a signal.
    void setAzimuth(float azimuth);
    void setViewerAzimuth(float azimuth);

Q_SIGNALS:
    void edited(float azimuth);
    void gestured(coif::Gesture gesture);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Marker m_marker;
    float m_azimuth = 0;
    float m_viewerAzimuth = 0;
};

} // namespace coif
