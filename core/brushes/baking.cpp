#include "core/brushes/baking.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/sculpt/guide_edit.h"

#include <algorithm>

namespace coif {

BakedMotion bakeMotion(const GroomGeometry& geometry, std::span<const GuideMotion> motion) {
    const Guides& guides = *geometry.guides;
    const SculptedGuides& sculpted = *geometry.sculpted;
    std::vector<SparseArray<GuideEdit>::Change> edits(guides.count());
    std::vector<float> moved(guides.count());
    parallelFor(guides.count(), [&](std::size_t i) {
        const GuideCurve groomed(guides, i);
        const std::span<const GuideMotion> own = motion.subspan(i * groomed.count, groomed.count);
        GuideCurve curve = groomed;
        for (std::size_t k = 1; k < curve.count; ++k) {
            const vec3 edge = groomed.points[k] - groomed.points[k - 1];
            const vec3 turned = edge + (1 - guides.frozen[i]) * vec3(own[k].offset - own[k - 1].offset);
            curve.points[k] =
                curve.points[k - 1] + glm::length(edge) * normalizeOr(turned, groomed.direction(k - 1));
            moved[i] = std::max(moved[i], glm::distance(curve.points[k], groomed.points[k]));
        }
        if (moved[i] > 1e-4f * groomed.length)
            edits[i] = {uint32_t(i), std::make_shared<const GuideEdit>(
                                         editFor(sculpted, sculpted.layers().size(), 1, i, curve))};
    });
    std::erase_if(edits, [](const auto& edit) { return !edit.item; });

    BakedMotion baked{anchoredAtGuides({}, *geometry.generated), moved.empty() ? 0 : std::ranges::max(moved)};
    baked.layer.edits = baked.layer.edits.with(std::move(edits));
    baked.layer.divides = true;
    return baked;
}

} // namespace coif
