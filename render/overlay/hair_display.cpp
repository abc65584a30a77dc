#include "render/overlay/hair_display.h"

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// The factor on a dimmed groom's coverage. A head of hair is many fibres deep and must lose far more than a
/// brow, which would vanish at the same factor.
float dimmedCoverage(const GrownGroom& groom) {
    constexpr float sparse = 0.6f;
    constexpr float dense = 0.04f;
    return glm::mix(sparse, dense, std::pow(skinCover(groom).value_or(1), 8.0f));
}

} // namespace

void showHairAs(GrownScene& scene, HairDisplay display) {
    if (display == HairDisplay::Shown)
        return;
    for (GrownGroom& groom : scene.grooms) {
        if (display == HairDisplay::Hidden) {
            groom.fields.visible = false;
        } else {
            groom.fields.density = drawnWidthScale(groom) * dimmedCoverage(groom);
            groom.fields.setByHand.insert("density");
        }
    }
    // Remove the field's animation keys, which would override the value just set.
    for (Entity& entity : scene.document.entities) {
        for (Groom& groom : entity.grooms)
            removeKeys(groom.tracks, display == HairDisplay::Hidden ? "visible" : "density", std::nullopt);
    }
}

void hideStrandsOf(GrownGroom& groom, const GuideIds& guides) {
    if (guides->empty())
        return;
    const std::vector<GuideState> states = guideStates(*groom.geometry, {.hidden = guides});
    auto binding = std::make_shared<Binding>(*groom.geometry->binding);
    std::vector<bool> isHidden(binding->slotCount);
    for (std::size_t chunk = 0; chunk < binding->strands.chunkCount(); ++chunk) {
        uint32_t slot = binding->chunkSlots[chunk];
        for (const StrandRecord& record : binding->strands.chunk(chunk))
            isHidden[slot++] = states[leadGuide(record)] == GuideState::Hidden;
    }
    std::erase_if(binding->drawOrder, [&](uint32_t slot) { return isHidden[slot]; });
    auto geometry = std::make_shared<GroomGeometry>(*groom.geometry);
    geometry->binding = std::move(binding);
    groom.geometry = std::move(geometry);
}

void showOnly(GrownScene& scene, GroomId solo) {
    for (GrownGroom& groom : scene.grooms)
        groom.fields.visible = groom.fields.visible && groom.id == solo;
    for (Entity& entity : scene.document.entities) {
        for (Groom& groom : entity.grooms) {
            if (groom.id != solo)
                removeKeys(groom.tracks, "visible", std::nullopt);
        }
    }
}

bool leavesRestPose(const Document& document) {
    return std::ranges::any_of(document.entities, [](const Entity& entity) {
        return !entity.tracks.empty() || !std::holds_alternative<std::monostate>(entity.clip);
    });
}

void keepInRestPose(Document& document) {
    for (Entity& entity : document.entities) {
        entity.tracks.clear();
        entity.clip = {};
    }
}

} // namespace coif
