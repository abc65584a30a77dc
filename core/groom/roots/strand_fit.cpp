#include "core/groom/roots/strand_fit.h"

#include "core/base/parallel.h"
#include "core/groom/curves/strand_set.h"
#include "core/model/mesh/triangle_tree.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace coif {
namespace {

constexpr std::size_t sampledStrands = 100;
/// Roots are on the skin if they are nearer to it than this share of the groom's size.
constexpr float onSkinShare = 0.02f;
/// A gap below this share of the groom's size is rounding.
constexpr float roundingShare = 1e-4f;

float distanceToSkin(const TriangleTree& skin, vec3 point) {
    constexpr float furthest = 1e15f;
    const bool isInRange = glm::length(point) < furthest;
    const std::optional<TrianglePoint> nearest = isInRange ? skin.closest(point, furthest) : std::nullopt;
    return nearest ? glm::distance(point, nearest->position) : furthest;
}

/// Artists often sink roots a little into the mesh, where they may be further from the skin than the tips of
/// flat hair are.
bool isSunk(const TriangleTree& skin, vec3 point, float groomMetres) {
    const std::optional<TrianglePoint> nearest = skin.closest(point, onSkinShare * groomMetres);
    if (!nearest)
        return false;
    const vec3 toSkin = nearest->position - point;
    return skin.closest(point, 1.01f * glm::length(toSkin), toSkin).has_value();
}

/// Measured against the groom's size, or the smallest unit would always look best.
float relativeGap(const RootFit& fit) {
    return std::max(fit.gapMetres / fit.groomMetres, roundingShare);
}

bool isClearlyBetter(const RootFit& fit, const RootFit& other) {
    return fit.isOnSkin() && (!other.isOnSkin() || relativeGap(fit) < 0.8f * relativeGap(other));
}

/// The largest first: on a floor through the origin, every smaller unit puts the roots on the skin too.
std::vector<StrandPlacement> usualPlacements(const mat3& entityScale) {
    std::vector<StrandPlacement> placements;
    for (const bool zUp : {false, true}) {
        for (const float unit : usualUnitsInMetres) {
            placements.push_back({unit, zUp, true});
            if (entityScale != mat3(1))
                placements.push_back({unit, zUp, false});
        }
    }
    const float meanScale = std::cbrt(std::abs(glm::determinant(entityScale)));
    std::ranges::stable_sort(placements, std::greater(), [&](const StrandPlacement& placement) {
        return placement.scale * (placement.takesEntityScale ? meanScale : 1);
    });
    return placements;
}

} // namespace

mat3 StrandPlacement::matrix(const mat3& entityScale) const {
    const mat3 upright = zUp ? mat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : mat3(1);
    return (takesEntityScale ? entityScale : mat3(1)) * upright * scale;
}

StrandEnds::StrandEnds(const Strands& strands) {
    Bounds bounds;
    for (const vec3 point : strands.points)
        bounds.add(point);
    size = bounds.size();
    // One from each run, and not at a fixed stride, at which a file may repeat a pattern.
    const std::vector<uint32_t> starts = evenIndices(strands.count(), sampledStrands);
    for (std::size_t i = 0; i < starts.size(); ++i) {
        const std::span<const vec3> strand =
            strands.strand(starts[i] + i % (strands.count() / starts.size()));
        ends.push_back({strand.front(), strand.back()});
    }
}

bool RootFit::isOnSkin() const {
    return gapMetres < onSkinShare * groomMetres;
}

RootFit measureFit(const StrandEnds& file, const StrandPlacement& placement, const TriangleTree& skin,
                   const mat3& entityScale) {
    const mat3 matrix = placement.matrix(entityScale);
    RootFit fit{.placement = placement, .groomMetres = glm::length(matrix * file.size)};
    std::vector<float> gaps;
    std::size_t tipFirst = 0;
    for (const auto& [first, last] : file.ends) {
        const float firstGap = distanceToSkin(skin, matrix * first),
                    lastGap = distanceToSkin(skin, matrix * last);
        gaps.push_back(std::min(firstGap, lastGap));
        fit.meanGapMetres += firstGap / float(file.ends.size());
        tipFirst +=
            firstGap > std::max(2 * lastGap, roundingShare * fit.groomMetres) &&
            !(firstGap < onSkinShare * fit.groomMetres && isSunk(skin, matrix * first, fit.groomMetres));
    }
    std::ranges::sort(gaps);
    fit.gapMetres = gaps.empty() ? 0 : gaps[gaps.size() * 9 / 10];
    fit.isMostlyTipFirst = 2 * tipFirst > gaps.size();
    return fit;
}

RootFit findFit(const StrandEnds& file, const StrandPlacement& given, const TriangleTree& skin,
                const mat3& entityScale) {
    RootFit best = measureFit(file, given, skin, entityScale);
    if (best.isOnSkin()) {
        // One of our own exports is near the skin with the entity's scale applied twice, too, if that scale
        // is close to 1 or the mesh is flat.
        const RootFit asExported = measureFit(file, {.takesEntityScale = false}, skin, entityScale);
        const bool isExact = relativeGap(asExported) == roundingShare;
        return isExact && (isClearlyBetter(asExported, best) || asExported.groomMetres > best.groomMetres)
                   ? asExported
                   : best;
    }
    for (const StrandPlacement& placement : usualPlacements(entityScale)) {
        if (const RootFit fit = measureFit(file, placement, skin, entityScale); isClearlyBetter(fit, best))
            best = fit;
    }
    return best;
}

std::vector<uint32_t> tipFirstStrands(const Strands& strands, const RootFit& fit, const TriangleTree& skin) {
    // Long hair may lie on the skin with both ends. A strand runs as most do unless its ends clearly say
    // otherwise: one is as near to the skin as this file's roots are, and the other is well off it.
    const float rootGap = std::max(fit.gapMetres, roundingShare * fit.groomMetres);
    const float tipGap = 4 * rootGap;
    std::vector<char> isTipFirst(strands.count());
    parallelFor(strands.count(), [&](std::size_t i) {
        vec3 usualRoot = strands.strand(i).front(), usualTip = strands.strand(i).back();
        if (fit.isMostlyTipFirst)
            std::swap(usualRoot, usualTip);
        const bool isUnusual = skin.closest(usualTip, rootGap) && !skin.closest(usualRoot, tipGap) &&
                               !isSunk(skin, usualRoot, fit.groomMetres);
        isTipFirst[i] = char(isUnusual != fit.isMostlyTipFirst);
    });
    std::vector<uint32_t> indices = evenIndices(strands.count(), strands.count());
    std::erase_if(indices, [&](uint32_t i) { return !isTipFirst[i]; });
    return indices;
}

} // namespace coif
