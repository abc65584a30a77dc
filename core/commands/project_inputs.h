#pragma once

#include "core/commands/session.h"
#include "core/io/disk/input_files.h"

namespace coif {

/// Every file that the session's project reads, its own included, for whatever saves a file that the user
/// named. To learn their side files, it reads the meshes and USD files that have not been read yet.
InputFiles projectInputs(Session& session, const Progress& progress);

} // namespace coif
