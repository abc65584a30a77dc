#pragma once

#include "core/base/progress.h"
#include "core/export/cards/measured_strands.h"

#include <array>

namespace coif {

/// What things are compared by: of a strand, eight points along it.
using Features = std::array<float, 24>;

float squaredDistance(const Features& a, const Features& b);

struct Cluster {
    std::vector<uint32_t> members; ///< At least one, rising.
    Features mean{};
};

/// k-means: at most `count` clusters, the same in every run. Fewer if there are not so many distinct items.
std::vector<Cluster> clustersOf(std::span<const Features> items, std::size_t count, const Progress& progress);

/// The member that is nearest to the mean.
uint32_t medoidOf(const Cluster& cluster, std::span<const Features> items);

struct StrandShapes {
    std::vector<Features> features;
    float rootArea = 0; ///< The square metres that the roots are spread over.
};

/// Strands of one lock have like features even if their lengths vary.
StrandShapes shapesOf(const MeasuredStrands& strands);

} // namespace coif
