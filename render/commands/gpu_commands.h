#pragma once

#include <functional>
#include <memory>

namespace coif {

class Gpu;
class Session;

/// Adds the commands that draw, as the editor needs them: each runs on the calling thread, on a device of its
/// own, in the session's present pose.
void addEditorGpuCommands(Session& session, const Gpu& gpu);

/// Adds the commands that draw and those that simulate, for use from one thread. The first that needs a GPU
/// calls `openGpu`; its renderer then lives as long as the session, and is the session's pose source.
void addScriptGpuCommands(Session& session, std::function<std::unique_ptr<Gpu>()> openGpu);

} // namespace coif
