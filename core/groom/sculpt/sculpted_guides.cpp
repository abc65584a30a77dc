#include "core/groom/sculpt/sculpted_guides.h"

#include "core/base/parallel.h"

namespace coif {

namespace {

/// The distance grid is too coarse to keep a guide out of the skin if the guide is shorter than this many of
/// its cells.
constexpr float shortGuideCells = 4;

/// Whether a point after the root lies under the mesh's own triangles, by more than a rounding error.
bool runsUnderSkin(const GuideCurve& curve, const Surface& surface) {
    for (std::size_t k = 1; k < curve.count; ++k) {
        const std::optional<TrianglePoint> skin = surface.tree().closest(curve.points[k]);
        if (skin && glm::dot(curve.points[k] - skin->position,
                             surface.normalAt(skin->triangle, skin->barycentric)) < -1e-4f * curve.length)
            return true;
    }
    return false;
}

/// Raises a guide to a slight slope above the mesh's own triangles. Combing that lay flat on one brow would
/// otherwise run under the skin of a brow that curves less.
void liftOutOfSkin(GuideCurve& curve, const Surface& surface) {
    constexpr float slope = 0.08f;
    const GuideCurve old = curve;
    for (std::size_t k = 1; k < curve.count; ++k) {
        const vec3 edge = old.points[k] - old.points[k - 1];
        vec3 point = curve.points[k - 1] + edge;
        if (const std::optional<TrianglePoint> skin = surface.tree().closest(point)) {
            const vec3 normal = surface.normalAt(skin->triangle, skin->barycentric);
            point +=
                normal * std::max(slope * curve.metresAt(k) - glm::dot(point - skin->position, normal), 0.0f);
        }
        curve.points[k] =
            curve.points[k - 1] + glm::length(edge) * normalizeOr(point - curve.points[k - 1], vec3(0));
    }
}

/// Gives a reshaped guide the frames that it had before, each turned only as far as the guide has there. The
/// guides of one braid then still agree on its flat side. The guide is now `scale` times as long.
void keepTwist(std::span<CurvePoint> guide, std::span<const CurvePoint> before, float scale) {
    constexpr vec3 forward(0, 0, 1);
    for (std::size_t k = 0; k < guide.size(); ++k) {
        const vec4 old =
            before[std::min(std::size_t(std::lround(float(k) * scale)), before.size() - 1)].frame;
        guide[k].frame =
            glsl::transported(old, glsl::rotated(old, forward), glsl::rotated(guide[k].frame, forward));
    }
}

/// The least height of a sculpted guide above the skin, as a share of its length.
constexpr float minSkinClearance = 0.004f;

AnchorLink linkOf(const Root& root, const NearestPoints& anchors, const GuideStyle& style) {
    std::array<uint32_t, 8> buffer{};
    const std::span<uint32_t> found = anchors.nearest(root.position, buffer);
    const float nearest = glm::distance(root.position, anchors.point(found[0]));
    if (nearest < 1e-3f * style.spacing)
        return {uvec3(found[0]), vec3(1, 0, 0)};

    // A guide far from all of the layer's anchors, such as one in a beard that was painted on later, is left
    // alone.
    std::array<uint32_t, 4> around{};
    const vec3 first = anchors.point(found[0]);
    const float spacing =
        std::max(glm::distance(first, anchors.point(anchors.nearest(first, around).back())), style.spacing);
    const float share = 1 - glm::smoothstep(2 * spacing, 4 * spacing, nearest);

    AnchorLink link{uvec3(found[0])};
    vec4 closeness(0);
    int taken = 0;
    for (const uint32_t anchor : found) {
        if (taken == 4 ||
            (style.flow && style.flow->partings->separate(root.position, anchors.point(anchor), root.normal)))
            continue;
        closeness[taken] = 1 / glm::distance(root.position, anchors.point(anchor));
        if (taken < 3)
            link.anchors[taken] = anchor;
        ++taken;
    }
    if (taken > 0) {
        link.weights = glm::max(vec3(closeness) - closeness.w, 0.0f) + vec3(1e-6f * closeness.x, 0, 0);
        link.weights *= share / (link.weights.x + link.weights.y + link.weights.z);
    }
    return link;
}

bool hasEdit(const LinkedLayer& linked, std::size_t guide) {
    if (!linked.links)
        return false;
    const AnchorLink& link = (*linked.links)[guide];
    for (int k = 0; k < 3; ++k) {
        if (link.weights[k] > 0 && linked.layer.edits.find(link.anchors[k]))
            return true;
    }
    return false;
}

} // namespace

bool LinkedLayer::changes(std::size_t guide) const {
    return layer.isActive() && hasEdit(*this, guide);
}

GuideEdit LinkedLayer::editOf(std::size_t guide, std::size_t steps) const {
    GuideEdit blend;
    for (int k = 0; k < 3 && links; ++k) {
        const float weight = (*links)[guide].weights[k];
        const GuideEdit* edit = weight > 0 ? layer.edits.find((*links)[guide].anchors[k]) : nullptr;
        if (!edit)
            continue;
        if (weight == 1) {
            blend = *edit;
            break;
        }
        blend.lengthScale += weight * (edit->lengthScale - 1);
        blend.frozen = std::min(blend.frozen + weight * edit->frozen, 1.0f);
        if (!edit->turns.empty())
            blend.turns.resize(steps, vec3(0));
        for (std::size_t step = 0; step < blend.turns.size(); ++step)
            blend.turns[step] += weight * turnAt(edit->turns, step, steps);
    }
    blend.lengthScale = glm::clamp(blend.lengthScale, GuideEdit::shortest, GuideEdit::longest);
    return blend;
}

SculptedGuides::SculptedGuides(std::shared_ptr<const GeneratedGuides> generated,
                               const PaintAndSculpt& paintAndSculpt, const SculptedGuides* earlier,
                               const Progress& progress)
    : m_generated(std::move(generated)), m_mirroring(1), m_guides(m_generated, &m_generated->guides) {
    const GuideStyle& style = *m_generated->style;
    const mat3 axes = style.surface ? style.surface->directionAxes() : style.stretch;
    for (int axis = 0; axis < 3; ++axis)
        m_mirroring[axis] = axes[axis][axis] < 0 ? -1 : 1;
    if (earlier && earlier->m_generated != m_generated)
        earlier = nullptr;
    for (const SculptLayer& layer : paintAndSculpt.layers)
        m_layers.push_back(linked(layer, earlier));
    m_layers.push_back(linked(paintAndSculpt.frozen, earlier));
    if (std::ranges::none_of(m_layers, [](const LinkedLayer& each) {
            return each.layer.isActive() && !each.layer.edits.isEmpty();
        }))
        return;

    const std::vector<bool> changed = changedGuides(earlier);
    std::vector<uint32_t> stale;
    for (uint32_t i = 0; i < changed.size(); ++i) {
        if (changed[i])
            stale.push_back(i);
    }
    if (earlier && stale.empty()) {
        m_guides = earlier->m_guides;
        return;
    }
    auto guides = std::make_shared<Guides>(earlier ? *earlier->m_guides : m_generated->guides);
    parallelFor(stale.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        reshape(*guides, stale[i]);
    });
    m_guides = std::move(guides);
}

