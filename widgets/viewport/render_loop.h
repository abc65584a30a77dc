#pragma once

#include "render/onscreen.h"

#include <QThread>
#include <QTimer>

namespace coif {

/// Runs Onscreen on a thread of its own, which draws while something changes and otherwise sleeps. Calls
/// return at once unless they say otherwise, and those made during a frame merge into the next one.
class RenderLoop : public QObject {
    Q_OBJECT

public:
    explicit RenderLoop(const Gpu& gpu);
    ~RenderLoop() override;

    void attach(std::shared_ptr<const Onscreen::Surface> surface);
    /// Waits until the surface is no longer in use.
    void detach();
    /// Draws nothing while inactive. Activating it draws a frame.
    void setActive(bool active);

    void setScene(std::shared_ptr<const GrownScene> scene);
    void setInput(const ViewportInput& input);
    void resetSimulation();

    /// Both wait for the frame in progress, on any thread. They are empty while nothing has been drawn.
    /// From a failure until the next frame, `pose` throws a LostPose.
    ScenePose pose();
    QImage grab();

Q_SIGNALS:
    void drawn(const coif::ViewportStatus& status);
    /// Drawing then stops until the next scene.
    void failed(const QString& message);

private:
    /// Runs `action` on the render thread, and then draws.
    void post(std::function<void()> action);
    void call(const std::function<void()>& action);
    void guarded(const std::function<void()>& action);
    void scheduleFrame();
    void drawFrame();

    const Gpu& m_gpu;
    QThread m_thread;
    QObject m_mailbox; ///< Lives on the render thread, as do all members below.
    QTimer* m_pause = new QTimer(&m_mailbox);

    std::shared_ptr<const Onscreen::Surface> m_surface;
    std::unique_ptr<Onscreen> m_onscreen;
    std::shared_ptr<const GrownScene> m_scene;
    ViewportInput m_input;
    bool m_isSceneNew = false;
    bool m_isActive = false;
    bool m_isScheduled = false;
    bool m_hasFailed = false;
    bool m_hasLostPose = false;
};

} // namespace coif
