#include "widgets/viewport/viewport.h"

#include "widgets/model/workspace.h"
#include "widgets/tools/navigation_tool.h"
#include "widgets/tools/sun_tool.h"

#include <QMimeData>
#include <QMouseEvent>

namespace coif {
namespace {

/// With a small margin, judged by a sample of their vertices.
bool showsAllMeshes(const Camera& camera, float aspect, const GrownScene& scene) {
    const vec2 slopes = 0.94f * std::tan(glm::radians(camera.fovDegrees) / 2) * vec2(aspect, 1);
    for (const PlacedMesh& placed : scene.meshes) {
        const mat4 toView = worldToView(camera) * placed.toWorld;
        const std::vector<vec3>& positions = placed.mesh->positions;
        for (std::size_t i = 0; i < positions.size() && placed.component.visible;
             i += 1 + positions.size() / 4096) {
            const vec3 point = transformPoint(toView, positions[i]);
            if (std::abs(point.x) > slopes.x * point.z || std::abs(point.y) > slopes.y * point.z)
                return false;
        }
    }
    return true;
}

} // namespace

Viewport::Viewport(Workspace& workspace, const Gpu& gpu) : m_workspace(workspace), m_gpu(gpu), m_loop(gpu) {
    gpu.prepareWindow(*this);
    // The keyboard stays with the main window, so its shortcuts work here too.
    setFlag(Qt::WindowDoesNotAcceptFocus);

    m_tools.push_back(std::make_unique<SunTool>(workspace));
    m_tools.push_back(std::make_unique<NavigationTool>(*this));

    connect(&m_loop, &RenderLoop::drawn, this, &Viewport::drawn);
    connect(&m_loop, &RenderLoop::failed, this, [this](const QString& message) {
        m_workspace.announce(Severity::Error,
                             tr("The viewport cannot draw: %1\nYour work is unharmed and can "
                                "be saved. The next edit tries again.")
                                 .arg(message));
    });
    connect(&workspace, &Workspace::sceneGrown, this, [this] { m_loop.setScene(m_workspace.scene()); });
    connect(&workspace, &Workspace::framingWanted, this, &Viewport::frameAll);
    connect(&workspace, &Workspace::restarted, this, &Viewport::resetSimulation);
    connect(&workspace, &Workspace::windRaised, this, [this] { setPlaying(true); });
    workspace.session().setPoseSource([this] { return m_loop.pose(); });

    m_input.camera.eye = defaultViewDirection;
    m_input.playing = !gpu.isSoftware();
    m_loop.setInput(m_input);
    m_loop.setScene(workspace.scene());
}

Viewport::~Viewport() {
    // A job may be about to ask for the pose.
    m_workspace.stopJobs();
    m_workspace.session().setPoseSource({});
}

void Viewport::setCamera(const Camera& camera) {
    if (camera == m_input.camera)
        return;
    m_input.camera = camera;
    m_loop.setInput(m_input);
    Q_EMIT cameraMoved();
}

void Viewport::frame(const GrownScene& scene) {
    if (scene.bounds().isEmpty())
        return;
    const float aspect = width() > 0 && height() > 0 ? float(width()) / float(height()) : 1;
    const Camera wide = framing(scene.bounds(), camera().fovDegrees, aspect, camera().eye - camera().target);
    // Heads and animals are round, and leave the corners of their box empty.
    for (const float factor : {0.85f, 0.9f, 0.95f}) {
        if (showsAllMeshes(zoomed(wide, factor), aspect, scene)) {
            setCamera(zoomed(wide, factor));
            return;
        }
    }
    setCamera(wide);
}

void Viewport::frameAll() {
    frame(*m_workspace.scene());
}

void Viewport::frameSelection() {
    GrownScene selected = *m_workspace.scene();
    const auto isOther = [this](const auto& part) { return part.entity != m_workspace.selection().entity; };
    std::erase_if(selected.meshes, isOther);
    std::erase_if(selected.grooms, isOther);
    frame(selected.bounds().isEmpty() ? *m_workspace.scene() : selected);
}

void Viewport::lookFrom(vec3 towardEye) {
    Camera turned = camera();
    turned.eye = turned.target + glm::distance(turned.eye, turned.target) * glm::normalize(towardEye);
    setCamera(turned);
}

void Viewport::setPlaying(bool playing) {
    if (std::exchange(m_input.playing, playing) == playing)
        return;
    m_loop.setInput(m_input);
    Q_EMIT playingChanged(playing);
}

void Viewport::resetSimulation() {
    m_loop.resetSimulation();
}

void Viewport::setRaster(Raster raster) {
    m_input.raster = raster;
    m_loop.setInput(m_input);
}

void Viewport::suspendDuring(QObject* job) {
    ++m_suspensions;
    updateActivity();
    connect(job, &QObject::destroyed, this, [this] {
        --m_suspensions;
        updateActivity();
    });
}

void Viewport::updateActivity() {
    m_loop.setActive(isExposed() && m_suspensions == 0 && !size().isEmpty());
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::PlatformSurface:
        if (static_cast<QPlatformSurfaceEvent*>(event)->surfaceEventType() ==
            QPlatformSurfaceEvent::SurfaceAboutToBeDestroyed) {
            m_loop.detach();
            m_isAttached = false;
        }
        break;
    case QEvent::DragEnter:
    case QEvent::DragMove:
    case QEvent::Drop: {
        auto* drop = static_cast<QDropEvent*>(event);
        const QStringList paths = droppedFiles(*drop->mimeData());
        drop->setDropAction(Qt::CopyAction);
        drop->setAccepted(!paths.isEmpty());
        if (event->type() == QEvent::Drop)
            Q_EMIT filesDropped(paths);
        return true;
    }
    case QEvent::NativeGesture:
        if (auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture)
            setCamera(zoomed(camera(), std::exp(-float(pinch->value())), pointerOf(*pinch).position));
        return true;
    default:
        break;
    }
    return QWindow::event(event);
}

