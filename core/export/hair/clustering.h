#pragma once

#include "core/base/progress.h"
#include "core/export/hair/measured_strands.h"

#include <array>

namespace coif {

/// The feature vector by which items are clustered. For a strand, it is eight points along the strand.
using Features = std::array<float, 24>;

float squaredDistance(const Features& a, const Features& b);

struct Cluster {
    std::vector<uint32_t> members; ///< At least one index, in rising order.
    Features mean{};
};

/// Each list is empty, or has a value for every item.
struct ClusterRules {
    /// No cluster has items of two regions, unless there are more regions than clusters.
    std::span<const uint32_t> regions;
    /// Clusters are that many times narrower where this is higher.
    std::span<const float> details;
};

/// k-means: at most `count` clusters, the same in every run. Fewer if there are not so many distinct items.
std::vector<Cluster> clustersOf(std::span<const Features> items, std::size_t count, const Progress& progress,
                                const ClusterRules& rules = {});

/// The member that is nearest to the mean.
uint32_t medoidOf(const Cluster& cluster, std::span<const Features> items);

struct StrandShapes {
    std::vector<Features> features;
    float rootArea = 0; ///< The square metres that the roots are spread over.
};

/// Strands of one clump get similar features even if their lengths vary.
StrandShapes shapesOf(const MeasuredStrands& strands);

} // namespace coif
