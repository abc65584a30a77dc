#include "core/export/cards/layers.h"

#include "core/base/parallel.h"
#include "core/export/cards/simplify.h"

#include <algorithm>

namespace coif {
namespace {

/// The shares of the cards that go to the base and flyaway layers, where hair is long enough to lie in
/// layers.
constexpr float baseShare = 0.14f;
constexpr float flyawayShare = 0.12f;

/// With fewer strands, a card would have no width to measure.
constexpr std::size_t fewestStrandsACard = 4;

} // namespace

CardLayers::CardLayers(const Hair& hair) : m_hair(hair), m_shapes(shapesOf(hair.strands)), m_outward(hair) {}

float CardLayers::demand() const {
    // The square root of the area that the hair covers, so that brows beside a mane still get some cards.
    const float length = m_hair.strands.medianLength();
    return std::sqrt(m_shapes.rootArea + 4 * length * std::sqrt(m_shapes.rootArea)) + 1e-6f;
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
    std::size_t cards = std::max<std::size_t>(segments / 8, 1);
    for (int round = 0; round < 4; ++round) {
        const float tolerance = std::min(0.13f * spacingOf(cards), 0.05f * strands.medianLength());
        std::size_t needed = 0;
        for (const std::vector<uint32_t>& kept : simplify(outlines, 28 * outlines.size(), tolerance))
            needed += kept.size() - 1;
        cards = std::max<std::size_t>(segments * outlines.size() / needed, 1);
    }
    return std::min(cards, std::max<std::size_t>(strands.count() / fewestStrandsACard, 1));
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
    strays.resize(std::min(strays.size(), 24 * count));

    std::vector<Features> items;
    items.reserve(strays.size());
    for (const auto& [distance, strand] : strays)
        items.push_back(features[strand]);
    std::vector<Cluster> clusters = clustersOf(items, count, progress);
    for (Cluster& cluster : clusters) {
        const Features& firstMember = items[cluster.members[0]];
        std::ranges::stable_sort(cluster.members, {},
                                 [&](uint32_t item) { return squaredDistance(items[item], firstMember); });
        cluster.members.resize(std::min<std::size_t>(cluster.members.size(), 3));
        for (uint32_t& member : cluster.members)
            member = strays[member].second;
    }
    return clusters;
}

std::vector<CardClump> CardLayers::clumps(std::size_t segments, const Progress& progress) const {
    const std::size_t cards = cardCountFor(segments);
    // Short hair such as fur gets a single layer of cards, which overlap like shingles.
    const bool isLayered = m_hair.strands.medianLength() > 5 * spacingOf(cards);
    const auto baseCount = std::size_t(isLayered ? baseShare * float(cards) : 0);
    const auto flyawayCount = std::size_t(isLayered ? flyawayShare * float(cards) : 0);

    std::array<std::vector<Cluster>, 3> layers;
    layers[0] = clustersOf(m_shapes.features, baseCount, progress);
    layers[1] = clustersOf(m_shapes.features, cards - baseCount - flyawayCount, progress);
    layers[2] = flyaways(layers[1], flyawayCount, progress);

    std::vector<CardClump> all;
    for (const CardLayer layer : {CardLayer::Base, CardLayer::Clumps, CardLayer::Flyaways}) {
        const std::vector<Cluster>& clusters = layers[std::size_t(layer)];
        const std::size_t first = all.size();
        all.resize(first + clusters.size());
        parallelFor(clusters.size(), [&](std::size_t i) {
            progress.throwIfCancelled();
            all[first + i] = fitClump(m_hair, m_outward, clusters[i].members, layer);
        });
    }
    return all;
}

} // namespace coif
