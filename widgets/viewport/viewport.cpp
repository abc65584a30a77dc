#include "widgets/viewport/viewport.h"

#include "core/groom/grown/deformation.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/navigation_tool.h"

#include <QGuiApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QTabletEvent>

namespace coif {
namespace {

/// Whether all meshes are in view with a small margin, judged by a sample of their vertices.
bool showsAllMeshes(const Camera& camera, float aspect, const GrownScene& scene) {
    const vec2 slopes = 0.94f * std::tan(glm::radians(camera.fovDegrees) / 2) * vec2(aspect, 1);
    for (const PlacedMesh& placed : scene.meshes) {
        const mat4 toView = worldToView(camera) * placed.toWorld;
        const Mesh posed = placed.deformation ? deformed(*placed.deformation) : Mesh();
        const std::vector<vec3>& positions = (placed.deformation ? posed : *placed.mesh).positions;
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

Viewport::Viewport(Workspace& workspace, const Gpu& gpu)
    : m_workspace(workspace), m_gpu(gpu), m_loop(gpu), m_cards(workspace), m_reference(workspace),
      m_tools(workspace, *this) {
    gpu.prepareWindow(*this);
    // The keyboard stays with the main window, so its shortcuts work here too.
    setFlag(Qt::WindowDoesNotAcceptFocus);

    connect(&m_loop, &RenderLoop::drawn, this, [this](const ViewportStatus& status) {
        m_workspace.playback().follow(status.playhead, status.seeks);
        Q_EMIT drawn(status);
    });
    connect(&m_loop, &RenderLoop::failed, this, &Viewport::failed);
    connect(&m_cards, &CardsDisplay::sceneChanged, this, [this] { m_loop.setScene(m_cards.scene()); });
    connect(&m_cards, &CardsDisplay::framingWanted, this, &Viewport::frameAll);
    connect(&m_reference, &ReferencePicture::changed, this, [this] {
        m_input.framing.reference = m_reference.quad();
        m_loop.setInput(m_input);
    });
    connect(&workspace, &Workspace::changed, this, &Viewport::showSolo);
    connect(&workspace.playback(), &Playback::moved, this, &Viewport::takePlayback);
    connect(&workspace.playback(), &Playback::playingChanged, this, &Viewport::takePlayback);
    connect(&workspace, &Workspace::framingWanted, this, &Viewport::frameAll);
    connect(&workspace, &Workspace::restarted, this, &Viewport::resetSimulation);
    connect(&workspace, &Workspace::windRaised, this, [this] {
        if (!m_input.showsRestPose)
            m_workspace.playback().setPlaying(true);
    });
    connect(&workspace.toolbox(), &Toolbox::modeChanged, this, &Viewport::enterMode);
    connect(&m_tools, &ToolRouter::overlayChanged, this, &Viewport::updateOverlay);
    connect(&m_lampChoice, &LampChoice::changed, this, &Viewport::updateOverlay);
    connect(&workspace, &Workspace::restarted, this, [this] {
        m_lampChoice.choose(std::nullopt);
        // Look from the first saved camera's direction, which the framing that follows keeps.
        if (const auto& saved = m_workspace.document().environment.cameras; !saved.empty())
            lookFrom(saved.front().eye - saved.front().target);
    });
    // Qt merges the moves that arrive while the UI thread is busy, which would cut a stroke's corners.
    connect(&m_tools, &ToolRouter::draggingChanged, this,
            [merges = QGuiApplication::testAttribute(Qt::AA_CompressHighFrequencyEvents)](bool isDragging) {
                QGuiApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, merges && !isDragging);
            });
    workspace.session().setPoseSource([this] { return m_loop.pose(); });

    m_input.camera.eye = defaultViewDirection;
    workspace.playback().setPlaying(!gpu.isSoftware());
    m_loop.setInput(m_input);
    m_loop.setScene(workspace.scene());
}

Viewport::~Viewport() {
    // A job may be about to ask for the pose.
    m_workspace.stopJobs();
    m_workspace.session().setPoseSource({});
}

void Viewport::setCamera(const Camera& camera) {
    const bool keepsLens = camera.fovDegrees == m_input.camera.fovDegrees;
    setShot({camera.eye, camera.target, keepsLens ? m_shotFovDegrees : camera.fovDegrees});
}

void Viewport::setShot(const Camera& shot) {
    Camera drawn = shot;
    // A capture has the shot's vertical field of view, so one that is wider than the window needs room.
    if (const float widening = m_input.framing.captureAspect.value_or(0) / aspect(); widening > 1)
        drawn.fovDegrees = glm::degrees(2 * std::atan(widening * shot.slope() / 2));
    if (drawn == m_input.camera && shot.fovDegrees == m_shotFovDegrees)
        return;
    m_shotFovDegrees = shot.fovDegrees;
    if (!shot.isOrthographic())
        m_perspectiveFovDegrees = shot.fovDegrees;
    m_input.camera = drawn;
    m_input.overlay = m_tools.overlay();
    m_loop.setInput(m_input);
    Q_EMIT cameraMoved();
}

void Viewport::setOrthographic(bool isOrthographic) {
    if (isOrthographic != shot().isOrthographic())
        setShot(withFov(shot(), isOrthographic ? orthographicFovDegrees : m_perspectiveFovDegrees));
}

void Viewport::setCaptureFrame(std::optional<QSize> pixels) {
    const std::optional<float> wanted =
        pixels ? std::optional(float(pixels->width()) / float(pixels->height())) : std::nullopt;
    if (std::exchange(m_input.framing.captureAspect, wanted) == wanted)
        return;
    setShot(shot());
    m_loop.setInput(m_input);
}

float Viewport::aspect() const {
    return size().isEmpty() ? 1 : float(width()) / float(height());
}

void Viewport::showSolo() {
    if (std::exchange(m_input.solo, m_workspace.soloGroom()) != m_workspace.soloGroom())
        m_loop.setInput(m_input);
}

void Viewport::frame(const GrownScene& scene) {
    if (scene.bounds().isEmpty())
        return;
    const float shape = m_input.framing.captureAspect.value_or(aspect());
    const Camera wide = framing(scene.bounds(), m_shotFovDegrees, shape, camera().eye - camera().target);
    // Heads and animals are round, and leave the corners of their box empty.
    for (const float factor : {0.85f, 0.9f, 0.95f}) {
        if (showsAllMeshes(zoomed(wide, factor), shape, scene)) {
            setShot(zoomed(wide, factor));
            return;
        }
    }
    setShot(wide);
}

GrownScene Viewport::drawnScene() const {
    const GrownScene& rest = *m_cards.scene();
    return m_input.showsRestPose ? rest : sceneAt(rest, m_input.playhead, m_input.held);
}

void Viewport::frameAll() {
    frame(drawnScene());
}

void Viewport::frameSelection() {
    const GrownScene all = drawnScene();
    GrownScene selected = all;
    const auto isOther = [this](const auto& part) { return part.entity != m_workspace.selection().entity; };
    std::erase_if(selected.meshes, isOther);
    std::erase_if(selected.grooms, isOther);
    frame(selected.bounds().isEmpty() ? all : selected);
}

void Viewport::lookFrom(vec3 towardEye) {
    const GrownScene scene = drawnScene();
    const bool showedAll = showsAllMeshes(camera(), aspect(), scene);
    Camera turned = camera();
    turned.eye = turned.target + glm::distance(turned.eye, turned.target) * glm::normalize(towardEye);
    setCamera(turned);
    // An animal is much longer from the side than from the front.
    if (showedAll && !showsAllMeshes(turned, aspect(), scene))
        frame(scene);
}

void Viewport::updateOverlay() {
    OverlayInput overlay = m_tools.overlay();
    if (overlay == m_input.overlay)
        return;
    m_input.overlay = std::move(overlay);
    m_input.pixelRatio = float(devicePixelRatio());
    m_loop.setInput(m_input);
}

void Viewport::takePlayback() {
    const Playback& playback = m_workspace.playback();
    m_input.playing = playback.isPlaying();
    m_input.playhead = playback.seconds();
    m_input.seeks = playback.seeks();
    m_input.held = playback.held();
    m_input.overlay = m_tools.overlay();
    m_loop.setInput(m_input);
}

void Viewport::showCursor() {
    // The system draws the cursor, so it keeps up with the hand however slow the frames are.
    if (m_input.showsRestPose)
        setCursor(Qt::CrossCursor);
    else if (m_workspace.toolbox().settings().mode == ToolMode::Grab)
        setCursor(m_input.grab ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    else
        unsetCursor();
}

void Viewport::enterMode() {
    const bool isGrooming = m_workspace.toolbox().settings().isGrooming();
    const bool wasGrooming = std::exchange(m_input.showsRestPose, isGrooming);
    showCursor();
    if (wasGrooming == isGrooming)
        return;
    Playback& playback = m_workspace.playback();
    takePlayback();
    if (isGrooming) {
        m_resumesPlaying = playback.isPlaying();
        playback.setPlaying(false);
        resetSimulation();
    } else if (std::exchange(m_resumesPlaying, false)) {
        playback.setPlaying(true);
    }
}

void Viewport::setGrab(const std::optional<Grab>& grab) {
    m_input.grab = grab;
    m_loop.setInput(m_input);
    showCursor();
}

void Viewport::resetSimulation() {
    m_loop.resetSimulation();
}

void Viewport::rewind() {
    m_workspace.playback().seek(0);
    resetSimulation();
}

void Viewport::tryAgain() {
    m_loop.setScene(m_cards.scene());
}

void Viewport::setRaster(Raster raster) {
    m_input.raster = raster;
    m_loop.setInput(m_input);
}

void Viewport::setView(View view) {
    if (std::exchange(m_input.view, view) == view)
        return;
    m_loop.setInput(m_input);
    Q_EMIT viewChanged(view);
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
    case QEvent::Leave:
        m_tools.leave();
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
    setShot(shot());
    updateOverlay();
    updateActivity();
}

Pointer Viewport::pointerOf(const QSinglePointEvent& event) const {
    const vec2 fromMiddle(event.position().x() - width() / 2.0, event.position().y() - height() / 2.0);
    return {fromMiddle / float(std::max(height(), 1)), event.button(), event.modifiers()};
}

bool Viewport::echoesPen(const QMouseEvent& event) const {
    // Some platforms follow every tablet event with a mouse event, even one that was accepted.
    return m_tools.isPenDown() || (m_hasSeenPen && event.deviceType() == QInputDevice::DeviceType::Stylus);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (echoesPen(*event))
        return;
    Q_EMIT pressed();
    m_tools.press(pointerOf(*event), event->buttons());
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (!echoesPen(*event))
        m_tools.move(pointerOf(*event), event->buttons());
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!echoesPen(*event))
        m_tools.release(pointerOf(*event));
}

void Viewport::tabletEvent(QTabletEvent* event) {
    event->accept();
    m_hasSeenPen = true;
    Pointer pointer = pointerOf(*event);
    pointer.pressure = std::clamp(float(event->pressure()), 0.0f, 1.0f);
    pointer.isEraser = event->pointerType() == QPointingDevice::PointerType::Eraser;
    if (event->type() == QEvent::TabletPress) {
        Q_EMIT pressed();
        m_tools.press(pointer, event->buttons());
    } else if (event->type() == QEvent::TabletRelease) {
        m_tools.release(pointer);
    } else {
        m_tools.move(pointer, event->buttons());
    }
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
