#pragma once

namespace coif {

class Gpu;
class Session;

/// Adds the commands that draw, as the editor needs them: each runs on the calling thread, on a device of its
/// own, in the session's present pose.
void addEditorGpuCommands(Session& session, const Gpu& gpu);

} // namespace coif
