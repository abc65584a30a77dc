#include "core/export/hair/clustering.h"

#include "core/base/parallel.h"
#include "core/groom/surface/nearest_points.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>

namespace coif {
namespace {

constexpr std::size_t featurePoints = std::tuple_size_v<Features> / 3;

void updateMean(Cluster& cluster, std::span<const Features> items) {
    std::array<double, std::tuple_size_v<Features>> sum{};
    for (const uint32_t member : cluster.members) {
        for (std::size_t d = 0; d < sum.size(); ++d)
            sum[d] += items[member][d];
    }
    for (std::size_t d = 0; d < sum.size(); ++d)
        cluster.mean[d] = float(sum[d] / double(cluster.members.size()));
}

double scatterOf(const Cluster& cluster, std::span<const Features> items, std::span<const float> details) {
    double sum = 0;
    for (const uint32_t member : cluster.members)
        sum += squaredDistance(items[member], cluster.mean) *
               (details.empty() ? 1 : details[member] * details[member]);
    return sum;
}

/// Splits a cluster by 2-means, starting from a cut through its mean. One half is empty if the cluster cannot
/// be split.
std::array<Cluster, 2> halvesOf(const Cluster& whole, std::span<const Features> items) {
    std::array<Cluster, 2> halves;
    halves[0].mean = items[std::ranges::max(
        whole.members, {}, [&](uint32_t member) { return squaredDistance(items[member], whole.mean); })];
    for (std::size_t d = 0; d < whole.mean.size(); ++d)
        halves[1].mean[d] = 2 * whole.mean[d] - halves[0].mean[d];
    for (int round = 0; round < 4; ++round) {
        for (Cluster& half : halves)
            half.members.clear();
        for (const uint32_t member : whole.members) {
            const Features& item = items[member];
            halves[squaredDistance(item, halves[1].mean) < squaredDistance(item, halves[0].mean)]
                .members.push_back(member);
        }
        if (halves[0].members.empty() || halves[1].members.empty())
            break;
        for (Cluster& half : halves)
            updateMean(half, items);
    }
    return halves;
}

/// Halves the most scattered cluster until there are enough.
std::vector<Cluster> bisected(std::span<const Features> items, std::size_t count, const ClusterRules& rules,
                              const Progress& progress) {
    std::map<uint32_t, Cluster> ofRegions;
    for (uint32_t item = 0; item < items.size(); ++item)
        ofRegions[rules.regions.empty() ? 0 : rules.regions[item]].members.push_back(item);
    std::vector<Cluster> clusters;
    std::priority_queue<std::pair<double, std::size_t>> widest;
    for (auto& [region, cluster] : ofRegions) {
        updateMean(cluster, items);
        widest.emplace(scatterOf(cluster, items, rules.details), clusters.size());
        clusters.push_back(std::move(cluster));
    }
    while (clusters.size() < count && !widest.empty()) {
        progress.throwIfCancelled();
        const std::size_t index = widest.top().second;
        widest.pop();
        auto [first, second] = halvesOf(clusters[index], items);
        if (first.members.empty() || second.members.empty())
            continue;
        widest.emplace(scatterOf(first, items, rules.details), index);
        widest.emplace(scatterOf(second, items, rules.details), clusters.size());
        clusters[index] = std::move(first);
        clusters.push_back(std::move(second));
    }
    return clusters;
}

vec3 summedPoints(const Features& features) {
    vec3 sum(0);
    for (std::size_t d = 0; d < features.size(); d += 3)
        sum += vec3(features[d], features[d + 1], features[d + 2]);
    return sum;
}

/// A step of Lloyd's algorithm, in which an item can only move to a neighbouring cluster.
void relax(std::vector<Cluster>& clusters, std::span<const Features> items,
           std::span<const uint32_t> regions) {
    std::vector<vec3> places(clusters.size());
    std::ranges::transform(clusters, places.begin(), summedPoints, &Cluster::mean);
    const NearestPoints tree(places);
    std::vector<uint32_t> homes(items.size());
    parallelFor(clusters.size(), [&](std::size_t c) {
        std::array<uint32_t, NearestPoints::mostNeighbours> room{};
        const std::span<uint32_t> neighbours = tree.nearest(places[c], room);
        for (const uint32_t member : clusters[c].members) {
            std::pair best(squaredDistance(items[member], clusters[c].mean), uint32_t(c));
            for (const uint32_t other : neighbours) {
                if (regions.empty() || regions[clusters[other].members[0]] == regions[member])
                    best = std::min(best, {squaredDistance(items[member], clusters[other].mean), other});
            }
            homes[member] = best.second;
        }
    });
    for (Cluster& cluster : clusters)
        cluster.members.clear();
    for (uint32_t item = 0; item < homes.size(); ++item)
        clusters[homes[item]].members.push_back(item);
    std::erase_if(clusters, [](const Cluster& cluster) { return cluster.members.empty(); });
    parallelFor(clusters.size(), [&](std::size_t c) { updateMean(clusters[c], items); });
}

} // namespace

float squaredDistance(const Features& a, const Features& b) {
    // Four sums, which a compiler may keep in one register without reordering any.
    std::array<float, 4> sums{};
    for (std::size_t d = 0; d < a.size(); d += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane)
            sums[lane] += (a[d + lane] - b[d + lane]) * (a[d + lane] - b[d + lane]);
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

std::vector<Cluster> clustersOf(std::span<const Features> items, std::size_t count, const Progress& progress,
                                const ClusterRules& rules) {
    if (items.empty() || count == 0)
        return {};
    std::vector<Cluster> clusters = bisected(items, count, rules, progress);
    if (clusters.size() > count)
        return clustersOf(items, count, progress, {.details = rules.details});
    // Bisection may have cut through natural clusters. These steps of Lloyd's algorithm join them again.
    for (int round = 0; round < 6; ++round) {
        progress.throwIfCancelled();
        relax(clusters, items, rules.regions);
    }
    return clusters;
}

uint32_t medoidOf(const Cluster& cluster, std::span<const Features> items) {
    return std::ranges::min(cluster.members, {},
                            [&](uint32_t member) { return squaredDistance(items[member], cluster.mean); });
}

StrandShapes shapesOf(const MeasuredStrands& strands) {
    if (strands.count() == 0)
        return {};
    std::vector<vec3> roots(strands.count());
    for (std::size_t i = 0; i < roots.size(); ++i)
        roots[i] = strands.strands().strand(i)[0];
    const NearestPoints tree(roots);

    StrandShapes shapes{.features = std::vector<Features>(strands.count())};
    std::vector<float> areas(strands.count());
    parallelFor(strands.count(), [&](std::size_t i) {
        std::array<uint32_t, NearestPoints::mostNeighbours> room{};
        const std::span<uint32_t> neighbours = tree.nearest(roots[i], room);
        const float radius = glm::distance(roots[i], roots[neighbours.back()]);
        areas[i] = pi * radius * radius / float(neighbours.size());

        // Strands are sampled over about the mean length of their neighbours. Sampled over their own lengths,
        // a long and a short strand of one clump would seem far apart.
        float usual = 0;
        for (const uint32_t other : neighbours)
            usual += strands.length(other) / float(neighbours.size());
        const float reach = std::clamp(0.88f * usual, 0.65f * strands.length(i), 1.1f * strands.length(i));
        for (std::size_t k = 0; k < featurePoints; ++k) {
            const vec3 point = strands.pointAt(i, reach * float(k) / float(featurePoints - 1));
            for (int axis = 0; axis < 3; ++axis)
                shapes.features[i][3 * k + axis] = point[axis];
        }
    });
    shapes.rootArea = quantile(std::move(areas), 0.5f) * float(strands.count());
    return shapes;
}

} // namespace coif
