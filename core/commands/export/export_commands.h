#pragma once

#include "core/commands/command.h"
#include "core/io/strands/export.h"

namespace coif {

/// Returns a stream of simulated frames, without disturbing the session's own simulation. The first frame is
/// the present pose, or the hair at rest at the timeline's `start`.
using Simulator =
    std::function<std::function<ScenePose()>(Call& call, std::optional<double> start, double fps)>;

/// Without a simulator, the command refuses to write an animation.
Command groomExportCommand(Simulator simulator);

/// Reads the arguments of groom_export for a strand file. Throws an Error for an argument that only applies
/// to meshes.
ExportRequest strandRequest(const JsonValue& arguments, const QString& path);

Json exportReply(const QString& path, const ExportReport& report);

} // namespace coif
