#include "render/commands/record_command.h"

#include "core/base/error.h"
#include "core/commands/project_inputs.h"
#include "core/groom/animation/moment.h"
#include "core/io/pictures/video.h"
#include "render/commands/capture_files.h"
#include "render/commands/cards_view.h"
#include "render/commands/view_arguments.h"

#include <QFileInfo>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

namespace coif {
namespace {

constexpr double secondsOfStillScene = 4;
constexpr int usualSamples = 16;

/// A name with no extension is a folder of frames.
QString recordingPath(const Call& call) {
    const JsonValue given = call.arguments["path"];
    QString path = call.folder.resolve(given.toText());
    if (QFileInfo(path).suffix().isEmpty() || QFileInfo(path).isDir())
        return path + "/frame.png";
    if (!path.endsWith(".png", Qt::CaseInsensitive) && !isLinearFile(path) && !isVideoFile(path))
        given.refuse(Text::tr("a folder, or a file name that ends in .png, .exr, .%1")
                         .arg(videoExtensions().join(", .")));
    return path;
}

/// The bounds of the scene over the whole recording; for a turntable, widened to hold it from every side.
Bounds boundsThroughout(const GrownScene& scene, double start, double seconds, bool isTurntable) {
    constexpr int moments = 24;
    Bounds all;
    for (int i = 0; i <= moments; ++i)
        all.add(sceneAt(scene, playheadAfter(scene, start, seconds * i / moments)).bounds());
    if (isTurntable && !all.isEmpty()) {
        const float radius = 0.5f * std::max(all.size().x, all.size().z);
        const vec3 centre = all.centre();
        all.add(centre + vec3(radius, 0, radius));
        all.add(centre - vec3(radius, 0, radius));
    }
    return all;
}

Camera orbited(Camera camera, float turns) {
    camera.eye = camera.target + glm::angleAxis(2 * pi * turns, vec3(0, 1, 0)) * (camera.eye - camera.target);
    return camera;
}

Json record(Call& call, const RendererSource& source, CardsPreview& cards) {
    const QString path = recordingPath(call);
    const auto scene = withCards(visibleScene(call.session.document(), call), cards, call);
    const double length = timelineLength(*scene), fps = call.arguments["fps"].toFloat();
    const auto given = call.arguments.find("seconds");
    const double seconds = given ? given->toFloat() : length > 0 ? length : secondsOfStillScene;
    const int frames = std::max(int(std::lround(seconds * fps)), 1);
    const bool isTurntable = call.arguments["turntable"].toBool();

    // Each frame's file is written as soon as it is drawn, so check first that none would replace an input.
    const InputFiles inputs = projectInputs(call.session, call.progress);
    if (isVideoFile(path)) {
        inputs.refuseToReplace(path);
    } else {
        for (int frame = 1; frame <= frames; ++frame) {
            call.progress.throwIfCancelled();
            checkPictureFiles(inputs, call.arguments, framePath(path, frame));
        }
    }

    call.progress.report(Text::tr("Recording"), 0);
    std::shared_ptr<OpenRenderer> renderer = source(scene, call);
    const ScenePose start = renderer->offscreen.pose();
    CaptureSettings settings = captureSettings(
        call.arguments, *scene, boundsThroughout(*scene, start.playhead, seconds, isTurntable), path);
    const Camera camera = settings.camera;
    std::optional<VideoWriter> video;
    if (isVideoFile(path)) {
        if (call.arguments.find("passes"))
            throw Error(
                Text::tr("Passes are written beside pictures, so record to .png or .exr to get them."));
        video.emplace(path, settings.size, fps, settings.hidesSky);
    }
    renderer = std::make_shared<OpenRenderer>(renderer->gpu);
    Offscreen& offscreen = renderer->offscreen;
    offscreen.setScene(scene);
    offscreen.setPose(start);

    FileSet files(inputs);
    for (int frame = 0; frame < frames; ++frame) {
        // Work within a frame reports no progress; it only checks for cancellation.
        const Progress quiet([&](const QString&, float) { call.progress.throwIfCancelled(); });
        call.progress.report(Text::tr("Recording"), float(frame) / float(frames));
        if (frame > 0)
            offscreen.simulate(1 / fps, fps, quiet);
        if (isTurntable)
            settings.camera = orbited(camera, float(frame) / float(frames));
        const QImage picture = offscreen.capture(settings, quiet);
        if (video) {
            video->add(picture, call.progress);
        } else {
            addPicture(files, framePath(path, frame + 1), picture);
            addPasses(files, offscreen, settings, call.arguments, framePath(path, frame + 1), quiet);
            files.commit();
        }
    }
    if (video) {
        video->finish(files, call.progress);
        files.commit();
    } else if (const QString next = framePath(path, frames + 1); QFileInfo::exists(next)) {
        call.warnings << Text::tr("%1 and those after it are left from a longer recording.").arg(next);
    }
    return {{"path", toJson(video ? path : framePath(path, 1))},
            {"frames", frames},
            {"fps", toJson(float(fps))},
            {"seconds", measuredJson(frames / fps)},
            {"width", settings.size.width()},
            {"height", settings.size.height()},
            {"samples", settings.samples}};
}

} // namespace

Command recordCommand(const RendererSource& source) {
    const std::vector<Argument> own{
        {.name = "path",
         .type = ArgumentType::Path,
         .help = Text::tr("A .png or .exr name, which each frame gets with its number (shot_0001.png, or in "
                          "place of ####); a folder for such frames; or with FFmpeg installed, a video: .%1.")
                     .arg(videoExtensions().join(", .")),
         .presence = Presence::Required},
        {.name = "seconds",
         .type = ArgumentType::Float,
         .help = Text::tr("How long. Left out: the timeline's length, or 4 if nothing is animated."),
         .range = {0.001, latestSeconds}},
        {.name = "fps",
         .type = ArgumentType::Float,
         .help = Text::tr("Frames to a second."),
         .range = {1, 1000},
         .fallback = 60.0f},
        {.name = "turntable",
         .type = ArgumentType::Bool,
         .help = Text::tr("Also takes the camera once around its target."),
         .fallback = false}};
    return {.name = "viewport_record",
            .help =
                Text::tr("Plays the timeline and the simulation from the present moment, and renders every "
                         "frame. The scene stays at that moment. The reply's path is the first file."),
            .arguments = withCaptureArguments(own, usualSamples),
            .replies = {"path", "frames", "fps", "seconds", "width", "height", "samples"},
            .body = [source, cards = std::make_shared<CardsPreview>()](Call& call) {
                return record(call, source, *cards);
            }};
}

} // namespace coif
