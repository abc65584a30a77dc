#include "widgets/viewport/render_loop.h"

#include "core/commands/session.h"
#include "widgets/model/session/job.h"

namespace coif {

RenderLoop::RenderLoop(const Gpu& gpu) : m_gpu(gpu), m_scene(std::make_shared<GrownScene>()) {
    m_thread.setObjectName("render");
    m_pause->setSingleShot(true);
    m_pause->callOnTimeout(&m_mailbox, [this] { scheduleFrame(); });
    m_mailbox.moveToThread(&m_thread);
    m_thread.start();
}

RenderLoop::~RenderLoop() {
    detach();
    m_thread.quit();
    m_thread.wait();
}

void RenderLoop::attach(std::shared_ptr<const Onscreen::Surface> surface) {
    post([this, attached = std::move(surface)] { m_surface = attached; });
}

void RenderLoop::detach() {
    call([this] {
        m_pause->stop();
        m_onscreen.reset();
        m_surface.reset();
    });
}

void RenderLoop::setActive(bool active) {
    post([this, active] { m_isActive = active; });
}

void RenderLoop::setScene(std::shared_ptr<const GrownScene> scene) {
    post([this, latest = std::move(scene)] {
        m_scene = latest;
        m_isSceneNew = true;
        m_hasFailed = false;
    });
}

void RenderLoop::setInput(const ViewportInput& input) {
    post([this, input] {
        const bool takesHold = input.grab && !m_input.grab;
        m_input = input;
        // Draw at once: by the next frame on a slow device, the pointer may have left the hair that was
        // grabbed.
        if (takesHold)
            drawFrame();
    });
}

void RenderLoop::resetSimulation() {
    post([this] {
        if (m_onscreen)
            m_onscreen->resetSimulation();
    });
}

ScenePose RenderLoop::pose() {
    ScenePose result;
    bool isLost = false;
    call([&] {
        result.playhead = m_input.playhead;
        // Set first, so that the pose stays marked as lost if the readback throws.
        isLost = true;
        if (m_onscreen)
            result = m_onscreen->pose(m_input);
        isLost = m_hasLostPose;
    });
    if (isLost)
        throw LostPose(tr("The hair's current pose was lost when the GPU failed. Choose Try Again above the "
                          "viewport, or use the rest pose."),
                       result.playhead);
    return result;
}

QImage RenderLoop::grab() {
    QImage result;
    call([&] {
        if (m_onscreen)
            result = m_onscreen->grab();
    });
    return result;
}

void RenderLoop::post(std::function<void()> action) {
    QMetaObject::invokeMethod(
        &m_mailbox,
        [this, posted = std::move(action)] {
            guarded(posted);
            scheduleFrame();
        },
        Qt::QueuedConnection);
}

void RenderLoop::call(const std::function<void()>& action) {
    QMetaObject::invokeMethod(&m_mailbox, [&] { guarded(action); }, Qt::BlockingQueuedConnection);
}

void RenderLoop::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception&) {
        m_onscreen.reset();
        m_hasFailed = m_hasLostPose = true;
        Q_EMIT failed(currentFailure());
    }
}

void RenderLoop::scheduleFrame() {
    // Queued behind every call that has arrived so far, so the frame shows them all.
    if (!std::exchange(m_isScheduled, true))
        QMetaObject::invokeMethod(
            &m_mailbox,
            [this] {
                m_isScheduled = false;
                guarded([this] { drawFrame(); });
            },
            Qt::QueuedConnection);
}

void RenderLoop::drawFrame() {
    if (!m_surface || !m_isActive || m_hasFailed)
        return;
    if (!m_onscreen) {
        m_onscreen = std::make_unique<Onscreen>(m_gpu, *m_surface);
        m_isSceneNew = true;
    }
    if (std::exchange(m_isSceneNew, false))
        m_onscreen->setScene(m_scene);

    const ViewportStatus status = m_onscreen->draw(m_input);
    m_hasLostPose = false;
    Q_EMIT drawn(status);
    if (status.wantsFrame && status.pauseMs > 0)
        m_pause->start(status.pauseMs);
    else if (status.wantsFrame)
        scheduleFrame();
}

} // namespace coif
