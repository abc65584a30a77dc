#pragma once

#include "core/export/hair/hair_mesh.h"
#include "core/export/rig/hair_rig.h"
#include "core/io/json/json.h"

namespace coif {

/// The content of a hair.json. `paths` names the file of each of `levels`, which have a mesh for each of
/// `grooms`.
Json describeRig(const HairRig& rig, std::span<const GrownGroom> grooms,
                 std::span<const std::vector<HairMesh>> levels, const QStringList& paths);

} // namespace coif
