#pragma once

#include "render/offscreen.h"
#include "render/renderer.h"

namespace coif {

/// See Offscreen::benchmark.
BenchmarkResult runBenchmark(Device& device, Renderer& renderer, const BenchmarkSettings& settings,
                             const Progress& progress);

} // namespace coif
