#include "core/groom/roots/guide_scalp.h"

#include "core/base/parallel.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/roots/skin_samples.h"
#include "core/groom/surface/surface.h"

#include <algorithm>

namespace coif {
namespace {

/// More roots than this would only sharpen the hairline, which is soft anyway.
constexpr std::size_t mostScalpRoots = 8192;
/// These are in radii of the disc.
constexpr float scalpCellSide = 1.0f / 8;
constexpr float widestFilledGap = 2;
constexpr float scalpEdgeWidth = 0.2f;

/// Artists place guides in rows and clusters, so the gaps are judged by the guides that have the most room.
float discRadiusFor(const NearestPoints& roots, std::size_t count, float meshSize) {
    constexpr std::size_t neighbours = 12;
    std::vector<float> spreads(count);
    parallelFor(count, [&](std::size_t i) {
        const vec3 root = roots.point(uint32_t(i));
        std::array<uint32_t, neighbours + 1> found{};
        spreads[i] = glm::distance(root, roots.point(roots.nearest(root, found).back()));
    });
    std::ranges::sort(spreads);
    // A handful of guides says little about their spacing, and a single one nothing.
    const float least = (count > neighbours ? 0.002f : 0.05f) * meshSize;
    return std::max(1.5f * spreads[count * 9 / 10], least);
}

SkinSamples::Sample sampleUnder(vec3 root, const Surface& surface) {
    const TrianglePoint place = surface.tree().closest(root).value_or(TrianglePoint());
    const Head* head = surface.head();
    return {root, surface.normalAt(place.triangle, place.barycentric),
            head && interpolate(head->scalpDepth, surface.mesh().triangles[place.triangle],
                                place.barycentric) < 0};
}

/// Whether a sample is on an ear, a nose or a lip: off the sheet of skin that the roots around it are on.
/// It is on that sheet if it is level with `enough` of them.
bool standsOut(const SkinSamples::Sample& sample, std::span<const uint32_t> around,
               std::span<const SkinSamples::Sample> roots, int enough) {
    constexpr float steepestRise = 0.3f; // A sine, of about 17°.
    constexpr float sharpestTurn = 0.7f; // A cosine, of about 45°.
    const auto isLevelWith = [&](uint32_t i) {
        const vec3 away = sample.position - roots[i].position;
        return glm::dot(away, roots[i].normal) <= steepestRise * glm::length(away) &&
               glm::dot(sample.normal, roots[i].normal) > sharpestTurn;
    };
    return sample.isOutsideHairline && std::ranges::count_if(around, isLevelWith) < enough;
}

/// An even share of the roots, less the few that have landed on an ear.
std::vector<SkinSamples::Sample> scalpRootsAmong(std::span<const vec3> all, const Surface& surface) {
    std::vector<vec3> points;
    std::vector<SkinSamples::Sample> roots;
    for (const uint32_t i : evenIndices(all.size(), mostScalpRoots)) {
        points.push_back(all[i]);
        roots.push_back(sampleUnder(all[i], surface));
    }
    const NearestPoints search(std::move(points));
    std::vector<SkinSamples::Sample> kept;
    for (const SkinSamples::Sample& root : roots) {
        std::array<uint32_t, 9> itselfAndOthers{};
        if (!standsOut(root, search.nearest(root.position, itselfAndOthers).subspan(1), roots, 3))
            kept.push_back(root);
    }
    // If many stand out, the guides are only far apart.
    return kept.size() * 10 > roots.size() * 9 ? kept : roots;
}

/// The samples at which a disc fits between the roots, less those in small gaps that have roots all round.
std::vector<uint32_t> baldDiscCentres(const SkinSamples& samples, std::span<const float> fromRoots,
                                      float radius) {
    std::vector<uint32_t> centres;
    std::vector<bool> isTaken(samples.size());
    const auto take = [&](uint32_t i) {
        if (fromRoots[i] >= radius && !isTaken[i]) {
            isTaken[i] = true;
            centres.push_back(i);
        }
    };
    for (uint32_t i = 0; i < samples.size(); ++i) {
        if (fromRoots[i] >= widestFilledGap * radius || samples[i].isAtOpenEdge)
            take(i);
    }
    for (std::size_t done = 0; done < centres.size();)
        samples.forEachAround(samples[centres[done++]].position, take);
    return centres;
}

} // namespace

GuideScalp::GuideScalp(const Surface& surface, std::span<const vec3> roots) {
    const std::vector<SkinSamples::Sample> kept = scalpRootsAmong(roots, surface);
    std::vector<vec3> rootPoints(kept.size());
    std::ranges::transform(kept, rootPoints.begin(), &SkinSamples::Sample::position);
    const NearestPoints nearestRoots(rootPoints);
    m_discRadius = discRadiusFor(nearestRoots, kept.size(), surface.mesh().bounds.longestSide());
    if (!(m_discRadius > 0))
        return;
    const float cellSide = scalpCellSide * m_discRadius, reach = widestFilledGap * m_discRadius;
    const SkinSamples samples(surface, nearestRoots, reach + cellSide, cellSide);
    if (samples.size() == 0)
        return;

    std::vector<float> fromRoots(samples.size(), reach);
    for (const vec3 root : rootPoints) {
        samples.forEachAround(root, [&](uint32_t i) {
            fromRoots[i] = std::min(fromRoots[i], glm::distance(root, samples[i].position));
        });
    }
    samples.spread(fromRoots);

    // Around a bald sample, the skin is bald as far as the nearest root.
    m_depths.assign(samples.size(), m_discRadius);
    for (const uint32_t i : baldDiscCentres(samples, fromRoots, m_discRadius))
        m_depths[i] = -fromRoots[i];
    std::vector<vec3> points(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        points[i] = samples[i].position;
        std::array<uint32_t, 3> around{};
        if (fromRoots[i] > 2 * cellSide &&
            standsOut(samples[i], nearestRoots.nearest(points[i], around), kept, 1))
            m_depths[i] = -fromRoots[i];
    }
    samples.spread(m_depths);
    m_samples.emplace(std::move(points));
}

float GuideScalp::weight(vec3 pointOnSkin) const {
    if (!m_samples)
        return 0;
    const float cellSide = scalpCellSide * m_discRadius;
    std::array<uint32_t, 4> nearest{};
    float depth = 0, total = 0;
    for (const uint32_t i : m_samples->nearest(pointOnSkin, nearest)) {
        const float cells = glm::distance(pointOnSkin, m_samples->point(i)) / cellSide;
        const float share = cells < 2 ? 1 / (0.1f + cells * cells) : 0;
        depth += share * m_depths[i];
        total += share;
    }
    return total > 0 ? glm::smoothstep(-scalpEdgeWidth * m_discRadius, 0.0f, depth / total) : 0;
}

bool GuideScalp::isNear(vec3 point, float distance) const {
    return m_samples && glm::distance(point, m_samples->point(m_samples->nearest(point))) <
                            distance + 2 * scalpCellSide * m_discRadius;
}

} // namespace coif
