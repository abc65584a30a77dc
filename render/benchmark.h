#pragma once

#include "core/base/progress.h"
#include "core/model/scene/document.h"
#include "render/common/camera.h"
#include "render/common/frame_types.h"

#include <QSize>

#include <span>

namespace coif {

class Device;
class Renderer;

/// How finely a benchmark breaks the time down. Each level includes the levels before it.
enum class Breakdown { Frames, Passes, Grooms };

struct BenchmarkSettings {
    Camera camera;
    QSize size{1920, 1080};
    int frames = 60;
    Raster raster = Raster::Auto;
    Breakdown breakdown = Breakdown::Grooms;
    int warmUpMs = 300; ///< A GPU that has been idle takes about this long to raise its clock.
};

struct Spread {
    double median = 0;
    double p95 = 0;
    double max = 0;
};

/// `values` must not be empty.
Spread spreadOf(std::vector<double> values);

/// The mean pass times of the fifth of the frames nearest the median frame time. These add up to the median
/// frame, which the medians of the separate passes would not.
PassTimes typicalPasses(std::vector<FrameTimes> frames);

struct ModifierCost {
    QString name;
    double gpuMs = 0; ///< The time saved by switching it off. It is negative if that makes the hair dearer to
                      ///< draw, and 0 if it is lost in the noise.
};

struct GroomCost {
    GroomId id{};
    QString entity;
    QString name;
    std::optional<double> gpuMs; ///< The time saved by hiding the groom.
    DrawnCount drawn;
    std::vector<ModifierCost> modifiers; ///< If the caller measured those too.
};

/// All times are GPU timestamps, in milliseconds.
struct BenchmarkResult {
    Raster raster = Raster::Compute; ///< The path that ran.
    Timestamps timestamps = Timestamps::Passes;
    Spread frameMs;
    double stageMs = 0;            ///< The median frame without hair.
    double hairMs = 0;             ///< What hair adds to stageMs.
    std::optional<double> cardsMs; ///< What its cards add instead, if the caller measured those too.

    PassTimes passMs{};
    std::vector<GroomCost> grooms; ///< The visible ones. The caller names them.
    DrawnCount drawn;
    double hairCoverage = 0; ///< The share of the picture that hair covers.
    double meanOverdraw = 0; ///< Strands per pixel, over the pixels that have hair.
    std::size_t maxOverdraw = 0;
    std::size_t gpuMemoryBytes = 0;
};

/// See Offscreen::benchmark.
BenchmarkResult runBenchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings,
                             const Progress& progress);

} // namespace coif
