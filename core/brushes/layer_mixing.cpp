#include "core/brushes/layer_mixing.h"

#include "core/groom/sculpt/guide_edit.h"

#include <algorithm>

namespace coif {
namespace {

Shared<std::vector<StrandTrim>> mergedTrims(const SculptLayer& lower, const SculptLayer& upper) {
    std::vector<StrandTrim> trims;
    std::ranges::set_union(*lower.trims, *upper.trims, std::back_inserter(trims), {}, &StrandTrim::strand,
                           &StrandTrim::strand);
    for (StrandTrim& trim : trims) {
        const float factor = glm::mix(1.0f, trimOf(lower, trim.strand), lower.weight) *
                             glm::mix(1.0f, trimOf(upper, trim.strand), upper.weight);
        trim.factor = std::uint16_t(glm::clamp(factor * StrandTrim::one + 0.5f, 1.0f, 65535.0f));
    }
    return Shared(std::move(trims));
}

} // namespace

SculptLayer mergedDown(const GroomGeometry& geometry, std::size_t index) {
    const SculptedGuides& sculpted = *geometry.sculpted;
    const LinkedLayer& lower = sculpted.layers()[index - 1];
    const LinkedLayer& upper = sculpted.layers()[index];
    SculptLayer merged = anchoredAtGuides({}, *geometry.generated);
    merged.name = lower.layer.name;
    merged.divides = lower.layer.divides || upper.layer.divides;
    merged.trims = mergedTrims(lower.layer, upper.layer);

    // A layer deletes guides before it adds any, so one that the upper layer deletes must not be added again.
    const GuideStyle& style = *geometry.generated->style;
    std::vector<SkinPoint> added = *lower.layer.addedGuides, deleted = *lower.layer.deletedGuides;
    for (const SkinPoint& point : *upper.layer.deletedGuides) {
        const Root root{.position = style.stretch * point.position};
        if (std::erase_if(added, [&](const SkinPoint& other) { return isSameGuide(style, other, root); }) ==
            0)
            deleted.push_back(point);
    }
    added.insert(added.end(), upper.layer.addedGuides->begin(), upper.layer.addedGuides->end());
    merged.addedGuides = Shared(std::move(added));
    merged.deletedGuides = Shared(std::move(deleted));

    std::vector<SparseArray<GuideEdit>::Change> edits;
    for (uint32_t i = 0; i < geometry.guides->count(); ++i) {
        if (!lower.changes(i) && !upper.changes(i))
            continue;
        const GuideCurve below = sculpted.withLayers(i, index - 1),
                         wanted = sculpted.withLayers(i, index + 1);
        GuideEdit edit{.lengthScale =
                           glm::clamp(wanted.length / below.length, GuideEdit::shortest, GuideEdit::longest)};
        edit.turns = turnsBetween(sculpted, below.rescaled(edit.lengthScale), 1,
                                  [&](std::size_t k) { return wanted.direction(k); });
        edits.push_back({i, std::make_shared<const GuideEdit>(std::move(edit))});
    }
    merged.edits = merged.edits.with(std::move(edits));
    return merged;
}

} // namespace coif
