#pragma once

#include "core/commands/command.h"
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

/// The document, grown. Throws an Error if anything that should be seen could not be loaded.
std::shared_ptr<const GrownScene> visibleScene(const Document& document, Call& call);

} // namespace coif
