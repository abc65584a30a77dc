#include "render/onscreen.h"

#include "core/base/error.h"
#include "render/device/autorelease_pool.h"
#include "render/device/pass_clock.h"
#include "render/governor.h"
#include "render/overlay/framing_pass.h"
#include "render/overlay/hair_display.h"
#include "render/overlay/handles.h"
#include "render/overlay/overlay.h"
#include "render/renderer.h"
#include "render/resize_lock.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace coif {
namespace {

/// The progressive render waits this long after a change, so that a slow sample does not start in the middle
/// of a drag.
constexpr qint64 restMs = 200;
constexpr int gpuSamples = 256;
constexpr int softwareSamples = 24;
/// A brush that moved within brushRestMs is in use, and frames slower than stutterMs would make it stutter.
constexpr qint64 brushRestMs = 300;
constexpr double stutterMs = 30;
constexpr double longestOverlayTurnMs = 80;
/// While paused, hair is simulated for this long after a drag is released or the timeline ends.
constexpr double followThroughSeconds = 2.5;

} // namespace

struct Onscreen::Surface {
    QWindow* window;
    QRhiSwapChainProxyData proxy;
};

struct Onscreen::State {
    State(const Gpu& gpu, const Surface& surface)
        : device(gpu, surface.window), swapChain(device.rhi().newSwapChain()), governor(gpu.isSoftware()),
          targetSamples(gpu.isSoftware() ? softwareSamples : gpuSamples) {
        swapChain->setWindow(surface.window);
        swapChain->setProxyData(surface.proxy);
        pass.reset(swapChain->newCompatibleRenderPassDescriptor());
        swapChain->setRenderPassDescriptor(pass.get());
        sinceChange.start();
    }

    void noteChange() {
        samples = 0;
        isPictureStale = true;
        sinceChange.restart();
    }

    /// The overlay follows a new view at once, so the picture under it must be redrawn without a pause too.
    void noteNewView() {
        noteChange();
        isViewNew = true;
    }

    void showScene(const ViewportInput& input) {
        auto shown = std::make_shared<GrownScene>(*scene);
        showHairAs(*shown, input.overlay.hair);
        for (GrownGroom& groom : shown->grooms) {
            if (groom.id == input.overlay.groom)
                hideStrandsOf(groom, input.overlay.selection.hidden);
        }
        if (input.solo)
            showOnly(*shown, *input.solo);
        if (input.showsRestPose)
            keepInRestPose(shown->document);
        length = timelineLength(*shown);
        pointCount = 0;
        status.strandsTotal = 0;
        for (const GrownGroom& groom : shown->grooms) {
            if (groom.fields.visible) {
                pointCount += groom.pointCount();
                status.strandsTotal += groom.strandCount();
            }
        }
        renderer.setScene(std::move(shown));
        noteChange();
    }

    void takeInput(const ViewportInput& input) {
        if (input.camera != lastInput.camera || input.raster != lastInput.raster)
            noteNewView();
        if (input.view != lastInput.view) {
            noteNewView();
            renderer.resolve().forgetHistory();
        }
        const bool changesPose = input.showsRestPose != lastInput.showsRestPose;
        if (input.overlay.hair != lastInput.overlay.hair || input.solo != lastInput.solo || changesPose ||
            input.overlay.selection.hidden != lastInput.overlay.selection.hidden)
            showScene(input);
        if (input.held != lastInput.held) {
            renderer.setHeld(input.held);
            noteChange();
        }
        if (input.seeks != lastInput.seeks || changesPose) {
            renderer.seek(input.playhead);
            noteChange();
        }
        if (input.overlay != lastInput.overlay && input.overlay.groom)
            brushRests.setRemainingTime(brushRestMs);
        lastInput = input;
    }

    /// How much longer a slow device draws only the overlay. The progressive render waits until the brush
    /// rests, and frames of changed hair alternate with frames of the overlay.
    qint64 hairPauseMs() const {
        if (isViewNew || status.frameMs < stutterMs)
            return 0;
        return isPictureStale ? std::min(brushRests.remainingTime(), overlayTurnEnds.remainingTime())
                              : brushRests.remainingTime();
    }

