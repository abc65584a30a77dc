#pragma once

#include "core/base/progress.h"
#include "core/scene/document.h"
#include "render/camera.h"
#include "render/frame_types.h"

#include <QSize>

#include <map>

namespace coif {

class Device;
class Renderer;

struct BenchmarkSettings {
    Camera camera;
    QSize size{1920, 1080};
    int frames = 60;
    Raster raster = Raster::Auto;
};

/// All times are GPU timestamps, in milliseconds.
struct BenchmarkResult {
    Raster raster = Raster::Compute; ///< The path that ran.
    double medianMs = 0;
    double p95Ms = 0;
    double maxMs = 0;
    double stageMs = 0; ///< The median frame without hair.
    double hairMs = 0;  ///< medianMs - stageMs.
    PassTimes passMs{};
    std::map<GroomId, double> groomMs; ///< What hiding each groom saves.
    std::size_t strandsDrawn = 0;
    double hairCoverage = 0; ///< The share of the picture that hair covers.
    std::size_t gpuMemoryBytes = 0;
};

/// See Offscreen::benchmark.
BenchmarkResult runBenchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings,
                             const Progress& progress);

} // namespace coif
