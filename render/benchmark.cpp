#include "render/benchmark.h"

#include "core/base/error.h"
#include "render/device/pass_clock.h"
#include "render/renderer.h"

#include <QElapsedTimer>

#include <algorithm>

namespace coif {
namespace {

constexpr double timedFrameSeconds = 1.0 / 60;
/// Single grooms, and passes that run as frames of their own, are timed over no more frames than this.
constexpr int breakdownFrames = 20;
/// The frames for timing grooms one by one are divided among the grooms, with at least three each.
constexpr int allGroomsFrames = 300;
/// Restoring the pose of a large scene leaves the GPU idle, so it lowers its clock, which then takes a second
/// or two to rise. A stall longer than this is followed by another warm-up.
constexpr qint64 longestHarmlessStallMs = 100;
constexpr qint64 longestRewarmMs = 2500;

[[noreturn]] void refuseWithoutTimestamps() {
    throw Error(Text::tr("This device has no GPU timestamps, so it cannot be measured."));
}

Spread frameSpread(std::span<const FrameTimes> frames) {
    std::vector<double> times(frames.size());
    std::ranges::transform(frames, times.begin(), &FrameTimes::frameMs);
    return spreadOf(std::move(times));
}

class Benchmark {
public:
    Benchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings, const Progress& progress)
        : m_device(device), m_renderer(renderer), m_settings(settings), m_progress(progress),
          m_clock(device.rhi()), m_start(renderer.pose()) {}

    BenchmarkResult run() {
        if (m_clock.timestamps() == Timestamps::None)
            refuseWithoutTimestamps();
        frame({});
        warmUp({}, m_settings.warmUpMs);

        const bool isNative = m_clock.timestamps() == Timestamps::Passes;
        const std::vector<FrameTimes> frames =
            measure({.isByPass = isNative}, m_settings.frames, {0.05f, 0.6f});
        BenchmarkResult result{.raster = m_renderer.resolved(m_settings.raster),
                               .timestamps = m_clock.timestamps(),
                               .frameMs = frameSpread(frames)};
        if (result.frameMs.max <= 0)
            refuseWithoutTimestamps();
        if (m_settings.breakdown >= Breakdown::Passes) {
            count(result);
            countOverdraw(result);
            const int few = std::min(m_settings.frames, breakdownFrames);
            result.passMs = typicalPasses(isNative ? frames : measure({.isByPass = true}, few, {0.6f, 0.7f}));
        }

        FrameKind bare;
        for (const GrownGroom& groom : m_renderer.scene().grooms)
            bare.leftOut.insert(groom.id);
        result.stageMs = frameSpread(measure(bare, m_settings.frames, {0.7f, 0.8f})).median;
        result.hairMs = std::max(result.frameMs.median - result.stageMs, 0.0);
        if (result.grooms.size() == 1)
            result.grooms.front().gpuMs = result.hairMs;
        else if (m_settings.breakdown == Breakdown::Grooms)
            measureGrooms(frames, result.grooms);
        return result;
    }

    void restorePose() { m_renderer.setPose(m_start); }

private:
    struct FrameKind {
        std::set<GroomId> leftOut;
        bool isByPass = false;
        View view = View::Shaded;
        bool isPaused = false;
    };

    FrameTimes frame(const FrameKind& kind) {
        FrameTimes times;
        // A frame that thinned its strands did less than the work that is being measured.
        do {
            m_progress.throwIfCancelled();
            Recorder recorder(m_device, kind.isByPass ? &m_clock : nullptr);
            if (!kind.isPaused)
                m_renderer.simulate(recorder, timedFrameSeconds, kind.leftOut);
            m_renderer.draw(recorder, {.camera = m_settings.camera,
                                       .pictureSize = m_settings.size,
                                       .raster = m_settings.raster,
                                       .leftOut = kind.leftOut,
                                       .view = kind.view});
            const double wholeMs = recorder.finish();
            times = m_clock.take().value_or(FrameTimes());
            // Keep QRhi's time for the whole frame, so that the sum of the passes is an independent check on
            // it.
            if (!kind.isByPass || m_clock.timestamps() == Timestamps::Passes)
                times.frameMs = wholeMs;
        } while (m_renderer.tiles().takeOverflow());
        return times;
    }

    void warmUp(const FrameKind& kind, qint64 milliseconds) {
        QElapsedTimer timer;
        for (timer.start(); timer.elapsed() < milliseconds;)
            frame(kind);
    }

