#include "app/budget_commands.h"

#include "app/view_arguments.h"
#include "core/base/error.h"
#include "core/commands/reports.h"
#include "render/benchmark.h"

#include <nlohmann/json.hpp>

#include <mutex>

namespace coif {
namespace {

/// What the latest benchmark replied. In the editor, another thread may be asking.
struct LatestBenchmark {
    std::mutex mutex;
    Json reply = Json::object();
};

Json benchmarkReply(const Gpu& gpu, const BenchmarkSettings& settings, const BenchmarkResult& result) {
    Json passes = Json::object();
    for (std::size_t i = 0; i < passCount; ++i)
        passes[passName(Pass(i))] = measuredJson(result.passMs[i]);
    return {{"device", toJson(gpu.deviceName())},
            {"backend", toJson(backendName(gpu.backend()))},
            {"raster", rasterNames[std::size_t(result.raster)]},
            {"width", settings.size.width()},
            {"height", settings.size.height()},
            {"frames", settings.frames},
            {"frameMs",
             {{"median", measuredJson(result.medianMs)},
              {"p95", measuredJson(result.p95Ms)},
              {"max", measuredJson(result.maxMs)}}},
            {"stageMs", measuredJson(result.stageMs)},
            {"hairMs", measuredJson(result.hairMs)},
            {"passes", passes},
            {"strandsDrawn", result.strandsDrawn},
            {"hairCoverage", measuredJson(result.hairCoverage)},
            {"gpuMemoryBytes", result.gpuMemoryBytes}};
}

Json benchmark(Call& call, const RendererSource& source, LatestBenchmark& latest) {
    const Document document = call.session.document();
    const auto scene = visibleScene(document, call);
    auto settings = viewSettings<BenchmarkSettings>(call.arguments, *scene);
    settings.frames = call.arguments["frames"].toInt();
    const auto renderer = source(scene, call);
    const BenchmarkResult result = renderer->offscreen.benchmark(settings, call.progress);

    call.session.setGpuMs(document, result.groomMs);
    const std::scoped_lock lock(latest.mutex);
    latest.reply = benchmarkReply(renderer->gpu, settings, result);
    return latest.reply;
}

Json stats(Call& call, LatestBenchmark& latest) {
    Json reply = sceneTotals(call);
    const std::scoped_lock lock(latest.mutex);
    reply["measured"] = !latest.reply.empty();
    reply.update(latest.reply);
    return reply;
}

} // namespace

std::vector<Command> budgetCommands(const RendererSource& source) {
    const Argument frames{.name = "frames",
                          .type = ArgumentType::Int,
                          .help = Text::tr("How many to measure, after a warm-up."),
                          .range = {1, 100'000},
                          .fallback = BenchmarkSettings().frames};
    const auto latest = std::make_shared<LatestBenchmark>();
    return {
        {.name = "fx_benchmark",
         .help = Text::tr(
             "Times frames of the moving scene with GPU timestamps. frameMs holds median, p95 and max; "
             "stageMs is the frame without hair, and hairMs the difference."),
         .arguments = withViewArguments({frames}, BenchmarkSettings().size),
         .replies = {"device", "backend", "raster", "width", "height", "frames", "frameMs", "stageMs",
                     "hairMs", "passes", "strandsDrawn", "hairCoverage", "gpuMemoryBytes"},
         .body = [source, latest](Call& call) { return benchmark(call, source, *latest); }},
        {.name = "fx_stats",
         .help = Text::tr("Gives the scene's counts and memory and, once measured, all that the latest "
                          "fx_benchmark replied."),
         .replies = {"groomCount", "strands", "guides", "points", "memoryBytes", "measured"},
         .body = [latest](Call& call) { return stats(call, *latest); }},
    };
}

} // namespace coif
