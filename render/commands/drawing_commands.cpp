#include "render/commands/drawing_commands.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/commands/project_inputs.h"
#include "core/groom/animation/moment.h"
#include "render/commands/capture_files.h"
#include "render/commands/cards_view.h"
#include "render/commands/view_arguments.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

const QStringList viewOptions(viewNames.begin(), viewNames.begin() + firstPassView);
const QStringList passOptions(viewNames.begin() + firstPassView, viewNames.end());

/// Render passes are unlit and need samples only for anti-aliasing, so this many are enough.
constexpr int mostPassSamples = 32;

QString freshCapturePath(const BaseFolder& folder) {
    for (int number = 1;; ++number)
        if (QString path = folder.resolve(QString::asprintf("capture-%03d.png", number));
            !QFileInfo::exists(path))
            return path;
}

std::vector<View> wantedPasses(const JsonValue& arguments) {
    std::vector<View> passes;
    if (const auto wanted = arguments.find("passes")) {
        for (const int option : chosenOptions(*wanted, passOptions))
            passes.push_back(View(firstPassView + option));
    }
    return passes;
}

Json capture(Call& call, const RendererSource& source, CardsPreview& cards) {
    const auto given = call.arguments.find("path");
    if (given && !given->toText().endsWith(".png", Qt::CaseInsensitive) && !isLinearFile(given->toText()))
        given->refuse(Text::tr("a file name that ends in .png or .exr"));

    const InputFiles inputs = projectInputs(call.session, call.progress);
    if (given)
        checkPictureFiles(inputs, call.arguments, call.folder.resolve(given->toText()));

    const auto scene = withCards(visibleScene(call.session.document(), call), cards, call);
    const CaptureSettings settings =
        captureSettings(call.arguments, *scene, sceneAt(*scene, scene->document.timeline.seconds).bounds(),
                        given ? given->toText() : QString());
    const auto renderer = source(scene, call);
    const QImage picture = renderer->offscreen.capture(settings, call.progress);
    const QString path = given ? call.folder.resolve(given->toText()) : freshCapturePath(call.folder);
    FileSet files(inputs);
    addPicture(files, path, picture);
    const Json passes = addPasses(files, renderer->offscreen, settings, call.arguments, path, call.progress);
    files.commit();
    return {{"path", toJson(path)},
            {"width", picture.width()},
            {"height", picture.height()},
            {"samples", settings.samples},
            {"eye", toJson(settings.camera.eye)},
            {"target", toJson(settings.camera.target)},
            {"passes", passes}};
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

CaptureSettings captureSettings(const JsonValue& arguments, const GrownScene& scene, const Bounds& subject,
                                const QString& path) {
    const ViewArguments view = viewpointOf(arguments, scene, subject);
    return {.camera = view.camera,
            .size = view.size,
            .samples = arguments["samples"].toInt(),
            .raster = view.raster,
            .view = View(arguments["view"].toChoice(viewOptions)),
            .hidesSky = arguments["background"].toText() == "transparent",
            .isLinear = isLinearFile(path)};
}

void checkPictureFiles(const InputFiles& inputs, const JsonValue& arguments, const QString& path) {
    inputs.refuseToReplace(path);
    for (const View pass : wantedPasses(arguments))
        inputs.refuseToReplace(passPath(path, pass));
}

Json addPasses(FileSet& files, Offscreen& offscreen, CaptureSettings settings, const JsonValue& arguments,
               const QString& path, const Progress& progress) {
    settings.samples = std::min(settings.samples, mostPassSamples);
    settings.hidesSky = settings.isLinear = true;
    Json passes = Json::object();
    for (const View pass : wantedPasses(arguments)) {
        settings.view = pass;
        addPass(files, passPath(path, pass), pass, offscreen.capture(settings, progress));
        passes[viewNames[std::size_t(pass)]] = toJson(passPath(path, pass));
    }
    return passes;
}

std::vector<Argument> withCaptureArguments(std::vector<Argument> arguments, int usualSamples) {
    const Argument samples{.name = "samples",
                           .type = ArgumentType::Int,
                           .help = Text::tr("1 is a frame as the viewport draws it in motion. More render it "
                                            "progressively, and draw every strand."),
                           .range = {1, limits::samples},
                           .fallback = usualSamples};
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
    arguments.insert(arguments.end(), {samples, background, passes, view});
    return withCardArguments(withViewArguments(std::move(arguments), CaptureSettings().size));
}

std::vector<Command> drawingCommands(const RendererSource& source) {
    const Argument path{
        .name = "path",
        .type = ArgumentType::Path,
        .help = Text::tr("A .png file, or an .exr of the scene's radiance with premultiplied alpha. Left "
                         "out: the first free one of capture-001.png, capture-002.png...")};
    return {
        {.name = "viewport_capture",
         .help = Text::tr("Renders the scene, in its present pose, to a picture."),
         .arguments = withCaptureArguments({path}, CaptureSettings().samples),
         .replies = {"path", "width", "height", "samples", "eye", "target", "passes"},
         .body = [source, cards = std::make_shared<CardsPreview>()](
                     Call& call) { return capture(call, source, *cards); }},
    };
}

} // namespace coif
