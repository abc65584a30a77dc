#include "core/brushes/sculpt_stroke.h"

#include "core/base/parallel.h"
#include "core/brushes/grab.h"
#include "core/brushes/guide_groomer.h"
#include "core/groom/grown/shape.h"

namespace coif {

namespace {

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
    const bool freezes = !brush.usesLayer();
    LayerWriter writer(geometry, paintAndSculpt, freezes ? std::nullopt : std::optional(index));
    if (brush.row.holdsGuides()) {
        dragGuides(groom, brush, stroke, writer);
        return writer.store();
    }
    const std::vector<Dab> dabs = dabsOf(stroke, brush);
    if (const auto* effect = std::get_if<AddsOrDeletesGuides>(&brush.row.effect))
        return effect->edit(geometry, stroke, dabs, brush.filter, paintAndSculpt.layers[index]);

    const float coveredShare = strandShape(groom).reach;
    const std::size_t together = stroke.mirror ? 2 : 1;
    parallelFor(geometry.guides->count(), [&](std::size_t i) {
        progress.throwIfCancelled();
        if (!allows(brush.filter, i) ||
            !mayReach(dabs, stroke.radius, geometry.guides->guide(i), geometry.guides->lengthOf(i)))
            return;
        GuideGroomer groomer(geometry, brush, stroke, coveredShare, i);
        bool isReached = false;
        for (std::size_t d = 0; d < dabs.size(); d += together)
            isReached |= groomer.apply(std::span(dabs).subspan(d, together));
        if (isReached && freezes)
            writer.setFrozen(i, !brush.inverts);
        else if (isReached && groomer.curve().points != GuideCurve(*geometry.guides, i).points)
            writer.setShape(i, groomer.curve());
    });
    return writer.store();
}

} // namespace coif
