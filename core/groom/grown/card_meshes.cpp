#include "core/groom/grown/card_meshes.h"

#include "core/groom/grown/deformation.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace coif {

void addCardMeshes(GrownScene& moment) {
    // These count down from the top, so they never collide with a document's.
    auto freeId = std::numeric_limits<uint32_t>::max();
    const mat4 aside = glm::translate(mat4(1), vec3(moment.cardsAside, 0, 0));
    for (std::size_t i = 0, count = moment.cardsAside > 0 ? moment.meshes.size() : 0; i < count; ++i) {
        PlacedMesh copy = moment.meshes[i];
        copy.entity = EntityId(freeId--);
        copy.toWorld = aside * copy.toWorld;
        moment.meshes.push_back(std::move(copy));
    }
    for (const std::shared_ptr<const CardMesh>& cards : std::exchange(moment.cards, {})) {
        const auto groom = std::ranges::find(moment.grooms, cards->groom, &GrownGroom::id);
        if (groom == moment.grooms.end())
            continue;
        PlacedMesh& placed =
            moment.meshes.emplace_back(PlacedMesh{.entity = EntityId(freeId--),
                                                  .mesh = cards->mesh,
                                                  .toWorld = aside * groom->toWorld,
                                                  .component = {.castShadows = !cards->isBlended},
                                                  .cards = cards});
        if (groom->deformation)
            placed.deformation = std::make_shared<const Deformation>(
                Deformation{.mesh = cards->mesh, .bounds = groom->bounds()});
    }
    moment.cardsAside = 0;
}

} // namespace coif
