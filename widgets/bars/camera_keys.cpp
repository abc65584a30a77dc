#include "widgets/bars/camera_keys.h"

#include "widgets/model/session/toolbox.h"
#include "widgets/tools/bearing.h"
#include "widgets/tools/navigation_tool.h"
#include "widgets/viewport/viewport.h"

#include <QKeyEvent>
#include <QWidget>

#include <functional>

namespace coif {
namespace {

/// Empty for a key that means nothing here.
using CameraKey = std::function<void(Viewport&)>;

/// One step orbits the camera by 15°, or pans it.
CameraKey stepToward(vec2 direction, bool pans) {
    return [travel = direction / 16.0f, pans](Viewport& viewport) {
        viewport.setCamera(pans ? panned(viewport.camera(), travel) : orbited(viewport.camera(), travel));
    };
}

CameraKey zoomBy(float factor) {
    return [factor](Viewport& viewport) { viewport.setCamera(zoomed(viewport.camera(), factor)); };
}

CameraKey lookFrom(Bearing bearing) {
    return [bearing](Viewport& viewport) { viewport.lookFrom(bearing.direction()); };
}

CameraKey arrowKey(int key, bool pans) {
    switch (key) {
    case Qt::Key_Left:
        return stepToward({-1, 0}, pans);
    case Qt::Key_Right:
        return stepToward({1, 0}, pans);
    case Qt::Key_Up:
        return stepToward({0, -1}, pans);
    case Qt::Key_Down:
        return stepToward({0, 1}, pans);
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return zoomBy(0.8f);
    case Qt::Key_Minus:
        return zoomBy(1.25f);
    default:
        return {};
    }
}

/// As in Blender, the camera moves in the key's direction, not the scene.
CameraKey numberPadKey(int key, bool hasControl) {
    switch (key) {
    case Qt::Key_1:
        return lookFrom({hasControl ? 180.0f : 0, 0});
    case Qt::Key_3:
        return lookFrom({hasControl ? -90.0f : 90, 0});
    case Qt::Key_7:
        return [hasControl](Viewport& viewport) { viewport.lookFrom({0, hasControl ? -1 : 1, 0}); };
    case Qt::Key_5:
        return [](Viewport& viewport) { viewport.setOrthographic(!viewport.shot().isOrthographic()); };
    case Qt::Key_4:
        return arrowKey(Qt::Key_Right, hasControl);
    case Qt::Key_6:
        return arrowKey(Qt::Key_Left, hasControl);
    case Qt::Key_8:
        return arrowKey(Qt::Key_Down, hasControl);
    case Qt::Key_2:
        return arrowKey(Qt::Key_Up, hasControl);
    case Qt::Key_Period:
    case Qt::Key_Comma:
        return &Viewport::frameSelection;
    default:
        return {};
    }
}

} // namespace

CameraKeys::CameraKeys(QWidget& holder, Viewport& viewport, const Toolbox& toolbox)
    : QObject(&holder), m_viewport(viewport), m_toolbox(toolbox) {
    holder.installEventFilter(this);
}

bool CameraKeys::eventFilter(QObject* watched, QEvent* event) {
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) ||
        !static_cast<QWidget*>(watched)->hasFocus())
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const Qt::KeyboardModifiers held = press->modifiers();
    CameraKey action;
    if (m_toolbox.settings().navigation == NavigationStyle::Blender && held.testFlag(Qt::KeypadModifier))
        action = numberPadKey(press->key(), held.testFlag(Qt::ControlModifier));
    // Only number pad keys take precedence over the menus' shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(action != nullptr);
        return action != nullptr;
    }
    if (!action)
        action = arrowKey(press->key(), held.testFlag(Qt::ShiftModifier));
    if (action)
        action(m_viewport);
    return action != nullptr;
}

} // namespace coif
