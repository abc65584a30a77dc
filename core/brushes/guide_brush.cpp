#include "core/brushes/guide_brush.h"

#include "core/base/parallel.h"
#include "core/brushes/guide_groomer.h"
#include "core/groom/grown/shape.h"
#include "core/groom/sculpt/guide_edit.h"

namespace coif {

namespace {

using EditChange = SparseArray<GuideEdit>::Change;

std::size_t addGuides(const GeneratedGuides& generated, const Stroke& stroke, std::span<const Dab> dabs,
                      SculptLayer& layer) {
    const GuideStyle& style = *generated.style;
    std::vector<SkinPoint> added = *layer.addedGuides;
    std::vector<Root> roots = generated.roots;
    for (std::size_t i = 0; i < dabs.size() && !roots.empty() && roots.size() < Guides::mostGuides; ++i) {
        // A click plants one exactly there; a drag, one in each radius.
        const bool isClick = stroke.done == 0 && i == (dabs[i].isTwin ? 1 : 0);
        const Root root = style.rootNear(dabs[i].centre);
        const SkinPoint point = skinPointOf(style, root);
        const auto isNear = [&](const SkinPoint& other) {
            return glm::distance(style.stretch * other.position, root.position) < stroke.radius;
        };
        if (glm::distance(root.position, dabs[i].centre) > stroke.radius ||
            (!isClick && std::ranges::any_of(added, isNear)) ||
            std::ranges::any_of(roots, [&](const Root& other) { return isSameGuide(style, point, other); }))
            continue;
        added.push_back(point);
        roots.push_back(root);
    }
    const std::size_t count = roots.size() - generated.roots.size();
    if (count > 0)
        layer.addedGuides = Shared(std::move(added));
    return count;
}

std::size_t deleteGuides(const GroomGeometry& geometry, const Stroke& stroke, std::span<const Dab> dabs,
                         SculptLayer& layer) {
    const GeneratedGuides& generated = *geometry.generated;
    std::vector<SkinPoint> added = *layer.addedGuides;
    std::vector<SkinPoint> deleted = *layer.deletedGuides;
    std::size_t count = 0;
    for (std::size_t i = 0; i < generated.roots.size() && count + 1 < generated.roots.size(); ++i) {
        const Root& root = generated.roots[i];
        const auto isUnder = [&](const Dab& dab) {
            return dab.distanceTo(root.position) <= stroke.radius &&
                   !dab.isHidden(root.position, geometry.surface.get(), stroke.radius);
        };
        if (geometry.guides->frozen[i] >= 0.5f || std::ranges::none_of(dabs, isUnder))
            continue;
        if (std::erase_if(added, [&](const SkinPoint& point) {
                return isSameGuide(*generated.style, point, root);
            }) == 0)
            deleted.push_back(skinPointOf(*generated.style, root));
        ++count;
    }
    if (count > 0) {
        layer.addedGuides = Shared(std::move(added));
        layer.deletedGuides = Shared(std::move(deleted));
    }
    return count;
}

/// Most guides are nowhere near most strokes.
bool mayReach(std::span<const Dab> dabs, float radius, std::span<const CurvePoint> guide, float length) {
    const float step = length / float(guide.size() - 1);
    return std::ranges::any_of(dabs, [&](const Dab& dab) {
        // In a cone, a step that is nearer to the eye counts for more.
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
    const bool freezes = brush.kind == BrushKind::Freeze;
    SculptLayer& layer = freezes ? paintAndSculpt.frozen : paintAndSculpt.layers[index];
    if (brush.kind == BrushKind::Add)
        return addGuides(*geometry.generated, stroke, dabs, layer);
    if (brush.kind == BrushKind::Delete)
        return deleteGuides(geometry, stroke, dabs, layer);

    const float reach = strandShape(groom).reach;
    const std::size_t together = stroke.mirror ? 2 : 1;
    std::vector<std::optional<EditChange>> reached(geometry.guides->count());
    parallelFor(reached.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        if (!mayReach(dabs, stroke.radius, geometry.guides->guide(i), geometry.guides->lengthOf(i)))
            return;
        GuideGroomer groomer(geometry, brush, stroke, reach, i);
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
