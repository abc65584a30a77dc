#pragma once

#include "core/commands/session.h"
#include "core/io/disk/input_files.h"

namespace coif {

/// Every file that the session's project reads, and the project file itself, so that saving to a path that
/// the user named cannot overwrite one. To find their side files, it reads the meshes and USD files that have
/// not been read yet.
InputFiles projectInputs(Session& session, const Progress& progress);

} // namespace coif
