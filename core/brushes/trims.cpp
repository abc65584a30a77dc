#include "core/brushes/trims.h"

#include "core/groom/evaluate/evaluate.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/roots/root_number.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {

Strands strandsAsGrown(const GrownGroom& groom, const Progress& progress) {
    Strands strands = evaluateAtRest(groom, progress);
    if (groom.toEntity != mat4(1)) {
        const mat4 back = glm::inverse(groom.toEntity);
        for (vec3& point : strands.points)
            point = transformPoint(back, point);
    }
    return strands;
}

void setTrims(SculptLayer& layer, std::vector<StrandTrim> trims) {
    trims.insert(trims.end(), layer.trims->begin(), layer.trims->end());
    std::ranges::stable_sort(trims, {}, &StrandTrim::strand);
    trims.erase(std::ranges::unique(trims, {}, &StrandTrim::strand).begin(), trims.end());
    std::erase_if(trims, [](StrandTrim trim) { return trim.factor == StrandTrim::one; });
    layer.trims = Shared(std::move(trims));
}

void addTrims(SculptLayer& layer, std::span<const Root> roots, std::span<const float> factors) {
    std::vector<StrandTrim> trims;
    for (std::size_t i = 0; i < roots.size(); ++i) {
        if (factors[i] == 1)
            continue;
        const float wanted = glm::mix(1.0f, trimOf(layer, numberOf(roots[i])), layer.weight) * factors[i];
        const float factor = (1 + (wanted - 1) / layer.weight) * StrandTrim::one;
        trims.push_back({numberOf(roots[i]), std::uint16_t(glm::clamp(factor + 0.5f, 1.0f, 65535.0f))});
    }
    setTrims(layer, std::move(trims));
}

} // namespace coif
