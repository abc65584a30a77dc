#pragma once

#include "widgets/model/session/lamp_choice.h"
#include "widgets/tools/tool_view.h"
#include "widgets/viewport/cards_display.h"
#include "widgets/viewport/reference_picture.h"
#include "widgets/viewport/render_loop.h"
#include "widgets/viewport/tool_router.h"

#include <QWindow>

class QMimeData;
class QSinglePointEvent;

namespace coif {

class Workspace;

/// The window that shows the grown scene, and the camera and the tools that go with it. While it lives,
/// commands see its pose.
class Viewport : public QWindow, public ToolView {
    Q_OBJECT

public:
    Viewport(Workspace& workspace, const Gpu& gpu);
    ~Viewport() override;

    /// The camera that is drawn with. It sees more than shot() while a capture's frame would not fit
    /// otherwise.
    Camera camera() const override { return m_input.camera; }
    /// A field of view other than that of camera() becomes the shot's.
    void setCamera(const Camera& camera) override;
    /// The camera of a capture, and the one to save.
    Camera shot() const { return {camera().eye, camera().target, m_shotFovDegrees}; }
    void setShot(const Camera& shot);
    /// Keeps the framing. Perspective returns with the field of view that it had.
    void setOrthographic(bool isOrthographic);
    /// Shows what a capture of this size will hold, or no frame.
    void setCaptureFrame(std::optional<QSize> pixels);
    QSize viewSize() const override { return size(); }
    void frameAll();
    void frameSelection();
    /// Keeps the target and the distance, unless that would put a part of a framed scene out of sight.
    void lookFrom(vec3 towardEye);

    void resetSimulation();
    /// To the start of the timeline, with the hair at rest.
    void rewind();
    void setGrab(const std::optional<Grab>& grab) override;

    ToolRouter& tools() { return m_tools; }
    CardsDisplay& cards() { return m_cards; }
    LampChoice& lampChoice() override { return m_lampChoice; }
    const OverlayInput& overlay() const { return m_input.overlay; }

    Raster raster() const { return m_input.raster; }
    void setRaster(Raster raster);
    View view() const { return m_input.view; }
    void setView(View view);

    /// After `failed`, reopens the GPU device and draws again. The next edit does the same.
    void tryAgain();

    /// Stops drawing until `job` ends, to leave the GPU to that job.
    void suspendDuring(QObject* job);

    /// The picture that was presented last. It waits for the render thread.
    QImage grab() { return m_loop.grab(); }

Q_SIGNALS:
    void cameraMoved();
    void viewChanged(coif::View view);
    void drawn(const coif::ViewportStatus& status);
    /// Drawing has failed, and stops until tryAgain().
    void failed(const QString& message);
    void pressed();
    void filesDropped(const QStringList& paths);

protected:
    bool event(QEvent* event) override;
    void exposeEvent(QExposeEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void tabletEvent(QTabletEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Pointer pointerOf(const QSinglePointEvent& event) const;
    GrownScene drawnScene() const;
    float aspect() const;
    void showSolo();
    void frame(const GrownScene& scene);
    void updateActivity();
    void updateOverlay();
    void takePlayback();
    void enterMode();
    void showCursor();
    bool echoesPen(const QMouseEvent& event) const;

    Workspace& m_workspace;
    const Gpu& m_gpu;
    RenderLoop m_loop;
    ViewportInput m_input;
    bool m_isAttached = false;
    int m_suspensions = 0;

    float m_shotFovDegrees = Camera().fovDegrees;
    float m_perspectiveFovDegrees = m_shotFovDegrees; ///< The shot's, when it was last not orthographic.

    CardsDisplay m_cards;
    ReferencePicture m_reference;
    LampChoice m_lampChoice;
    ToolRouter m_tools;
    bool m_hasSeenPen = false;
    bool m_resumesPlaying = false; ///< Whether playback resumes on leaving the grooming modes.
};

/// The local files of a drag.
QStringList droppedFiles(const QMimeData& mime);

} // namespace coif