LinkedLayer SculptedGuides::linked(const SculptLayer& layer, const SculptedGuides* earlier) const {
    if (layer.anchors->empty())
        return {layer};
    for (const LinkedLayer& old : earlier ? std::span(earlier->m_layers) : std::span<const LinkedLayer>()) {
        if (old.layer.anchors.serial() == layer.anchors.serial())
            return {layer, old.links, old.isExact};
    }
    const GuideStyle& style = *m_generated->style;
    std::vector<vec3> positions;
    for (const SkinPoint& anchor : *layer.anchors)
        positions.push_back(style.stretch * anchor.position);
    const NearestPoints search(std::move(positions));
    std::vector<AnchorLink> links(m_generated->roots.size());
    parallelFor(links.size(), [&](std::size_t i) {
        const Root& root = m_generated->roots[i];
        const bool isInPlace =
            i < layer.anchors->size() &&
            glm::distance(root.position, search.point(uint32_t(i))) < 1e-3f * style.spacing;
        links[i] = isInPlace ? AnchorLink{uvec3(i), vec3(1, 0, 0)} : linkOf(root, search, style);
    });
    bool isExact = links.size() == layer.anchors->size();
    for (std::size_t i = 0; i < links.size(); ++i)
        isExact &= links[i].anchors.x == i && links[i].weights.x == 1;
    return {layer, std::make_shared<const std::vector<AnchorLink>>(std::move(links)), isExact};
}

