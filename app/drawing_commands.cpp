#include "app/drawing_commands.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/commands/reports.h"
#include "core/io/files.h"

#include <QFileInfo>
#include <QImageWriter>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

namespace coif {

namespace {

const QStringList rasterOptions(rasterNames.begin(), rasterNames.end());

/// What the latest benchmark replied. In the editor, another thread may be asking.
struct LatestBenchmark {
    std::mutex mutex;
    Json reply = Json::object();
};

std::vector<Argument> withViewArguments(std::vector<Argument> arguments, QSize size) {
    const Range side{1, limits::pictureSide};
    const std::vector<Argument> view{
        {.name = "eye",
         .type = ArgumentType::Vector,
         .help = Text::tr("Where the camera is. Left out, it frames the scene."),
         .unit = Unit::Metres},
        {.name = "target",
         .type = ArgumentType::Vector,
         .help = Text::tr("What it looks at. Left out, the centre of the scene."),
         .unit = Unit::Metres},
        {.name = "fov",
         .type = ArgumentType::Float,
         .help = Text::tr("The vertical field of view."),
         .range = {0.1, 170},
         .unit = Unit::Degrees,
         .fallback = Camera().fovDegrees},
        {.name = "width",
         .type = ArgumentType::Int,
         .help = Text::tr("In pixels."),
         .range = side,
         .fallback = size.width()},
        {.name = "height",
         .type = ArgumentType::Int,
         .help = Text::tr("In pixels."),
         .range = side,
         .fallback = size.height()},
        {.name = "raster",
         .type = ArgumentType::Choice,
         .help = Text::tr("How strands are drawn. compute is the fast path, ribbons the reference; auto is "
                          "compute wherever it runs."),
         .options = rasterOptions,
         .fallback = int(Raster::Auto)}};
    arguments.insert(arguments.end(), view.begin(), view.end());
    return arguments;
}

/// Sets what captures and benchmarks have in common.
template <class Settings>
Settings viewSettings(const JsonValue& arguments, const GrownScene& scene) {
    Settings settings;
    settings.size = {arguments["width"].toInt(), arguments["height"].toInt()};
    settings.raster = Raster(arguments["raster"].toChoice(rasterOptions));

    const float aspect = float(settings.size.width()) / float(settings.size.height());
    const Camera framed = framing(scene.bounds(), arguments["fov"].toFloat(), aspect);
    const auto eye = arguments.find("eye");
    const auto target = arguments.find("target");
    Camera& camera = settings.camera = framed;
    if (target) {
        camera.target = target->toVector();
        camera.eye += camera.target - framed.target;
    }
    if (eye)
        camera.eye = eye->toVector();
    if (normalizeOr(camera.target - camera.eye, vec3(0)) == vec3(0))
        throw Error(Text::tr("The eye and the target are the same point, so the camera looks nowhere."));
    return settings;
}

QString freshCapturePath(const BaseFolder& folder) {
    for (int number = 1;; ++number)
        if (QString path = folder.resolve(QString::asprintf("capture-%03d.png", number));
            !QFileInfo::exists(path))
            return path;
}

void writePng(const QString& path, const QImage& picture) {
    writeFileAtomically(path, [&](QIODevice& file) {
        QImageWriter writer(&file, "png");
        if (!writer.write(picture))
            throw Error(Text::tr("Cannot write %1: %2.").arg(path, writer.errorString()));
    });
}

Json capture(Call& call, const RendererSource& source) {
    const auto given = call.arguments.find("path");
    if (given && !given->toText().endsWith(".png", Qt::CaseInsensitive))
        given->refuse(Text::tr("a file name that ends in .png"));

    const auto scene = visibleScene(call.session.document(), call);
    auto settings = viewSettings<CaptureSettings>(call.arguments, *scene);
    settings.samples = call.arguments["samples"].toInt();
    const QImage picture = source(scene, call)->offscreen.capture(settings, call.progress);

    const QString path = given ? call.folder.resolve(given->toText()) : freshCapturePath(call.folder);
    writePng(path, picture);
    return {{"path", toJson(path)},
            {"width", picture.width()},
            {"height", picture.height()},
            {"samples", settings.samples},
            {"eye", toJson(settings.camera.eye)},
            {"target", toJson(settings.camera.target)}};
}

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

bool lacksSomethingVisible(const Document& document, const GrownScene& scene) {
    const auto isLost = [&](const Groom& groom) {
        return groom.fields.visible && std::ranges::count(scene.grooms, groom.id, &GrownGroom::id) == 0;
    };
    return std::ranges::any_of(document.entities, [&](const Entity& entity) {
        const bool showsMesh = entity.mesh && entity.mesh->visible;
        return (showsMesh && std::ranges::count(scene.meshes, entity.id, &PlacedMesh::entity) == 0) ||
               std::ranges::any_of(entity.grooms, isLost);
    });
}

} // namespace

std::shared_ptr<const GrownScene> visibleScene(const Document& document, Call& call) {
    auto scene = call.session.grower().scene(document, call.progress);
    if (!scene->problems.isEmpty() && lacksSomethingVisible(document, *scene))
        throw Error(scene->problems.join(' '));
    call.warnings += scene->problems;
    return scene;
}

std::vector<Command> drawingCommands(const RendererSource& source) {
    const Argument path{
        .name = "path",
        .type = ArgumentType::Path,
        .help = Text::tr("A .png file. Left out: the first free one of capture-001.png, capture-002.png...")};
    const Argument samples{
        .name = "samples",
        .type = ArgumentType::Int,
        .help = Text::tr(
            "1 is a frame as the viewport draws it in motion. More refine it, and draw every strand."),
        .range = {1, limits::samples},
        .fallback = CaptureSettings().samples};
    const Argument frames{.name = "frames",
                          .type = ArgumentType::Int,
                          .help = Text::tr("How many to measure, after a warm-up."),
                          .range = {1, 100'000},
                          .fallback = BenchmarkSettings().frames};
    const auto latest = std::make_shared<LatestBenchmark>();
    return {
        {.name = "viewport_capture",
         .help = Text::tr("Renders the scene, in its present pose, to a picture."),
         .arguments = withViewArguments({path, samples}, CaptureSettings().size),
         .replies = {"path", "width", "height", "samples", "eye", "target"},
         .body = [source](Call& call) { return capture(call, source); }},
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