    /// Every run starts from the same pose, so that runs see the same motion.
    std::vector<FrameTimes> measure(const FrameKind& kind, int frames, vec2 progress) {
        QElapsedTimer timer;
        timer.start();
        restorePose();
        frame(kind);
        if (const qint64 stallMs = timer.elapsed();
            stallMs > longestHarmlessStallMs && !m_device.isSoftware())
            warmUp({.leftOut = kind.leftOut, .isPaused = true}, std::min(2 * stallMs, longestRewarmMs));
        std::vector<FrameTimes> times;
        for (int i = 0; i < frames; ++i) {
            m_progress.report(Text::tr("Measuring"),
                              glm::mix(progress.x, progress.y, float(i) / float(frames)));
            times.push_back(frame(kind));
        }
        return times;
    }

    /// Fills in how many strands and points the latest frame drew.
    void count(BenchmarkResult& result) {
        const double share = m_renderer.tiles().drawnShare();
        std::map<GroomId, DrawnCount> planned = m_renderer.drawnCounts();
        for (const GrownGroom& groom : m_renderer.scene().grooms) {
            if (!groom.fields.visible && planned[groom.id].strands == 0)
                continue;
            const DrawnCount drawn{std::size_t(share * double(planned[groom.id].strands)),
                                   std::size_t(share * double(planned[groom.id].points))};
            result.grooms.push_back({.id = groom.id, .drawn = drawn});
            result.drawn.strands += drawn.strands;
            result.drawn.points += drawn.points;
        }
        result.hairCoverage = m_renderer.meanHair().a;
        result.gpuMemoryBytes = m_device.memoryBytes();
    }

    void countOverdraw(BenchmarkResult& result) {
        frame({.view = View::Overdraw});
        std::size_t sum = 0;
        std::size_t pixels = 0;
        for (const uint32_t strands : m_renderer.overdraw()) {
            sum += strands;
            pixels += strands > 0 ? 1 : 0;
            result.maxOverdraw = std::max<std::size_t>(result.maxOverdraw, strands);
        }
        result.meanOverdraw = double(sum) / double(std::max<std::size_t>(pixels, 1));
    }

    /// Grooms share passes, so a groom's cost is measured as the time saved by leaving it out of the same
    /// frames.
    void measureGrooms(std::span<const FrameTimes> whole, std::span<GroomCost> grooms) {
        for (std::size_t i = 0; i < grooms.size(); ++i) {
            const int frames = std::min(std::clamp(allGroomsFrames / int(grooms.size()), 3, breakdownFrames),
                                        m_settings.frames);
            const vec2 progress = 0.8f + 0.2f * vec2(i, i + 1) / float(grooms.size());
            const double without = frameSpread(measure({.leftOut = {grooms[i].id}}, frames, progress)).median;
            grooms[i].gpuMs = std::max(frameSpread(whole.first(frames)).median - without, 0.0);
        }
    }

    Device& m_device;
    Renderer& m_renderer;
    const BenchmarkSettings& m_settings;
    const Progress& m_progress;
    PassClock m_clock;
    ScenePose m_start;
};

} // namespace

Spread spreadOf(std::vector<double> values) {
    std::ranges::sort(values);
    const auto at = [&](double share) {
        const double place = share * double(values.size() - 1);
        return std::lerp(values[std::size_t(place)], values[std::size_t(std::ceil(place))],
                         place - std::floor(place));
    };
    return {at(0.5), at(0.95), values.back()};
}

PassTimes typicalPasses(std::vector<FrameTimes> frames) {
    PassTimes mean{};
    if (frames.empty())
        return mean;
    std::ranges::sort(frames, {}, &FrameTimes::frameMs);
    const std::size_t first = (frames.size() - 1) / 2 - frames.size() / 10;
    const auto middle = std::span(frames).subspan(first, frames.size() - 2 * first);
    for (const FrameTimes& times : middle) {
        for (std::size_t pass = 0; pass < passCount; ++pass)
            mean[pass] += times.passMs[pass] / double(middle.size());
    }
    return mean;
}

BenchmarkResult runBenchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings,
                             const Progress& progress) {
    Benchmark benchmark(device, renderer, settings, progress);
    try {
        BenchmarkResult result = benchmark.run();
        benchmark.restorePose();
        return result;
    } catch (const Cancelled&) {
        benchmark.restorePose();
        throw;
    }
}

} // namespace coif