    /// False if the window has no area to draw to.
    bool beginFrame() {
        for (bool stale = swapChain->currentPixelSize() != swapChain->surfacePixelSize();; stale = true) {
            if (stale) {
                noteNewView();
                // The UI thread may be waiting for the lock, so wait for the GPU before taking it.
                device.rhi().finish();
                const std::scoped_lock lock(resizeLock());
                if (swapChain->surfacePixelSize().isEmpty() || !swapChain->createOrResize())
                    return false;
            }
            const QRhi::FrameOpResult result = device.rhi().beginFrame(swapChain.get());
            if (result != QRhi::FrameOpSwapChainOutOfDate) {
                checkFrame(result);
                return true;
            }
        }
    }

    bool hasTimelineLeft() const {
        return length > 0 && (scene->document.timeline.loop || renderer.playhead() < length);
    }

    /// Returns whether the hair or the timeline is moving.
    bool simulate(Recorder& recorder, const ViewportInput& input) {
        const bool isHandled = input.held || input.grab;
        const bool runs = !input.showsRestPose && (input.playing || isHandled || followThrough > 0);
        const bool playsTimeline = input.playing && hasTimelineLeft();
        renderer.setPlaying(playsTimeline);
        renderer.simulation().setGrab(input.grab);
        if (!runs)
            renderer.simulation().forgetMoves();
        if (!runs || !(playsTimeline || renderer.wouldMoveHair(recorder))) {
            sinceStep.invalidate();
            followThrough = 0;
            return false;
        }
        // A slow device plays in slow motion. Skipping ahead would show hair that never swings.
        const double seconds = sinceStep.isValid() ? std::min(1e-9 * double(sinceStep.nsecsElapsed()),
                                                              Simulation::longestFrameSeconds)
                                                   : 1.0 / 60;
        sinceStep.start();
        renderer.simulate(recorder, seconds);
        if (isHandled || (playsTimeline && !hasTimelineLeft()))
            followThrough = followThroughSeconds;
        else
            followThrough = playsTimeline ? 0 : followThrough - seconds;
        return true;
    }

    void present(Recorder& recorder, const ViewportInput& input) {
        QRhiRenderTarget& window = *swapChain->currentFrameRenderTarget();
        QRhiTexture& picture = framing.over(recorder, *renderer.resolve().picture(), window.pixelSize(),
                                            input.camera, input.framing);
        const auto groom = std::ranges::find_if(
            scene->grooms, [&](const GrownGroom& each) { return each.id == input.overlay.groom; });
        if (groom == scene->grooms.end()) {
            overlay.reset();
            if (input.overlay.handles.empty())
                presentPicture(recorder, window, picture);
            else
                handles.present(recorder, window, picture, input.overlay.handles, input.pixelRatio);
            return;
        }
        if (!overlay)
            overlay = std::make_unique<Overlay>();
        overlay->present(recorder, window, picture, {input.camera, input.pixelRatio}, *groom, input.overlay);
    }

    /// Returns whether it drew the scene, and did not only present it again.
    bool record(const ViewportInput& input) {
        Recorder recorder(device, *swapChain->currentFrameCommandBuffer(), &clock);
        if (simulate(recorder, input))
            noteChange();
        if (renderer.tiles().takeOverflow())
            samples = 0;

        wasMoving = sinceChange.elapsed() < restMs;
        const bool drawsScene = samples < targetSamples && hairPauseMs() == 0;
        if (drawsScene) {
            isViewNew = false;
            isPictureStale = false;
            Quality quality =
                wasMoving ? governor.moving(pointCount) : governor.progressiveQuality(pointCount);
            // Keep samples quick while a groom is being edited, since a brush has to wait for the sample in
            // progress.
            if (input.overlay.groom)
                quality.strandShare = governor.moving(pointCount).strandShare;
            FrameSettings frame{
                .camera = input.camera,
                .pictureSize = (swapChain->currentPixelSize() * quality.resolutionScale).expandedTo({1, 1}),
                .raster = input.raster,
                .sample = wasMoving ? std::nullopt : std::optional(samples++),
                .strandShare = quality.strandShare,
                .view = input.view};
            if (quality.coarseShadows)
                frame.shadowAtlas.sunSide /= 2;
            status.strandsDrawn = renderer.draw(recorder, frame);
            status.pointsDrawn = 0;
            for (const auto& [id, count] : renderer.drawnCounts())
                status.pointsDrawn += count.points;
            status.resolutionScale = quality.resolutionScale;
        }
        if (!drawsScene || !wasMoving)
            clock.skipFrame();
        present(recorder, input);
        recorder.finish();
        return drawsScene;
    }

