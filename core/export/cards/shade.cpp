#include "core/export/cards/shade.h"

#include "core/export/cards/canvas.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/evaluate/hair_volume.h"

namespace coif {

HairShade shadeOf(std::span<const Hair> grooms, bool standsUp) {
    std::vector<HairVolume::Fibres> fibres;
    for (const Hair& hair : grooms)
        fibres.push_back({hair.strands.strands(), hair.density * hair.standsFor});
    const auto volume = std::make_shared<const HairVolume>(fibres, 400'000);
    constexpr float darkest = 0.25f;
    // Hair is seen as much as it is open.
    vec2 sums(1e-9f);
    for (const Hair& hair : grooms) {
        for (const uint32_t point : evenIndices(hair.colors.size(), 20'000)) {
            const float openness = volume->opennessAt(hair.strands.strands().points[point]);
            sums += openness * openness * vec2(glm::mix(darkest, 1.0f, openness), 1);
        }
    }
    const auto& widthsMm = grooms[0].strands.strands().widthsMm;
    const float width = 1e-3f * quantile({widthsMm.begin(), widthsMm.end()}, 0.5f);
    return [volume, standsUp, width, mean = sums.x / sums.y](vec3 position, vec3 color) {
        const float light = std::min(glm::mix(darkest, 1.0f, volume->opennessAt(position)) / mean, 1.05f);
        // Tufts that were much lighter than the cap between them would look like scales.
        if (standsUp)
            return 1.3f * std::pow(light, 0.15f * contrastOf(color));
        // Less light comes back out from between fibres that are pressed together, as in a braid.
        const float looseness = glm::mix(0.25f, 1.0f, std::exp(-6 * width * volume->extinctionAt(position)));
        return looseness * std::pow(light, 0.6f * contrastOf(color));
    };
}

} // namespace coif
