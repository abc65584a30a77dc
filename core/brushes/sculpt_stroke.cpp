#include "core/brushes/sculpt_stroke.h"

#include "core/base/parallel.h"
#include "core/brushes/guide_groomer.h"
#include "core/groom/grown/shape.h"
#include "core/groom/sculpt/guide_edit.h"

namespace coif {

namespace {

using EditChange = SparseArray<GuideEdit>::Change;

/// A quick, conservative test of whether any dab can reach the guide. Most guides are far from the stroke.
bool mayReach(std::span<const Dab> dabs, float radius, std::span<const CurvePoint> guide, float length) {
    const float step = length / float(guide.size() - 1);
    return std::ranges::any_of(dabs, [&](const Dab& dab) {
        // With a cone brush, a segment nearer to the eye appears longer, so allow twice its length.
        const float stride = dab.eye ? 2 * step : 1.01f * step;
        for (std::size_t k = 0; k < guide.size();) {
            const float gap = dab.distanceTo(vec3(guide[k].position)) - radius;
            if (!(gap >= stride))
                return true;
            k += std::size_t(std::min(gap / stride, 64.0f));
        }
        return false;
    });
}

} // namespace

std::size_t brushGuides(const GrownGroom& groom, const GuideBrush& brush, const Stroke& stroke,
                        PaintAndSculpt& paintAndSculpt, std::size_t index, const Progress& progress) {
    const GroomGeometry& geometry = *groom.geometry;
    const SculptedGuides& sculpted = *geometry.sculpted;
    const std::vector<Dab> dabs = dabsOf(stroke, brush);
    const bool freezes = !brush.usesLayer();
    SculptLayer& layer = freezes ? paintAndSculpt.frozen : paintAndSculpt.layers[index];
    if (const auto* effect = std::get_if<AddsOrDeletesGuides>(&brush.row.effect))
        return effect->edit(geometry, stroke, dabs, layer);

    const float coveredShare = strandShape(groom).reach;
    const std::size_t together = stroke.mirror ? 2 : 1;
    std::vector<std::optional<EditChange>> reached(geometry.guides->count());
    parallelFor(reached.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        if (!mayReach(dabs, stroke.radius, geometry.guides->guide(i), geometry.guides->lengthOf(i)))
            return;
        GuideGroomer groomer(geometry, brush, stroke, coveredShare, i);
        bool isReached = false;
        for (std::size_t d = 0; d < dabs.size(); d += together)
            isReached |= groomer.apply(std::span(dabs).subspan(d, together));
        if (isReached && freezes && geometry.guides->frozen[i] != (brush.inverts ? 0 : 1))
            reached[i] = {uint32_t(i), brush.inverts
                                           ? nullptr
                                           : std::make_shared<const GuideEdit>(GuideEdit{.frozen = 1})};
        else if (isReached && groomer.curve().points != GuideCurve(*geometry.guides, i).points)
            reached[i] = {uint32_t(i), std::make_shared<const GuideEdit>(
                                           editFor(sculpted, index, layer.weight, i, groomer.curve()))};
    });

    std::vector<EditChange> changes;
    for (std::optional<EditChange>& change : reached) {
        if (change)
            changes.push_back(*std::move(change));
    }
    const std::size_t count = changes.size();
    if (count > 0) {
        const LinkedLayer linked = freezes                            ? sculpted.frozen()
                                   : index < sculpted.layers().size() ? sculpted.layers()[index]
                                                                      : LinkedLayer{layer};
        layer = anchoredAtGuides(linked, *geometry.generated);
        layer.edits = layer.edits.with(std::move(changes));
    }
    return count;
}

} // namespace coif
