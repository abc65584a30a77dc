#pragma once

#include <QObject>

namespace coif {

class Toolbox;
class Viewport;

/// Moves the camera with the arrow keys, and with the number pad as in Blender, while `holder` has the
/// keyboard focus.
class CameraKeys : public QObject {
public:
    CameraKeys(QWidget& holder, Viewport& viewport, const Toolbox& toolbox);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Viewport& m_viewport;
    const Toolbox& m_toolbox;
};

} // namespace coif
