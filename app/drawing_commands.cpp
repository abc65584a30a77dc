#include "app/drawing_commands.h"

#include "app/capture_files.h"
#include "app/cards_view.h"
#include "app/view_arguments.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

const QStringList viewOptions(viewNames.begin(), viewNames.begin() + firstPassView);
const QStringList passOptions(viewNames.begin() + firstPassView, viewNames.end());

/// A pass has no light to average, only edges.
constexpr int mostPassSamples = 32;

QString freshCapturePath(const BaseFolder& folder) {
    for (int number = 1;; ++number)
        if (QString path = folder.resolve(QString::asprintf("capture-%03d.png", number));
            !QFileInfo::exists(path))
            return path;
}

Json capture(Call& call, const RendererSource& source, CardsPreview& cards) {
    const auto given = call.arguments.find("path");
    if (given && !given->toText().endsWith(".png", Qt::CaseInsensitive) && !isLinearFile(given->toText()))
        given->refuse(Text::tr("a file name that ends in .png or .exr"));

    const auto scene = withCards(visibleScene(call.session.document(), call), cards, call);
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
    return {
        {.name = "viewport_capture",
         .help = Text::tr("Renders the scene, in its present pose, to a picture."),
         .arguments = withCardArguments(
             withViewArguments({path, samples, background, passes, view}, CaptureSettings().size)),
         .replies = {"path", "width", "height", "samples", "eye", "target", "passes"},
         .body = [source, cards = std::make_shared<CardsPreview>()](
                     Call& call) { return capture(call, source, *cards); }},
    };
}

} // namespace coif
