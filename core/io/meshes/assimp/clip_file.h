#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh_source.h"
#include "core/model/mesh/rig.h"

namespace coif {

/// Adds the clips of a file that has the same skeleton, going by the joints' names. A lone clip takes the
/// file's name. `metresPerUnit` is the rig's. Throws an Error that says why the file's clips cannot play on
/// it.
void addClipsOfFile(std::optional<Rig>& rig, std::optional<float> metresPerUnit, const QString& path,
                    UpAxis upAxis, const Progress& progress);

} // namespace coif