void Viewport::exposeEvent(QExposeEvent*) {
    if (isExposed() && !m_isAttached) {
        try {
            m_loop.attach(Onscreen::surfaceOf(m_gpu, *this));
            m_isAttached = true;
        } catch (const std::exception&) {
            Q_EMIT m_loop.failed(currentFailure());
        }
    }
    updateActivity();
}

void Viewport::resizeEvent(QResizeEvent*) {
    updateActivity();
}

Pointer Viewport::pointerOf(const QSinglePointEvent& event) const {
    const vec2 fromMiddle(event.position().x() - width() / 2.0, event.position().y() - height() / 2.0);
    return {fromMiddle / float(std::max(height(), 1)), event.button(), event.modifiers()};
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    Q_EMIT pressed();
    if (m_activeTool && event->button() != m_activeButton && event->buttons().testFlag(m_activeButton))
        return;
    // The last release can go to another window, such as a dialog that opened in mid-drag.
    if (m_activeTool)
        std::exchange(m_activeTool, nullptr)->release();
    for (const auto& tool : m_tools) {
        if (tool->press(pointerOf(*event))) {
            m_activeTool = tool.get();
            m_activeButton = event->button();
            return;
        }
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (m_activeTool && event->buttons().testFlag(m_activeButton))
        m_activeTool->drag(pointerOf(*event));
    else if (m_activeTool)
        std::exchange(m_activeTool, nullptr)->release();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (m_activeTool && event->button() == m_activeButton)
        std::exchange(m_activeTool, nullptr)->release();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    constexpr float factorPerNotch = 0.87f;
    const float notches = float(event->angleDelta().y()) / float(QWheelEvent::DefaultDeltasPerStep);
    setCamera(zoomed(camera(), std::pow(factorPerNotch, notches), pointerOf(*event).position));
}

QStringList droppedFiles(const QMimeData& mime) {
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace coif