std::vector<bool> SculptedGuides::changedGuides(const SculptedGuides* earlier) const {
    const bool isComparable = earlier && earlier->m_layers.size() == m_layers.size();
    std::vector<bool> changed(m_generated->roots.size(), !isComparable);
    for (std::size_t l = 0; l < m_layers.size() && isComparable; ++l) {
        const LinkedLayer& now = m_layers[l];
        const LinkedLayer& old = earlier->m_layers[l];
        if (now.isExact && old.isExact && now.layer.weight == old.layer.weight &&
            now.layer.visible == old.layer.visible && now.layer.divides == old.layer.divides) {
            for (const uint32_t anchor : now.layer.edits.differences(old.layer.edits)) {
                if (anchor < changed.size())
                    changed[anchor] = true;
            }
        } else if (now.links != old.links || now.layer.edits.serial() != old.layer.edits.serial() ||
                   now.layer.weight != old.layer.weight || now.layer.visible != old.layer.visible ||
                   now.layer.divides != old.layer.divides) {
            for (std::size_t i = 0; i < changed.size(); ++i)
                changed[i] = changed[i] || hasEdit(now, i) || hasEdit(old, i);
        }
    }
    return changed;
}

GuideCurve SculptedGuides::withLayers(std::size_t guide, std::size_t layerCount) const {
    GuideCurve curve(m_generated->guides, guide);
    for (const LinkedLayer& each : layers().first(layerCount)) {
        if (!each.changes(guide))
            continue;
        GuideEdit edit = each.editOf(guide, curve.steps());
        for (vec3& turn : edit.turns)
            turn = mirrored(turn);
        curve = curve.rescaled(glm::mix(1.0f, edit.lengthScale, each.layer.weight));
        curve.turn(edit.turns, each.layer.weight);
    }
    return curve;
}

void SculptedGuides::reshape(Guides& guides, std::size_t guide) const {
    const Guides& unsculpted = m_generated->guides;
    guides.copyShape(guide, unsculpted, guide);
    guides.frozen[guide] = frozen().editOf(guide, 1).frozen;
    if (std::ranges::none_of(layers(), [&](const LinkedLayer& each) { return each.changes(guide); }))
        return;

    glsl::ObstacleKernel obstacles = m_generated->style->obstacles->kernel();
    GuideCurve curve = withLayers(guide, layers().size());
    const GuideCurve original(unsculpted, guide);
    const float scale = curve.length / original.length;
    // A guide that already lay inside the skin, as imported ones may, can stay as deep. The part by which
    // sculpting lengthened it must keep clear.
    GuideCurve::Scalars clearances =
        original.rescaled(scale).clearances(minSkinClearance * curve.length, 0.1f, obstacles);
    for (std::size_t k = 1; k < curve.count; ++k) {
        if (float(k) * scale > 1.001f * float(curve.steps()))
            clearances[k] =
                std::max(clearances[k], std::min(minSkinClearance * curve.length, 0.1f * curve.metresAt(k)));
    }
    curve.follow(GuideCurve::Vectors(curve.points), clearances, obstacles);
    if (const auto& surface = m_generated->style->surface;
        surface && curve.length * obstacles.obstacles.cellsPerMetre < shortGuideCells &&
        runsUnderSkin(curve, *surface))
        liftOutOfSkin(curve, *surface);

    const std::span<CurvePoint> points = guides.guide(guide);
    for (std::size_t k = 0; k < curve.count; ++k)
        points[k].position = vec4(curve.points[k], curve.spreads[k]);
    if (unsculpted.pinnedPoints[guide] == 1 && !unsculpted.isTied(guide))
        points.back().position.w = glsl::sculptedTipMarker;
    guides.finishShape(guide, curve.length,
                       glsl::transported(points[0].frame, original.direction(0), curve.direction(0)));
    if (unsculpted.kinds[guide] == GuideKind::Woven)
        keepTwist(points, unsculpted.guide(guide), scale);
    if (!unsculpted.isTied(guide) && std::ranges::any_of(layers(), [&](const LinkedLayer& each) {
            return each.layer.divides && each.changes(guide);
        }))
        guides.kinds[guide] = GuideKind::Sculpted;
    const float pinned = float(unsculpted.pinnedPoints[guide] - 1) / scale;
    guides.pinnedPoints[guide] = 1 + uint32_t(std::min(std::round(pinned), float(curve.steps())));
}

SculptLayer anchoredAtGuides(const LinkedLayer& linked, const GeneratedGuides& generated) {
    if (linked.isExact)
        return linked.layer;

    std::vector<SkinPoint> anchors;
    std::vector<SparseArray<GuideEdit>::Change> edits;
    for (uint32_t i = 0; i < generated.roots.size(); ++i) {
        anchors.push_back(skinPointOf(*generated.style, generated.roots[i]));
        if (hasEdit(linked, i))
            edits.push_back({i, std::make_shared<const GuideEdit>(
                                    linked.editOf(i, generated.guides.pointsPerGuide - 1))});
    }
    SculptLayer layer = linked.layer;
    layer.anchors = Shared(std::move(anchors));
    layer.edits = SparseArray<GuideEdit>().with(std::move(edits));
    return layer;
}

} // namespace coif
