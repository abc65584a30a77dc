#include "core/export/cards/layers.h"

#include "core/base/parallel.h"
#include "core/export/cards/simplify.h"
#include "core/export/cards/tubes.h"
#include "core/groom/surface/nearest_points.h"

#include <algorithm>
#include <map>

namespace coif {
namespace {

/// The shares of the cards that go to the other layers than the clumps, where hair is long enough to lie in
/// layers.
constexpr float baseShare = 0.1f;
constexpr float hairlineShare = 0.15f;
constexpr float flyawayShare = 0.1f;
/// With fewer strands, a card would have no width to measure.
constexpr std::size_t fewestStrandsACard = 4;

/// Whether a card of layered hair holds only a few scattered or tiny hairs. With a strip that was drawn from
/// a real clump it would be a crumb on the hairline, and the cap shows those hairs anyway.
bool isScrap(const CardClump& clump, float usualLength) {
    const float aspect = clump.meanWidth() / clump.length;
    return clump.length < 0.04f * usualLength ||
           (clump.layer <= CardLayer::Clumps && (aspect > 1 || (aspect > 0.3f && clump.meanCover() < 0.25f)));
}

} // namespace

CardLayers::CardLayers(const Hair& hair, Curls curls, const Progress& progress)
    : m_curls(curls), m_axes(hair, curls), m_hair(m_axes.lines), m_shapes(shapesOf(m_hair.strands)),
      m_outward(m_hair), m_tubes(tubesOf(m_axes, Tubes::Ropes, progress)) {
    drawClumpsTogether();
    findStance();
    vec2 metres(1e-9f);
    for (std::size_t i = 0; i < hair.strands.count(); ++i)
        metres += vec2(hair.strands.length(i) - hair.facts[i].wovenFrom.value_or(hair.strands.length(i)),
                       hair.strands.length(i));
    m_tubeShare = m_tubes.empty() ? 0 : std::clamp(metres.x / metres.y, 0.25f, 0.85f);
}

/// Moves each strand's features part of the way to its clump's, so that clusters end where clumps do.
void CardLayers::drawClumpsTogether() {
    std::map<std::pair<uint32_t, std::int32_t>, std::vector<uint32_t>> clumps;
    for (uint32_t i = 0; i < m_hair.facts.size(); ++i) {
        if (const StrandFacts& facts = m_hair.facts[i]; facts.clump > 0)
            clumps[{facts.region, facts.clump}].push_back(i);
    }
    for (const auto& [key, strands] : clumps) {
        for (std::size_t d = 0; d < std::tuple_size_v<Features>; ++d) {
            float mean = 0;
            for (const uint32_t i : strands)
                mean += m_shapes.features[i][d] / float(strands.size());
            for (const uint32_t i : strands)
                m_shapes.features[i][d] = glm::mix(m_shapes.features[i][d], mean, 0.25f);
        }
    }
}

void CardLayers::findStance() {
    const float size = std::sqrt(rootArea());
    std::vector<float> gaps, rises;
    for (const uint32_t i : evenIndices(m_hair.skin ? m_hair.strands.count() : 0, 300)) {
        const std::span<const vec3> line = m_hair.strands.strands().strand(i);
        const TrianglePoint root = m_hair.onSkin(line.front()).value_or(TrianglePoint());
        gaps.push_back(glm::distance(line.front(), root.position));
        rises.push_back(
            glm::dot(line.back() - line.front(), m_hair.skin->normalAt(root.triangle, root.barycentric)) /
            (m_hair.strands.length(i) + 1e-12f));
    }
    // A few hairs, such as whiskers, leave no mark on the skin.
    m_isRooted = m_hair.strands.count() >= 200 && !gaps.empty() && quantile(gaps, 0.5f) < 0.02f * size;
    m_standsUp = m_isRooted && m_tubes.empty() && quantile(rises, 0.5f) > 0.25f;
}

bool CardLayers::hasBulk() const {
    return m_axes.real.strands.medianLength() > 0.15f * std::sqrt(rootArea()) &&
           m_hair.strands.count() >= 200;
}

bool CardLayers::resolvesRinglets(std::size_t segments) const {
    return m_axes.hasRinglets && m_tubes.empty() && m_axes.curlRadius > spacingOf(segments / 12 + 1);
}

float CardLayers::demand() const {
    // The square root of the area that the hair covers, so that brows beside a mane still get some cards.
    const float length = m_axes.real.strands.medianLength() / m_axes.takeUp;
    float detail = 0;
    for (const StrandFacts& facts : m_hair.facts)
        detail += facts.detail / float(m_hair.facts.size());
    return detail * std::sqrt(rootArea() + 4 * length * std::sqrt(rootArea())) + 1e-6f;
}

float CardLayers::spacingOf(std::size_t cards) const {
    return std::sqrt(m_shapes.rootArea / float(cards));
}

/// More cards are narrower, and so need more segments each before their corners stop showing.
std::size_t CardLayers::cardCountFor(std::size_t segments) const {
    constexpr int rows = 48;
    const MeasuredStrands& strands = m_hair.strands;
    std::vector<Outline> outlines;
    for (const uint32_t strand : evenIndices(strands.count(), 64)) {
        Outline& outline = outlines.emplace_back(rows);
        for (int k = 0; k < rows; ++k)
            outline[k].edges.fill(strands.pointAt(strand, strands.length(strand) * float(k) / (rows - 1)));
    }
    const float slack = m_curls == Curls::Followed ? 0.115f : 0.16f;
    std::size_t cards = std::max<std::size_t>(segments / 8, 1);
    for (int round = 0; round < 4; ++round) {
        const float tolerance = std::max(std::min(slack * spacingOf(cards), 0.08f * strands.medianLength()),
                                         0.4f * m_axes.curlRadius);
        std::size_t needed = 0;
        for (const std::vector<uint32_t>& kept : simplify(outlines, 28 * outlines.size(), tolerance))
            needed += kept.size() - 1;
        cards = std::max<std::size_t>(segments * outlines.size() / needed, 1);
    }
    return std::min(cards, std::max<std::size_t>(strands.count() / fewestStrandsACard, 1));
}

std::vector<Cluster> CardLayers::clustersAmong(std::span<const uint32_t> strands, std::size_t count,
                                               const Progress& progress) const {
    std::vector<Features> items(strands.size());
    std::vector<uint32_t> regions(strands.size());
    std::vector<float> details(strands.size());
    for (std::size_t i = 0; i < strands.size(); ++i) {
        items[i] = m_shapes.features[strands[i]];
        regions[i] = m_hair.facts[strands[i]].region;
        details[i] = 0.1f + 0.9f * m_hair.facts[strands[i]].detail;
    }
    std::vector<Cluster> clusters = clustersOf(items, count, progress, {regions, details});
    for (Cluster& cluster : clusters) {
        for (uint32_t& member : cluster.members)
            member = strands[member];
    }
    return clusters;
}

/// Those whose neighbours in their own region lie mostly to one side of them.
std::vector<uint32_t> CardLayers::strandsAtEdges() const {
    const auto rootOf = [&](uint32_t strand) { return m_hair.strands.strands().strand(strand)[0]; };
    const std::vector<uint32_t> few = evenIndices(m_hair.strands.count(), 4000);
    std::vector<vec3> roots(few.size());
    std::ranges::transform(few, roots.begin(), rootOf);
    const NearestPoints search(roots);
    std::vector<uint32_t> strands = evenIndices(m_hair.strands.count(), m_hair.strands.count());
    std::erase_if(strands, [&](uint32_t strand) {
        std::array<uint32_t, NearestPoints::mostNeighbours> room{};
        const std::span<uint32_t> near = search.nearest(rootOf(strand), room);
        vec3 sum(0);
        for (const uint32_t i : near)
            sum += m_hair.facts[few[i]].region == m_hair.facts[strand].region ? roots[i] - rootOf(strand)
                                                                              : vec3(0);
        return glm::length(sum) <
               0.3f * float(near.size()) * glm::distance(roots[near.back()], rootOf(strand));
    });
    return strands;
}

/// Those that a cap alone cannot show, or at least the highest few.
std::vector<uint32_t> CardLayers::strandsAboveSkin() const {
    const float size = std::sqrt(rootArea());
    std::vector<float> heights(m_hair.strands.count());
    parallelFor(heights.size(), [&](std::size_t i) {
        const vec3 tip = m_hair.strands.strands().strand(i).back();
        const std::optional<TrianglePoint> near =
            m_hair.strands.length(i) < 0.08f * size ? m_hair.onSkin(tip, 0.1f * size) : std::nullopt;
        heights[i] = near ? glm::distance(near->position, tip) : size;
    });
    const float lowest = std::min(0.014f * size, quantile(heights, 0.98f));
    std::vector<uint32_t> strands = evenIndices(heights.size(), heights.size());
    std::erase_if(strands, [&](uint32_t i) { return heights[i] < lowest; });
    return strands;
}

/// Clusters of a few strands each, taken from the strands that lie furthest from the means of their clumps.
std::vector<Cluster> CardLayers::flyaways(std::span<const Cluster> clumps, std::size_t count,
                                          const Progress& progress) const {
    const std::vector<Features>& features = m_shapes.features;
    std::vector<std::pair<float, uint32_t>> strays;
    for (const Cluster& clump : clumps) {
        for (const uint32_t strand : clump.members)
            strays.emplace_back(squaredDistance(features[strand], clump.mean), strand);
    }
    std::ranges::sort(strays, std::greater());
    std::vector<uint32_t> strands(std::min(strays.size(), 24 * count));
    for (std::size_t i = 0; i < strands.size(); ++i)
        strands[i] = strays[i].second;
    std::vector<Cluster> clusters = clustersAmong(strands, count, progress);
    for (Cluster& cluster : clusters) {
        const Features& firstMember = features[cluster.members[0]];
        std::ranges::stable_sort(cluster.members, {}, [&](uint32_t strand) {
            return squaredDistance(features[strand], firstMember);
        });
        cluster.members.resize(std::min<std::size_t>(cluster.members.size(), 3));
    }
    return clusters;
}

std::vector<CardClump> CardLayers::clumps(std::size_t segments, bool isCapped,
                                          const Progress& progress) const {
    const std::size_t cards = cardCountFor(segments);
    // Short hair such as fur is a single layer of tufts, which overlap like shingles.
    const bool isLayered = !m_standsUp && m_hair.strands.medianLength() > 5 * spacingOf(cards);
    const auto countOf = [&](float share) { return std::size_t(isLayered ? share * float(cards) : 0); };
    // A ringlet is round, so it takes two cards that cross.
    const std::size_t copies = m_axes.curlRadius > 0 && isLayered && cards >= 20 ? 2 : 1;
    std::vector<uint32_t> shown =
        isCapped ? strandsAboveSkin() : evenIndices(m_hair.strands.count(), m_hair.strands.count());
    // A cluster of the few young hairs would be spread far wider than it is long.
    if (isLayered)
        std::erase_if(shown, [&, shortest = 0.15f * m_hair.strands.medianLength()](uint32_t strand) {
            return m_hair.strands.length(strand) < shortest;
        });
    std::vector<uint32_t> all = evenIndices(shown.size(), std::max<std::size_t>(30'000, 8 * cards));
    for (uint32_t& strand : all)
        strand = shown[strand];
    std::array<std::vector<Cluster>, 4> layers;
    auto& [base, main, hairline, strays] = layers;
    base = clustersAmong(all, countOf(baseShare), progress);
    if (isLayered && m_isRooted)
        hairline = clustersAmong(strandsAtEdges(), countOf(hairlineShare), progress);
    const std::size_t left = (cards - base.size() - hairline.size() - countOf(flyawayShare)) / copies;
    main = clustersAmong(all, std::min(left, 1 + all.size() / fewestStrandsACard), progress);
    strays = flyaways(main, countOf(flyawayShare), progress);

    // Tufts stand on an opaque cap, and dense ones would look like scales.
    const bool areTufts = isCapped && m_standsUp && m_axes.curlRadius == 0;
    const float mostCover = areTufts ? 0.55f : std::numeric_limits<float>::max();
    std::vector<CardClump> clumps;
    for (const CardLayer layer :
         {CardLayer::Base, CardLayer::Clumps, CardLayer::Hairline, CardLayer::Flyaways}) {
        const std::vector<Cluster>& clusters = layers[std::size_t(layer)];
        const std::size_t first = clumps.size(), each = layer == CardLayer::Clumps ? copies : 1;
        const float thinning = layer <= CardLayer::Clumps ? float(shown.size()) / float(all.size()) : 1;
        clumps.resize(first + each * clusters.size());
        parallelFor(clumps.size() - first, [&](std::size_t i) {
            progress.throwIfCancelled();
            CardClump& clump = clumps[first + i] =
                fitClump(m_axes, m_outward, clusters[i / each].members, layer, i % each > 0);
            clump.isTuft = areTufts;
            clump.strandCount *= thinning;
            for (CardClump::Station& station : clump.stations)
                station.cover = std::min(thinning * station.cover, mostCover);
        });
    }
    const auto isBetterPainted = [&](const CardClump& clump) {
        return isCapped && (clump.isTuft ? clump.meanWidth() > 2 * clump.length
                                         : isLayered && isScrap(clump, m_hair.strands.medianLength()));
    };
    if (!std::ranges::all_of(clumps, isBetterPainted))
        std::erase_if(clumps, isBetterPainted);
    return clumps;
}

} // namespace coif
