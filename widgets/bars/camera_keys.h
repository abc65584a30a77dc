#pragma once

#include <QObject>

namespace coif {

class Toolbox;
class Viewport;

/// Moves the camera from the keyboard while `holder` has it: with the arrows, and in Blender's style with the
/// number pad.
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
