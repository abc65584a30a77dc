#include "core/brushes/keep_combing.h"

#include "core/base/parallel.h"
#include "core/brushes/layer_writer.h"

#include <algorithm>

namespace coif {
namespace {

bool reshapes(const SculptLayer& layer) {
    return layer.isActive() && !layer.edits.isEmpty();
}

/// The sum of the directions of one step of the guides around a root, the nearest counting the most.
vec3 directionAround(const GroomGeometry& geometry, vec3 root, float radius, std::size_t step) {
    vec3 sum(0);
    for (std::size_t i = 0; i < geometry.guides->count(); ++i) {
        const std::span<const CurvePoint> guide = geometry.guides->guide(i);
        if (const float distance = glm::distance(root, vec3(guide[0].position)); distance < radius)
            sum += normalizeOr(vec3(guide[step + 1].position - guide[step].position), vec3(0)) *
                   (radius - distance);
    }
    return sum;
}

} // namespace

bool isCombed(const PaintAndSculpt& paintAndSculpt) {
    return std::ranges::any_of(paintAndSculpt.layers, reshapes);
}

void keepCombing(const GroomGeometry& before, const GroomGeometry& after, std::span<const Parting> lines,
                 PartingChange change, PaintAndSculpt& paintAndSculpt) {
    if (!after.mask || before.guides->ids != after.guides->ids)
        return;
    const Partings partings(lines, *after.surface, nullptr);
    const float reach = after.generated->style->flow->partingReach;
    std::size_t top = paintAndSculpt.layers.size() - 1;
    while (!reshapes(paintAndSculpt.layers[top]))
        --top;
    const bool divided = paintAndSculpt.layers[top].divides;
    LayerWriter writer(after, paintAndSculpt, top);
    parallelFor(after.guides->count(), [&](std::size_t i) {
        const GuideCurve old(*before.guides, i), regrown(*after.guides, i);
        Partings::Bearing bearing{.distance = std::numeric_limits<float>::max()};
        for (std::size_t line = 0; line < partings.count(); ++line) {
            if (const Partings::Bearing each = partings.bearing(line, old.points[0]);
                each.distance < bearing.distance)
                bearing = each;
        }
        const bool isByHand = std::ranges::any_of(before.sculpted->layers(),
                                                  [&](const LinkedLayer& layer) { return layer.changes(i); });
        // Hair that was never combed falls as the parting has it, as far out as a parting reaches.
        const float nearness = (1 - before.guides->frozen[i]) *
                               (1 - (isByHand ? glm::smoothstep(0.08f, 0.35f, bearing.distance / reach)
                                              : glm::smoothstep(0.5f, 1.0f, bearing.distance / reach)));
        if (after.guides->isTied(i) || (!isByHand && (nearness >= 1 || old.points == regrown.points)))
            return;
        GuideCurve kept = old;
        for (std::size_t k = 0; k < old.steps() && nearness > 0; ++k) {
            const vec3 direction = old.direction(k);
            vec3 wanted = regrown.direction(k);
            if (isByHand && change == PartingChange::Removed)
                wanted = normalizeOr(directionAround(before, old.points[0], 0.45f * reach, k), direction);
            else if (isByHand)
                wanted = direction + bearing.away * std::max(0.7f - glm::dot(direction, bearing.away), 0.0f) *
                                         (1 - glm::smoothstep(0.3f, 0.8f, old.metresAt(k) / reach));
            kept.points[k + 1] =
                kept.points[k] + glm::distance(old.points[k], old.points[k + 1]) *
                                     normalizeOr(glm::mix(direction, wanted, nearness), direction);
        }
        if (kept.points != regrown.points)
            writer.setShape(i, kept);
    });
    writer.store();
    // The hair far from the line must stay exactly as it was, also in an old project.
    paintAndSculpt.layers[top].divides = divided;
}

} // namespace coif
