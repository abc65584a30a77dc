#include "core/groom/grown_scene.h"

namespace coif {

Bounds GrownScene::bounds() const {
    Bounds box;
    for (const PlacedMesh& placed : meshes) {
        if (placed.component.visible)
            box.add(placed.mesh->bounds.transformed(placed.toWorld));
    }
    for (const GrownGroom& groom : grooms) {
        if (groom.fields.visible)
            box.add(groom.bounds().transformed(groom.toWorld));
    }
    return box;
}

} // namespace coif
