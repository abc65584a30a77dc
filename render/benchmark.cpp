#include "render/benchmark.h"

#include "core/base/error.h"
#include "render/renderer.h"
#include "render/timing/pass_clock.h"

#include <QElapsedTimer>

namespace coif {
namespace {

constexpr double frameSeconds = 1.0 / 60;
/// A GPU that has been idle takes about this long to raise its clock.
constexpr qint64 warmUpMs = 300;
/// Passes and single grooms are timed over no more frames than this.
constexpr int breakdownFrames = 20;

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * double(values.size() - 1);
    return std::lerp(values[std::size_t(place)], values[std::size_t(std::ceil(place))],
                     place - std::floor(place));
}

class Benchmark {
public:
    Benchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings, const Progress& progress)
        : m_device(device), m_renderer(renderer), m_settings(settings), m_progress(progress),
          m_start(renderer.pose()) {}

    BenchmarkResult run() {
        BenchmarkResult result{.raster = m_renderer.resolved(m_settings.raster)};
        QElapsedTimer timer;
        frame({});
        for (timer.start(); timer.elapsed() < warmUpMs;)
            frame({});

        const std::vector<double> times = measure({}, m_settings.frames, 0.1f, 0.6f);
        result.medianMs = percentile(times, 0.5);
        result.p95Ms = percentile(times, 0.95);
        result.maxMs = percentile(times, 1);
        result.strandsDrawn = std::size_t(double(m_strandsDrawn) * m_renderer.tiles().drawnShare());
        result.hairCoverage = m_renderer.meanHair().a;
        result.gpuMemoryBytes = m_device.memoryBytes();
        result.passMs = measurePasses();

        std::set<GroomId> all;
        for (const GrownGroom& groom : m_renderer.scene().grooms)
            all.insert(groom.id);
        result.stageMs = percentile(measure(all, m_settings.frames, 0.8f, 0.9f), 0.5);
        result.hairMs = std::max(result.medianMs - result.stageMs, 0.0);
        float done = 0.9f;
        for (const GroomId id : all) {
            const float share = 0.1f / float(all.size());
            const double without = all.size() == 1
                                       ? result.stageMs
                                       : percentile(measure({id}, fewFrames(), done, done + share), 0.5);
            done += share;
            result.groomMs[id] = std::max(result.medianMs - without, 0.0);
        }
        return result;
    }

    void restorePose() { m_renderer.setPose(m_start); }

private:
    int fewFrames() const { return std::min(m_settings.frames, breakdownFrames); }

    double frame(const std::set<GroomId>& leftOut, PassClock* clock = nullptr) {
        m_progress.throwIfCancelled();
        Recorder recorder(m_device, clock);
        m_renderer.simulate(recorder, frameSeconds, leftOut);
        m_strandsDrawn = m_renderer.draw(recorder, {.camera = m_settings.camera,
                                                    .pictureSize = m_settings.size,
                                                    .raster = m_settings.raster,
                                                    .leftOut = leftOut});
        const double milliseconds = recorder.finish();
        // A frame that thinned its strands did less than the work that is being measured.
        return m_renderer.tiles().takeOverflow() ? frame(leftOut, clock) : milliseconds;
    }

    /// Every run starts from the same pose, so that runs see the same motion.
    std::vector<double> measure(const std::set<GroomId>& leftOut, int frames, float progressFrom,
                                float progressTo) {
        restorePose();
        frame(leftOut);
        std::vector<double> times;
        for (int i = 0; i < frames; ++i) {
            m_progress.report(Text::tr("Measuring"),
                              glm::mix(progressFrom, progressTo, float(i) / float(frames)));
            times.push_back(frame(leftOut));
        }
        return times;
    }

    PassTimes measurePasses() {
        std::array<std::vector<double>, passCount> times;
        PassClock clock(m_device.rhi());
        for (int i = 0; i < fewFrames(); ++i) {
            frame({}, &clock);
            const PassTimes once = clock.take().value_or(FrameTimes()).passMs;
            for (std::size_t pass = 0; pass < passCount; ++pass)
                times[pass].push_back(once[pass]);
        }
        PassTimes medians{};
        std::ranges::transform(times, medians.begin(),
                               [](const auto& values) { return percentile(values, 0.5); });
        return medians;
    }

    Device& m_device;
    Renderer& m_renderer;
    const BenchmarkSettings& m_settings;
    const Progress& m_progress;
    ScenePose m_start;
    std::size_t m_strandsDrawn = 0;
};

} // namespace

BenchmarkResult runBenchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings,
                             const Progress& progress) {
    if (!device.rhi().isFeatureSupported(QRhi::Timestamps))
        throw Error(Text::tr("This device has no GPU timestamps, so it cannot be measured."));
    Benchmark benchmark(device, renderer, settings, progress);
    try {
        const BenchmarkResult result = benchmark.run();
        benchmark.restorePose();
        return result;
    } catch (const Cancelled&) {
        benchmark.restorePose();
        throw;
    }
}

} // namespace coif
