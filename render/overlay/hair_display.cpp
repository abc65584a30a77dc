#include "render/overlay/hair_display.h"

#include "core/groom/shape.h"

#include <cmath>

namespace coif {
namespace {

/// A head of hair is many fibres deep and must lose far more of its coverage than a brow, which would vanish.
float dimmedCoverage(const GrownGroom& groom) {
    constexpr float sparse = 0.6f;
    constexpr float dense = 0.04f;
    return glm::mix(sparse, dense, std::pow(skinCover(groom).value_or(1), 8.0f));
}

} // namespace

std::shared_ptr<const GrownScene> withHair(std::shared_ptr<const GrownScene> scene, HairDisplay display) {
    if (display == HairDisplay::Shown)
        return scene;
    auto changed = std::make_shared<GrownScene>(*scene);
    for (GrownGroom& groom : changed->grooms) {
        if (display == HairDisplay::Hidden)
            groom.fields.visible = false;
        else
            groom.fields.density *= dimmedCoverage(groom);
    }
    return changed;
}

} // namespace coif
