#pragma once

#include "core/groom/grown/grown_scene.h"

namespace coif {

/// Adds the bands of the grooms' ties to a posed scene, as meshes that belong to no entity. A band moves with
/// the skin under it, and shows only while its groom and that skin do.
void addBandMeshes(GrownScene& moment);

} // namespace coif
