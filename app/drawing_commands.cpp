#include "app/drawing_commands.h"

#include "app/capture_files.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/commands/reports.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <mutex>

namespace coif {

namespace {

const QStringList rasterOptions(rasterNames.begin(), rasterNames.end());
const QStringList viewOptions(viewNames.begin(), viewNames.begin() + firstPassView);
const QStringList passOptions(viewNames.begin() + firstPassView, viewNames.end());

/// A pass has no light to average, only edges.
constexpr int mostPassSamples = 32;

/// What the latest benchmark replied. In the editor, another thread may be asking.
struct LatestBenchmark {
    std::mutex mutex;
    Json reply = Json::object();
};

std::vector<Argument> withViewArguments(std::vector<Argument> arguments, QSize size) {
    const Range side{1, limits::pictureSide};
    const std::vector<Argument> view{
        {.name = "camera",
         .help = Text::tr(
             "The name of a saved camera, which gives the eye, the target and the fov that are left out.")},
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
         .help = Text::tr("The vertical field of view. Left out, %1.").arg(double(Camera().fovDegrees)),
         .range = fovRange,
         .unit = Unit::Degrees},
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

Camera savedCamera(const QString& name, const Environment& environment) {
    QStringList names;
    for (const SavedCamera& camera : environment.cameras) {
        if (camera.name == name)
            return {camera.eye, camera.target, camera.fov};
        names << camera.name;
    }
    throw Error(
        Text::tr("There is no saved camera called “%1”. %2").arg(name, spellingHint(name, names)).trimmed());
}

/// Sets what captures and benchmarks have in common.
template <class Settings>
Settings viewSettings(const JsonValue& arguments, const GrownScene& scene) {
    Settings settings;
    settings.size = {arguments["width"].toInt(), arguments["height"].toInt()};
    settings.raster = Raster(arguments["raster"].toChoice(rasterOptions));

    const float aspect = float(settings.size.width()) / float(settings.size.height());
    const auto fov = arguments.find("fov");
    const auto name = arguments.find("camera");
    const Camera framed = name ? savedCamera(name->toText(), scene.environment)
                               : framing(scene.bounds(), fov ? fov->toFloat() : Camera().fovDegrees, aspect);
    const auto eye = arguments.find("eye");
    const auto target = arguments.find("target");
    Camera& camera = settings.camera = framed;
    if (target) {
        camera.target = target->toVector();
        if (!name)
            camera.eye += camera.target - framed.target;
    }
    if (fov)
        camera.fovDegrees = fov->toFloat();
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

Json capture(Call& call, const RendererSource& source) {
    const auto given = call.arguments.find("path");
    if (given && !given->toText().endsWith(".png", Qt::CaseInsensitive) && !isLinearFile(given->toText()))
        given->refuse(Text::tr("a file name that ends in .png or .exr"));

    const auto scene = visibleScene(call.session.document(), call);
    auto settings = viewSettings<CaptureSettings>(call.arguments, *scene);
    settings.samples = call.arguments["samples"].toInt();
    settings.view = View(call.arguments["view"].toChoice(viewOptions));
    settings.hidesSky = call.arguments["background"].toText() == "transparent";
    settings.isLinear = given && isLinearFile(given->toText());
    const auto renderer = source(scene, call);
    const QImage picture = renderer->offscreen.capture(settings, call.progress);
    const QString path = given ? call.folder.resolve(given->toText()) : freshCapturePath(call.folder);
    writePicture(path, picture);

    Json passes = Json::object();
    const auto wanted = call.arguments.find("passes");
    for (const int option : wanted ? chosenOptions(*wanted, passOptions) : std::vector<int>()) {
        CaptureSettings pass = settings;
        pass.view = View(firstPassView + option);
        pass.samples = std::min(settings.samples, mostPassSamples);
        pass.hidesSky = pass.isLinear = true;
        writePass(passPath(path, pass.view), pass.view, renderer->offscreen.capture(pass, call.progress));
        passes[viewNames[std::size_t(pass.view)]] = toJson(passPath(path, pass.view));
    }
    return {{"path", toJson(path)},
            {"width", picture.width()},
            {"height", picture.height()},
            {"samples", settings.samples},
            {"eye", toJson(settings.camera.eye)},
            {"target", toJson(settings.camera.target)},
            {"passes", passes}};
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
    if (!document.environment.hdri.isEmpty() && !scene.sky)
        return true;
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
        .help = Text::tr("A .png file, or an .exr of the scene's radiance with premultiplied alpha. Left "
                         "out: the first free one of capture-001.png, capture-002.png...")};
    const Argument samples{
        .name = "samples",
        .type = ArgumentType::Int,
        .help = Text::tr(
            "1 is a frame as the viewport draws it in motion. More refine it, and draw every strand."),
        .range = {1, limits::samples},
        .fallback = CaptureSettings().samples};
    const Argument background{
        .name = "background",
        .type = ArgumentType::Choice,
        .help = Text::tr("transparent hides the sky and the backdrop. The sky still lights the scene."),
        .options = {"sky", "transparent"},
        .fallback = 0};
    const Argument passes{
        .name = "passes",
        .type = ArgumentType::Choices,
        .help = Text::tr("Also writes these beside the picture: a.exr gets a.albedo.exr, and so on."),
        .options = passOptions};
    const Argument view{.name = "view",
                        .type = ArgumentType::Choice,
                        .help = Text::tr("Shows how the groom is made, in place of its look. In lod, strands "
                                         "are green, clusters amber and cards magenta."),
                        .options = viewOptions,
                        .fallback = int(View::Shaded)};
    const Argument frames{.name = "frames",
                          .type = ArgumentType::Int,
                          .help = Text::tr("How many to measure, after a warm-up."),
                          .range = {1, 100'000},
                          .fallback = BenchmarkSettings().frames};
    const auto latest = std::make_shared<LatestBenchmark>();
    return {
        {.name = "viewport_capture",
         .help = Text::tr("Renders the scene, in its present pose, to a picture."),
         .arguments = withViewArguments({path, samples, background, passes, view}, CaptureSettings().size),
         .replies = {"path", "width", "height", "samples", "eye", "target", "passes"},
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
