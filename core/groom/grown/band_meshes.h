#pragma once

#include "core/groom/grown/grown_scene.h"

namespace coif {

/// Places one of a posed groom's bands, which moves with the skin under it.
mat4 bandToWorld(const GrownGroom& groom, const Mesh& band);

/// Adds the bands of the grooms' ties to a posed scene, as meshes that belong to no entity. A band shows only
/// while its groom and the skin under it do.
void addBandMeshes(GrownScene& moment);

} // namespace coif
