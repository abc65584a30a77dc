#include "core/brushes/layer_writer.h"

#include "core/groom/curves/polyline.h"
#include "core/groom/sculpt/guide_edit.h"

#include <algorithm>

namespace coif {
namespace {

/// Puts each point of `curve` on the path, with every step as long as it was. Returns the metres of the path
/// that this covers, which may be more than it has.
float walkAlong(GuideCurve& curve, std::span<const vec3> path) {
    const GuideCurve old = curve;
    std::size_t edge = 1;
    float covered = 0;
    vec3 from = path[0];
    for (std::size_t k = 1; k < curve.count; ++k) {
        const float step = glm::distance(old.points[k - 1], old.points[k]);
        const vec3 last = curve.points[k - 1];
        for (; edge + 1 < path.size() && glm::distance(path[edge], last) < step; ++edge)
            covered += glm::distance(std::exchange(from, path[edge]), path[edge]);
        // Where this edge leaves the sphere around the last point.
        const vec3 direction = normalizeOr(path[edge] - path[edge - 1], old.direction(k - 1));
        const float ahead = glm::dot(last - from, direction);
        const float along =
            ahead +
            std::sqrt(std::max(ahead * ahead + step * step - glm::dot(last - from, last - from), 0.0f));
        covered += along;
        curve.points[k] = from = from + along * direction;
    }
    return covered;
}

} // namespace

LayerWriter::LayerWriter(const GroomGeometry& geometry, PaintAndSculpt& paintAndSculpt,
                         std::optional<std::size_t> index)
    : m_geometry(geometry), m_index(index),
      m_layer(index ? paintAndSculpt.layers[*index] : paintAndSculpt.frozen),
      m_changes(geometry.guides->count()) {}

void LayerWriter::setShape(std::size_t guide, const GuideCurve& shape) {
    m_changes[guide] = {uint32_t(guide), std::make_shared<const GuideEdit>(editFor(
                                             *m_geometry.sculpted, *m_index, m_layer.weight, guide, shape))};
}

void LayerWriter::setPath(std::size_t guide, std::span<const vec3> path) {
    const float wanted = lengthOfLine(path);
    if (!(wanted > 0))
        return;
    // An edit turns and scales the steps of the guide below it, so the length is found at which those steps
    // end where the path does.
    const SculptedGuides& sculpted = *m_geometry.sculpted;
    const GuideCurve below = sculpted.withLayers(guide, std::min(*m_index, sculpted.layers().size()));
    float scale = wanted / below.length;
    GuideCurve curve = below;
    for (int round = 0; round < 6; ++round) {
        curve = below.rescaled(glm::clamp(scale, GuideEdit::shortest, GuideEdit::longest));
        scale *= wanted / (walkAlong(curve, path) + 1e-20f);
    }
    setShape(guide, curve);
}

void LayerWriter::setFrozen(std::size_t guide, bool isFrozen) {
    if (m_geometry.guides->frozen[guide] != (isFrozen ? 1 : 0))
        m_changes[guide] = {uint32_t(guide),
                            isFrozen ? std::make_shared<const GuideEdit>(GuideEdit{.frozen = 1}) : nullptr};
}

std::size_t LayerWriter::store() {
    std::vector<SparseArray<GuideEdit>::Change> changes;
    for (auto& change : m_changes) {
        if (change)
            changes.push_back(*std::exchange(change, std::nullopt));
    }
    const std::size_t count = changes.size();
    if (count == 0)
        return 0;
    const SculptedGuides& sculpted = *m_geometry.sculpted;
    const SculptLayer anchored =
        anchoredAtGuides(!m_index                              ? sculpted.frozen()
                         : *m_index < sculpted.layers().size() ? sculpted.layers()[*m_index]
                                                               : LinkedLayer(),
                         *m_geometry.generated);
    m_layer.anchors = anchored.anchors;
    m_layer.edits = anchored.edits.with(std::move(changes));
    m_layer.divides = m_index.has_value();
    return count;
}

std::size_t deleteGuides(const GroomGeometry& geometry, std::span<const std::size_t> guides,
                         SculptLayer& layer) {
    const GeneratedGuides& generated = *geometry.generated;
    guides = guides.first(std::min(guides.size(), std::max<std::size_t>(generated.roots.size(), 1) - 1));
    if (guides.empty())
        return 0;
    std::vector<SkinPoint> added = *layer.addedGuides;
    std::vector<SkinPoint> deleted = *layer.deletedGuides;
    for (const std::size_t guide : guides) {
        const Root& root = generated.roots[guide];
        if (std::erase_if(added, [&](const SkinPoint& point) {
                return isSameGuide(*generated.style, point, root);
            }) == 0)
            deleted.push_back(skinPointOf(*generated.style, root));
    }
    layer.addedGuides = Shared(std::move(added));
    layer.deletedGuides = Shared(std::move(deleted));
    return guides.size();
}

} // namespace coif
