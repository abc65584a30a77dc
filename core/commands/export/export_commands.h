#pragma once

#include "core/commands/command.h"
#include "core/io/strands/export.h"

namespace coif {

/// Gives the frames of a simulation in turn, and leaves the session's own as it is. The first frame is the
/// present pose, or the hair at rest at the timeline's `start`.
using Simulator =
    std::function<std::function<ScenePose()>(Call& call, std::optional<double> start, double fps)>;

/// With no simulator, it refuses to write an animation.
Command groomExportCommand(Simulator simulator);

/// What the arguments of groom_export ask of a file of strands. Throws an Error for one that is about meshes.
ExportRequest strandRequest(const JsonValue& arguments, const QString& path);

Json exportReply(const QString& path, const ExportReport& report);

} // namespace coif
