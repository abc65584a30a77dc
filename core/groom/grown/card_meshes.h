#pragma once

#include "core/groom/grown/grown_scene.h"

namespace coif {

/// A groom's cards, cap or helmet, to be drawn in a scene. Each vertex moves with a guide.
struct CardMesh {
    /// Between a point of the groom's guides and the next.
    struct GuidePlace {
        uint32_t point = 0;
        float fraction = 0;
    };

    GroomId groom{};
    std::shared_ptr<const GroomGeometry> geometry; ///< What it was made from. On any other it stays at rest.
    std::shared_ptr<const Mesh> mesh;              ///< In the groom's space.
    std::vector<GuidePlace> places;                ///< One a vertex.
    bool isBlended = false;                        ///< Its alpha is an opacity, and is not tested.
    /// Its triangles share no vertex, and their corners' colours are red, green and blue.
    bool isWireframe = false;
};

/// Turns the cards of a posed scene into meshes that belong to no entity. If they stand aside, they get a
/// copy of the scene's meshes.
void addCardMeshes(GrownScene& moment);

} // namespace coif
