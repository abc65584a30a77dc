#pragma once

#include "core/commands/command.h"
#include "core/io/disk/file_set.h"
#include "render/offscreen.h"

namespace coif {

/// A renderer, and the GPU that it runs on.
struct OpenRenderer {
    explicit OpenRenderer(const Gpu& device) : gpu(device), offscreen(device) {}

    const Gpu& gpu;
    Offscreen offscreen;
};

/// Gives a renderer that holds the scene in its present pose.
using RendererSource = std::function<std::shared_ptr<OpenRenderer>(std::shared_ptr<const GrownScene>, Call&)>;

/// The commands that make pictures.
std::vector<Command> drawingCommands(const RendererSource& source);

/// withCaptureArguments() adds the arguments that say how a picture looks, and captureSettings() reads them.
/// With no camera given, the camera frames `subject`.
std::vector<Argument> withCaptureArguments(std::vector<Argument> arguments, int usualSamples);
CaptureSettings captureSettings(const JsonValue& arguments, const GrownScene& scene, const Bounds& subject,
                                const QString& path);
/// Throws an Error if the picture at `path`, or a pass that the arguments ask for, would replace an input.
void checkPictureFiles(const InputFiles& inputs, const JsonValue& arguments, const QString& path);
/// Renders the passes that the arguments ask for, beside the picture at `path`. Returns the file of each.
Json addPasses(FileSet& files, Offscreen& offscreen, CaptureSettings settings, const JsonValue& arguments,
               const QString& path, const Progress& progress);

/// Grows the document's scene. Throws an Error if anything visible could not be loaded.
std::shared_ptr<const GrownScene> visibleScene(const Document& document, Call& call);

} // namespace coif
