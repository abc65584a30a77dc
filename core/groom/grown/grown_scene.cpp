#include "core/groom/grown/grown_scene.h"

#include "core/groom/grown/card_meshes.h"
#include "core/groom/grown/deformation.h"

#include <algorithm>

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
        const auto isOwn = [&](const std::shared_ptr<const CardMesh>& each) {
            return each->groom == groom.id;
        };
        if (groom.fields.visible || std::ranges::any_of(cards, isOwn))
            box.add(groom.bounds().transformed(groom.toWorld));
    }
    if (!box.isEmpty())
        box.max.x += cardsAside;
    return box;
}

} // namespace coif
