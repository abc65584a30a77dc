#include "core/groom/grown/grown_scene.h"

#include "core/groom/grown/deformation.h"

namespace coif {

Bounds PlacedMesh::bounds() const {
    return (deformation ? deformation->bounds : mesh->bounds).transformed(toWorld);
}

Bounds GrownScene::bounds() const {
    Bounds box;
    for (const PlacedMesh& placed : meshes) {
        if (placed.component.visible)
            box.add(placed.bounds());
    }
    for (const GrownGroom& groom : grooms) {
        if (groom.fields.visible)
            box.add(groom.bounds().transformed(groom.toWorld));
    }
    return box;
}

} // namespace coif
