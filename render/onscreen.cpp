#include "render/onscreen.h"

#include "core/base/error.h"
#include "render/governor.h"
#include "render/renderer.h"

#include <QElapsedTimer>

namespace coif {
namespace {

/// Refinement waits this long after a change, so that a slow sample does not start in the middle of a drag.
constexpr qint64 restMs = 200;
constexpr int gpuSamples = 256;
constexpr int softwareSamples = 24;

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
        sinceChange.restart();
    }

    /// False if the window has no area to draw to.
    bool beginFrame() {
        for (bool stale = swapChain->currentPixelSize() != swapChain->surfacePixelSize();; stale = true) {
            if (stale) {
                noteChange();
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

    /// Returns whether the hair is moving.
    bool simulate(Recorder& recorder, bool playing) {
        if (!playing)
            renderer.simulation().forgetMoves();
        if (!playing || !renderer.isStirred(recorder)) {
            sinceStep.invalidate();
            return false;
        }
        renderer.simulate(recorder, sinceStep.isValid() ? 1e-9 * double(sinceStep.nsecsElapsed()) : 1.0 / 60);
        sinceStep.start();
        return true;
    }

    void record(const ViewportInput& input) {
        Recorder recorder(device, *swapChain->currentFrameCommandBuffer());
        if (simulate(recorder, input.playing))
            noteChange();
        if (renderer.tiles().takeOverflow())
            samples = 0;

        wasMoving = sinceChange.elapsed() < restMs;
        if (samples < targetSamples) {
            const Quality quality = wasMoving ? governor.moving(pointCount) : governor.refining(pointCount);
            FrameSettings frame{
                .camera = input.camera,
                .pictureSize = (swapChain->currentPixelSize() * quality.resolutionScale).expandedTo({1, 1}),
                .raster = input.raster,
                .sample = wasMoving ? std::nullopt : std::optional(samples++),
                .strandShare = quality.strandShare};
            if (quality.coarseShadows)
                frame.shadowAtlas.sunSide /= 2;
            status.strandsDrawn = renderer.draw(recorder, frame);
            status.resolutionScale = quality.resolutionScale;
        }
        renderer.resolve().present(recorder, *swapChain->currentFrameRenderTarget());
        recorder.finish();
    }

    Device device;
    Owned<QRhiRenderPassDescriptor> pass;
    Owned<QRhiSwapChain> swapChain;
    Renderer renderer{device};
    Governor governor;
    int targetSamples;
    int samples = 0;
    bool wasMoving = false;
    std::size_t pointCount = 0;
    ViewportInput lastInput;
    ViewportStatus status;
    QElapsedTimer sinceChange;
    QElapsedTimer sinceStep;
};

std::shared_ptr<const Onscreen::Surface> Onscreen::surfaceOf(const Gpu& gpu, QWindow& window) {
    // Only Metal has anything that must be fetched on the GUI thread.
    return std::make_shared<Surface>(&window, gpu.backend() == Backend::Metal
                                                  ? QRhi::updateSwapChainProxyData(QRhi::Metal, &window)
                                                  : QRhiSwapChainProxyData());
}

Onscreen::Onscreen(const Gpu& gpu, const Surface& surface) : m_state(std::make_unique<State>(gpu, surface)) {}

Onscreen::~Onscreen() = default;

void Onscreen::setScene(std::shared_ptr<const GrownScene> scene) {
    m_state->pointCount = 0;
    m_state->status.strandsTotal = 0;
    for (const GrownGroom& groom : scene->grooms) {
        if (groom.fields.visible) {
            m_state->pointCount += groom.pointCount();
            m_state->status.strandsTotal += groom.strandCount();
        }
    }
    m_state->renderer.setScene(std::move(scene));
    m_state->noteChange();
}

void Onscreen::resetSimulation() {
    m_state->renderer.setPose({});
    m_state->noteChange();
}

ScenePose Onscreen::pose() {
    return m_state->renderer.pose();
}

ViewportStatus Onscreen::draw(const ViewportInput& input) {
    State& state = *m_state;
    if (input.camera != state.lastInput.camera || input.raster != state.lastInput.raster)
        state.noteChange();
    state.lastInput = input;

    QElapsedTimer timer;
    timer.start();
    if (!state.beginFrame())
        return {};
    const double gpuMs = 1e3 * state.swapChain->currentFrameCommandBuffer()->lastCompletedGpuTime();
    const bool drawsScene = state.samples < state.targetSamples;
    try {
        state.record(input);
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
    if (drawsScene || state.wasMoving) {
        status.frameMs = 1e-6 * double(timer.nsecsElapsed());
        status.gpuMs = gpuMs > 0 ? std::optional(gpuMs) : std::nullopt;
    }
    // Wall time includes the wait for the display, unless the processor is the device.
    if (state.wasMoving)
        state.governor.observe(state.device.isSoftware() ? status.frameMs
                                                         : status.gpuMs.value_or(status.frameMs));
    status.wantsFrame = state.samples < state.targetSamples;
    status.samples = state.samples;
    status.targetSamples = state.targetSamples;
    status.seconds = state.renderer.simulation().seconds();
    return status;
}

QImage Onscreen::grab() {
    return m_state->renderer.picture();
}

} // namespace coif