    Device device;
    Owned<QRhiRenderPassDescriptor> pass;
    Owned<QRhiSwapChain> swapChain;
    Renderer renderer{device};
    PassClock clock{device.rhi()};
    std::unique_ptr<Overlay> overlay;
    Handles handles;
    FramingPass framing;
    std::shared_ptr<const GrownScene> scene = std::make_shared<GrownScene>();
    Governor governor;
    int targetSamples;
    int samples = 0;
    bool wasMoving = false;
    bool isViewNew = true;
    bool isPictureStale = true;
    std::size_t pointCount = 0;
    double length = 0; ///< Of the timeline.
    double followThrough = 0;
    ViewportInput lastInput;
    ViewportStatus status;
    QElapsedTimer sinceChange;
    QElapsedTimer sinceStep;
    QDeadlineTimer brushRests;
    QDeadlineTimer overlayTurnEnds;
};

std::shared_ptr<const Onscreen::Surface> Onscreen::surfaceOf(const Gpu& gpu, QWindow& window) {
    // Only Metal has anything that must be fetched on the GUI thread.
    return std::make_shared<Surface>(Surface{
        &window, gpu.backend() == Backend::Metal ? QRhi::updateSwapChainProxyData(QRhi::Metal, &window)
                                                 : QRhiSwapChainProxyData()});
}

Onscreen::Onscreen(const Gpu& gpu, const Surface& surface) : m_state(std::make_unique<State>(gpu, surface)) {}

Onscreen::~Onscreen() = default;

void Onscreen::setScene(std::shared_ptr<const GrownScene> scene) {
    m_state->scene = std::move(scene);
    m_state->showScene(m_state->lastInput);
}

void Onscreen::resetSimulation() {
    m_state->renderer.setPose({.playhead = m_state->renderer.playhead()});
    m_state->followThrough = 0;
    m_state->noteChange();
}

ScenePose Onscreen::pose(const ViewportInput& input) {
    m_state->takeInput(input);
    return m_state->renderer.pose();
}

ViewportStatus Onscreen::draw(const ViewportInput& input) {
    const AutoreleasePool pool;
    State& state = *m_state;
    state.takeInput(input);

    QElapsedTimer timer;
    timer.start();
    if (!state.beginFrame())
        return {.playhead = state.renderer.playhead(), .seeks = input.seeks};
    const double gpuMs = 1e3 * state.swapChain->currentFrameCommandBuffer()->lastCompletedGpuTime();
    bool drewScene = false;
    try {
        drewScene = state.record(input);
    } catch (const Error&) {
        state.device.rhi().endFrame(state.swapChain.get(), QRhi::SkipPresent);
        throw;
    }
    if (const QRhi::FrameOpResult result = state.device.rhi().endFrame(state.swapChain.get());
        result == QRhi::FrameOpSwapChainOutOfDate)
        state.noteChange();
    else
        checkFrame(result);

    ViewportStatus& status = state.status;
    status.timestamps = state.clock.timestamps();
    status.times = state.clock.take();
    if (drewScene) {
        status.frameMs = 1e-6 * double(timer.nsecsElapsed());
        status.gpuMs =
            gpuMs > 0 && status.timestamps != Timestamps::None ? std::optional(gpuMs) : std::nullopt;
        if (status.gpuMs && state.wasMoving && status.timestamps == Timestamps::Frames)
            status.times = FrameTimes{.frameMs = gpuMs};
        status.gpuMemoryBytes = state.device.memoryBytes();
        state.overlayTurnEnds.setRemainingTime(qint64(std::min(status.frameMs / 2, longestOverlayTurnMs)));
    }
    // Wall time includes the wait for the display, so a GPU is judged by its timestamps where it has them.
    if (drewScene && state.wasMoving)
        state.governor.observe(state.device.isSoftware() ? status.frameMs
                                                         : status.gpuMs.value_or(status.frameMs));
    status.wantsFrame = state.samples < state.targetSamples;
    status.pauseMs = int(state.hairPauseMs());
    status.samples = state.samples;
    status.targetSamples = state.targetSamples;
    status.playhead = state.renderer.playhead();
    status.seeks = input.seeks;
    status.seconds = state.renderer.simulation().seconds();
    return status;
}

QImage Onscreen::grab() {
    return m_state->renderer.picture();
}

} // namespace coif
