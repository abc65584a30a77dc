#include "render/commands/view_arguments.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"

namespace coif {
namespace {

const QStringList& rasterOptions() {
    static const QStringList options(rasterNames.begin(), rasterNames.end());
    return options;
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

} // namespace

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
         .options = rasterOptions(),
         .fallback = int(Raster::Auto)}};
    arguments.insert(arguments.end(), view.begin(), view.end());
    return arguments;
}

ViewArguments viewpointOf(const JsonValue& arguments, const GrownScene& scene, const Bounds& subject) {
    ViewArguments view;
    view.size = {arguments["width"].toInt(), arguments["height"].toInt()};
    view.raster = Raster(arguments["raster"].toChoice(rasterOptions()));

    const float aspect = float(view.size.width()) / float(view.size.height());
    const auto fov = arguments.find("fov");
    const auto name = arguments.find("camera");
    const Camera framed = name ? savedCamera(name->toText(), scene.environment)
                               : framing(subject, fov ? fov->toFloat() : Camera().fovDegrees, aspect);
    const auto eye = arguments.find("eye");
    const auto target = arguments.find("target");
    Camera& camera = view.camera = framed;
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
    return view;
}

} // namespace coif
