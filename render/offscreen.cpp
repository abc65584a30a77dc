#include "render/offscreen.h"

#include "core/base/error.h"
#include "render/benchmark.h"

#include <cstring>

namespace coif {
namespace {

/// A larger picture is drawn in regions, so that its size asks nothing of the GPU's memory.
constexpr int largestRegionSide = 2048;

std::vector<QRect> regionsOf(QSize picture) {
    std::vector<QRect> regions;
    for (int y = 0; y < picture.height(); y += largestRegionSide) {
        for (int x = 0; x < picture.width(); x += largestRegionSide)
            regions.push_back(QRect(x, y, largestRegionSide, largestRegionSide) & QRect({0, 0}, picture));
    }
    return regions;
}

void paste(const QImage& part, QPoint corner, QImage& picture) {
    for (int y = 0; y < part.height(); ++y)
        std::memcpy(picture.scanLine(corner.y() + y) + sizeof(QRgb) * corner.x(), part.constScanLine(y),
                    sizeof(QRgb) * part.width());
}

} // namespace

struct Offscreen::State {
    explicit State(const Gpu& gpu) : device(gpu) {}

    /// Returns false if the frame had to thin its strands, and should be drawn again.
    bool draw(const FrameSettings& settings) {
        Recorder recorder(device);
        renderer.draw(recorder, settings);
        recorder.finish();
        return !renderer.tiles().takeOverflow();
    }

    Device device;
    Renderer renderer{device};
};

Offscreen::Offscreen(const Gpu& gpu) : m_state(std::make_unique<State>(gpu)) {}

Offscreen::~Offscreen() = default;

void Offscreen::setScene(std::shared_ptr<const GrownScene> scene) {
    m_state->renderer.setScene(std::move(scene));
}

void Offscreen::simulate(double seconds, double fps, const Progress& progress) {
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
    setPose({});
}

ScenePose Offscreen::pose() {
    return m_state->renderer.pose();
}

void Offscreen::setPose(const ScenePose& pose) {
    m_state->renderer.setPose(pose);
}

QImage Offscreen::capture(const CaptureSettings& settings, const Progress& progress) {
    QImage picture(settings.size, QImage::Format_RGB32);
    const std::vector<QRect> regions = regionsOf(settings.size);
    FrameSettings frame{.camera = settings.camera,
                        .pictureSize = settings.size,
                        .raster = settings.raster,
                        .strandShare = settings.strandShare};
    if (settings.strandShare < 1)
        frame.shadowAtlas.sunSide /= 2;

    for (std::size_t i = 0; i < regions.size(); ++i) {
        frame.region = regions[i];
        for (int sample = 0; sample < settings.samples;) {
            progress.report(Text::tr("Rendering"),
                            (float(i) + float(sample) / float(settings.samples)) / float(regions.size()));
            if (sample == 0)
                m_state->renderer.resolve().forgetHistory();
            if (settings.samples > 1)
                frame.sample = sample;
            sample = m_state->draw(frame) ? sample + 1 : 0;
        }
        paste(m_state->renderer.picture(), regions[i].topLeft(), picture);
    }
    return picture;
}

BenchmarkResult Offscreen::benchmark(const BenchmarkSettings& settings, const Progress& progress) {
    return runBenchmark(m_state->device, m_state->renderer, settings, progress);
}

} // namespace coif
