#include "render/offscreen.h"

#include "core/base/error.h"
#include "core/io/pictures/float_picture.h"
#include "render/benchmark.h"
#include "render/renderer.h"

#include <cstring>

namespace coif {
namespace {

/// A larger picture is drawn in regions, so that GPU memory does not grow with its size.
constexpr int largestRegionSide = 2048;

/// A region with more hair than the rasteriser's pool can hold is split, down to this.
constexpr int smallestRegionSide = 64;

void addRegions(const QRect& whole, int side, std::vector<QRect>& regions) {
    for (int y = whole.top(); y <= whole.bottom(); y += side) {
        for (int x = whole.left(); x <= whole.right(); x += side)
            regions.push_back(QRect(x, y, side, side) & whole);
    }
}

float areaOf(QSize size) {
    return float(size.width()) * float(size.height());
}

void paste(const QImage& part, QPoint corner, QImage& picture) {
    const std::size_t pixelBytes = picture.depth() / 8;
    for (int y = 0; y < part.height(); ++y)
        std::memcpy(picture.scanLine(corner.y() + y) + pixelBytes * corner.x(), part.constScanLine(y),
                    pixelBytes * part.width());
}

} // namespace

struct Offscreen::State {
    explicit State(const Gpu& gpu) : device(gpu) {}

    /// With `maySplit`, gives up and returns false if the rasteriser's pool cannot hold all the region's
    /// strands.
    bool drawRegion(FrameSettings frame, int samples, bool maySplit,
                    const std::function<void(float)>& report) {
        for (int sample = 0; sample < samples;) {
            report(float(sample) / float(samples));
            if (sample == 0)
                renderer.resolve().forgetHistory();
            if (frame.sample)
                frame.sample = sample;
            Recorder recorder(device);
            renderer.draw(recorder, frame);
            recorder.finish();
            if (renderer.tiles().takeOverflow())
                sample = 0;
            else if (maySplit && renderer.tiles().drawnShare() < 1)
                return false;
            else
                ++sample;
        }
        return true;
    }

    Device device;
    Renderer renderer{device};
};

Offscreen::Offscreen(const Gpu& gpu) : m_state(std::make_unique<State>(gpu)) {}

Offscreen::~Offscreen() = default;

void Offscreen::setScene(std::shared_ptr<const GrownScene> scene) {
    m_state->renderer.seek(scene->document.timeline.seconds);
    m_state->renderer.setScene(std::move(scene));
}

void Offscreen::simulate(double seconds, double fps, const Progress& progress) {
    // Clear the viewpoint of the last capture, so that every guide is simulated.
    m_state->renderer.simulation().setViewpoint({});
    // Below ten frames a second the simulation would drop time, as it does on a hitch.
    const double frameSeconds = std::min(1 / fps, Simulation::longestFrameSeconds);
    const auto frames = int64_t(std::ceil(seconds / frameSeconds - 1e-9));
    for (int64_t i = 0; i < frames; ++i) {
        progress.report(Text::tr("Simulating"), float(i) / float(frames));
        Recorder recorder(m_state->device);
        m_state->renderer.simulate(recorder, std::min(frameSeconds, seconds - double(i) * frameSeconds));
        recorder.finish();
    }
}

void Offscreen::resetSimulation() {
    setPose({.playhead = m_state->renderer.playhead()});
}

ScenePose Offscreen::pose() {
    return m_state->renderer.pose();
}

void Offscreen::setPose(const ScenePose& pose) {
    m_state->renderer.setPose(pose);
}

QImage Offscreen::capture(const CaptureSettings& settings, const Progress& progress) {
    QImage picture = settings.isLinear ? floatPicture(settings.size.width(), settings.size.height())
                                       : QImage(settings.size, settings.hidesSky ? QImage::Format_ARGB32
                                                                                 : QImage::Format_RGB32);
    // A mean of depths would lie between the hair and what is behind it.
    const int samples = settings.view == View::Depth ? 1 : settings.samples;
    FrameSettings frame{.camera = settings.camera,
                        .pictureSize = settings.size,
                        .raster = settings.raster,
                        .sample = settings.samples > 1 ? std::optional(0) : std::nullopt,
                        .strandShare = settings.strandShare,
                        .view = settings.view,
                        .hidesSky = settings.hidesSky};
    if (settings.strandShare < 1)
        frame.shadowAtlas.sunSide /= 2;

    std::vector<QRect> regions;
    addRegions(picture.rect(), largestRegionSide, regions);
    float done = 0;
    while (!regions.empty()) {
        frame.region = regions.back();
        regions.pop_back();
        const int side = std::max(frame.region.width(), frame.region.height());
        const float share = areaOf(frame.region.size()) / areaOf(settings.size);
        const auto report = [&](float fraction) {
            progress.report(Text::tr("Rendering"), done + share * fraction);
        };
        if (m_state->drawRegion(frame, samples, side > smallestRegionSide, report)) {
            paste(settings.isLinear ? m_state->renderer.radiance() : m_state->renderer.picture(),
                  frame.region.topLeft(), picture);
            done += share;
        } else {
            addRegions(frame.region, (side + 1) / 2, regions);
        }
    }
    return picture;
}

BenchmarkResult Offscreen::benchmark(const BenchmarkSettings& settings, const Progress& progress) {
    return runBenchmark(m_state->device, m_state->renderer, settings, progress);
}

void Offscreen::playFrame(const BenchmarkSettings& settings) {
    Recorder recorder(m_state->device);
    m_state->renderer.simulate(recorder, 1.0 / 60);
    m_state->renderer.draw(
        recorder, {.camera = settings.camera, .pictureSize = settings.size, .raster = settings.raster});
    recorder.finish();
    m_state->renderer.tiles().takeOverflow();
}

} // namespace coif
