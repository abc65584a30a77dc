#include "core/base/hash.h"
#include "core/brushes/brush.h"
#include "core/brushes/brushed_guide.h"

#include <QtTranslation>

#include <algorithm>
#include <cmath>
#include <vector>

namespace coif {

namespace {

/// Grow and Shrink change the logarithm of a guide's length by this much for each brush radius that they
/// travel.
constexpr float lengthRate = 0.2f;

/// The scale of a push at point k: the brush's radius, or less near the root, so that short fur under a large
/// brush leans gradually and is not flattened by the first dab.
float pushSize(const BrushedGuide& guide, std::size_t k) {
    return std::min(guide.stroke.radius, 1.5f * guide.curve.metresAt(k));
}

vec3 combPoint(BrushedGuide& guide, const Dab& dab, std::size_t k) {
    return dab.travel * (pushSize(guide, k) / guide.stroke.radius);
}

/// The fraction of the guide between its root and the place where it enters the brush.
float shareBeforeCut(const BrushedGuide& guide, const Dab& dab) {
    // Sample more finely than the guide's segments, so that a straight cut comes out level.
    constexpr std::size_t finer = 16;
    for (std::size_t i = 0; i <= guide.lastCoveredPoint * finer; ++i) {
        const std::size_t k = std::min(i / finer, guide.lastCoveredPoint - 1);
        const float share = float(i - k * finer) / finer;
        if (dab.distanceTo(glm::mix(guide.curve.points[k], guide.curve.points[k + 1], share)) <=
            guide.stroke.radius) {
            // Cut at the last sample outside the brush. Otherwise the next dab would find the tip inside and
            // cut again.
            const float outside = std::max(float(k) + share - 1.0f / finer, 0.0f);
            return std::min(outside / float(guide.curve.steps()) / guide.coveredShare, 1.0f);
        }
    }
    return 1;
}

float cutGuide(const BrushedGuide& guide, const Dab& dab, float /*weight*/) {
    return (shareBeforeCut(guide, dab) - 1) *
           (dab.strength >= 1 ? 1 : 1 - std::pow(1 - dab.strength, dab.amount));
}

float growGuide(const BrushedGuide& /*guide*/, const Dab& dab, float weight) {
    return std::expm1(lengthRate * weight * dab.strength * dab.amount);
}

float shrinkGuide(const BrushedGuide& /*guide*/, const Dab& dab, float weight) {
    return std::expm1(-lengthRate * weight * dab.strength * dab.amount);
}

vec3 smoothPoint(BrushedGuide& guide, const Dab& dab, std::size_t k) {
    const std::vector<uint32_t>& neighbours = guide.neighbours();
    const auto& points = guide.curve.points;
    const vec3 between = k < guide.curve.steps() ? 0.5f * (points[k - 1] + points[k + 1])
                                                 : 0.5f * (points[k] + 2.0f * points[k - 1] - points[k - 2]);
    // Also smooth toward the shapes of neighbouring guides, except those across a parting.
    vec3 toNeighbours(0);
    for (const uint32_t neighbour : neighbours) {
        const Guides& guides = *guide.geometry.guides;
        const std::span<const CurvePoint> other = guides.guide(neighbour);
        const float place = float(k) * guide.curve.length / guides.lengthOf(neighbour);
        if (place > 1.001f * float(guide.curve.steps()))
            continue;
        const std::size_t step = std::min(std::size_t(place), guide.curve.steps() - 1);
        const vec4 there = glm::mix(other[step].position, other[step + 1].position, place - float(step));
        toNeighbours +=
            (vec3(there - other[0].position) - (points[k] - points[0])) / float(neighbours.size());
    }
    return (0.65f * (between - points[k]) + 0.35f * toNeighbours) * std::min(3 * dab.amount, 1.0f);
}

vec3 puffPoint(BrushedGuide& guide, const Dab& dab, std::size_t k) {
    const float size = pushSize(guide, k);
    const vec3 fromRoot = guide.geometry.guides->rootNormals[guide.index];
    const vec3 up = smoothNormal(guide.obstacles, guide.curve.points[k], 0.1f * size);
    const vec3 fallback = fromRoot != vec3(0) ? fromRoot : guide.curve.direction(0);
    return guide.sign * 0.4f * size * dab.amount * (up != vec3(0) ? up : fallback);
}

vec3 clumpPoint(BrushedGuide& guide, const Dab& dab, std::size_t k) {
    const vec3 point = guide.curve.points[k];
    const vec3 tangent = guide.curve.direction(k - 1);
    const vec3 inward = dab.axisNear(point) - point;
    const vec3 across = inward - tangent * glm::dot(inward, tangent);
    return guide.sign * across * dab.amount *
           std::min(0.6f, 0.5f * pushSize(guide, k) / (glm::length(across) + 1e-20f));
}

vec3 curlPoint(BrushedGuide& guide, const Dab& dab, std::size_t k) {
    const GuideCurve& curve = guide.curve;
    const float metres = curve.metresAt(k);
    const float pitch =
        std::max(std::min(2 * guide.stroke.radius, curve.length / 1.5f), 5 * curve.metresAt(1));
    const float angle = (dab.isMirrorImage ? -guide.sign : guide.sign) * 2 * pi * metres / pitch;
    const vec3 around = glsl::rotated(guide.geometry.guides->guide(guide.index)[k].frame,
                                      vec3(std::sin(angle), std::cos(angle), 0));
    return around * (0.12f * std::min(pitch, 2 * metres) * dab.amount);
}

vec3 touslePoint(BrushedGuide& guide, const Dab& dab, std::size_t k) {
    const GuideCurve& curve = guide.curve;
    const vec4 phases = glsl::unitFloats(uint32_t(Digest(dab.centre, guide.random).value()));
    const float turns = curve.metresAt(k) /
                        std::max(std::min(3 * guide.stroke.radius, 2 * curve.length), 4 * curve.metresAt(1));
    // The sum of random pushes grows as the square root of their number, hence the square root of the amount.
    return vec3(glsl::sinTurns(phases + turns * (0.6f + guide.random))) *
           (0.2f * pushSize(guide, k) * std::sqrt(dab.amount));
}

std::size_t addGuides(const GroomGeometry& geometry, const Stroke& stroke, std::span<const Dab> dabs,
                      const GuideFilter& /*filter*/, SculptLayer& layer) {
    const GeneratedGuides& generated = *geometry.generated;
    const GuideStyle& style = *generated.style;
    std::vector<SkinPoint> added = *layer.addedGuides;
    std::vector<Root> roots = generated.roots;
    for (std::size_t i = 0; i < dabs.size() && !roots.empty() && roots.size() < Guides::mostGuides; ++i) {
        // A click adds a guide exactly there. A drag adds guides at least one brush radius apart.
        const bool isClick = stroke.done == 0 && i == (dabs[i].isMirrorImage ? 1 : 0);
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

std::size_t deleteGuidesUnder(const GroomGeometry& geometry, const Stroke& stroke, std::span<const Dab> dabs,
                              const GuideFilter& filter, SculptLayer& layer) {
    std::vector<std::size_t> under;
    for (std::size_t i = 0; i < geometry.guides->count(); ++i) {
        const vec3 root = geometry.generated->roots[i].position;
        const auto isUnder = [&](const Dab& dab) {
            return dab.distanceTo(root) <= stroke.radius &&
                   !dab.isHidden(root, geometry.surface.get(), stroke.radius);
        };
        if (allows(filter, i) && geometry.guides->frozen[i] < 0.5f && std::ranges::any_of(dabs, isUnder))
            under.push_back(i);
    }
    return deleteGuides(geometry, under, layer);
}

// clang-format off
constexpr Brush sculptBrushRows[]{
    {.name = "comb", .effect = MovesPoints{.push = combPoint, .softensEdge = true, .drags = true},
     .icon = "sweep", .defaults = {0.7f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Comb")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag the way that the hair should go")}},
    {.name = "cut", .effect = ChangesLength{cutGuide}, .icon = "cut", .defaults = {1, 0.1f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Cut")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag across the hair to cut it")},
     .opposite = {"grow", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl grows")}},
     .subtracts = true},
    {.name = "grow", .effect = ChangesLength{growGuide}, .icon = "grow", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Grow")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to lengthen the hair")},
     .opposite = {"shrink", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl shrinks")}}},
    {.name = "shrink", .effect = ChangesLength{shrinkGuide}, .icon = "shrink", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Shrink")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to shorten the hair")},
     .opposite = {"grow", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl grows")}},
     .subtracts = true},
    {.name = "smooth", .effect = MovesPoints{smoothPoint}, .icon = "smooth", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Smooth")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to even out the hair")}},
    {.name = "puff", .effect = MovesPoints{.push = puffPoint, .softensEdge = true},
     .icon = "puff", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Puff")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to lift the hair off the skin")},
     .opposite = {"puff", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl flattens")}}},
    {.name = "clump", .effect = MovesPoints{clumpPoint}, .icon = "clump", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Clump")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to gather the hair into a clump")},
     .undoName = QT_TRANSLATE_NOOP3("coif::Text", "Clump", "verb"),
     .opposite = {"clump", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl spreads")}}},
    {.name = "curl", .effect = MovesPoints{curlPoint}, .icon = "curl", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Curl")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to curl the hair")},
     .undoName = QT_TRANSLATE_NOOP3("coif::Text", "Curl", "verb"),
     .opposite = {"curl", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl turns the other way")}}},
    {.name = "noise", .effect = MovesPoints{touslePoint}, .icon = "noise", .defaults = {0.5f, 0.7f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Noise")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to tousle the hair")},
     .undoName = {QT_TRANSLATE_NOOP("coif::Text", "Add noise")}},
    {.name = "add", .effect = AddsOrDeletesGuides{addGuides}, .icon = "guide-add", .defaults = {1, 0},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Add Guides")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Click the skin to add guides, for finer control there")},
     .undoName = {QT_TRANSLATE_NOOP("coif::Text", "Add guides")},
     .opposite = {"delete", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl deletes")}},
     .aimsAtSkin = true},
    {.name = "delete", .effect = AddsOrDeletesGuides{deleteGuidesUnder},
     .icon = "guide-delete", .defaults = {1, 0},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Delete Guides")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag over guides to delete them")},
     .undoName = {QT_TRANSLATE_NOOP("coif::Text", "Delete guides")},
     .opposite = {"add", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl adds")}},
     .subtracts = true},
    {.name = "freeze", .effect = FreezesGuides{}, .icon = "freeze", .defaults = {1, 0.3f},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Freeze")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag to keep hair from the other brushes")},
     .opposite = {"freeze", {QT_TRANSLATE_NOOP("coif::Text", "Ctrl unfreezes")},
                  {QT_TRANSLATE_NOOP("coif::Text", "Unfreeze")}}},
    {.name = "grab", .effect = HoldsGuides{}, .icon = "grab-clump", .defaults = {1, 0},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Grab Clump")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag a clump anywhere along it, like a rope")},
     .undoName = {QT_TRANSLATE_NOOP("coif::Text", "Grab a clump")}},
    {.name = "move", .effect = HoldsGuides{.stretches = true}, .icon = "move-point", .defaults = {1, 1},
     .label = {QT_TRANSLATE_NOOP("coif::Text", "Move Point")},
     .hint = {QT_TRANSLATE_NOOP("coif::Text", "Drag a point of a guide, and those near it follow")},
     .undoName = {QT_TRANSLATE_NOOP("coif::Text", "Move a point")}},
};
// clang-format on

} // namespace

std::span<const Brush> sculptBrushes() {
    return sculptBrushRows;
}

} // namespace coif
