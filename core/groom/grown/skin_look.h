#pragma once

#include "core/groom/grown/grown_scene.h"

namespace coif {

/// How a part of a mesh is drawn.
struct PartLook {
    Color color; ///< With a texture, a tint on it.
    bool isTextured = false;
    bool isWet = false;
};

PartLook lookOf(const PlacedMesh& placed, const MeshPart& part);

/// Gives each mesh that a groom covers the colour of that groom, for the skin that has none of its own.
void colorSkinUnderFur(GrownScene& scene);

} // namespace coif
