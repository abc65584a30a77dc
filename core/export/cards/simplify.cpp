#include "core/export/cards/simplify.h"

#include <algorithm>
#include <queue>

namespace coif {
namespace {

/// A run of rows that is one segment so far.
struct Gap {
    float error = 0;
    uint32_t outline = 0;
    uint32_t first = 0;
    uint32_t last = 0;
    uint32_t worst = 0;

    auto operator<=>(const Gap&) const = default;
};

/// The offset of `row` from the chord between rows `first` and `last`, on one edge.
vec3 missOf(const Outline& outline, uint32_t first, uint32_t last, uint32_t row, int edge) {
    return outline[row].edges[edge] - glm::mix(outline[first].edges[edge], outline[last].edges[edge],
                                               float(row - first) / float(last - first));
}

Gap gapOf(std::span<const Outline> outlines, uint32_t index, uint32_t first, uint32_t last) {
    const Outline& outline = outlines[index];
    Gap gap{0, index, first, last, first};
    for (uint32_t row = first + 1; row < last; ++row) {
        for (const int edge : {0, 1}) {
            const float error = outline[row].weight * glm::length(missOf(outline, first, last, row, edge));
            if (error > gap.error) {
                gap.error = error;
                gap.worst = row;
            }
        }
    }
    return gap;
}

} // namespace

std::vector<std::vector<uint32_t>> simplify(std::span<const Outline> outlines, std::size_t segments,
                                            float tolerance) {
    std::vector<std::vector<uint32_t>> rows(outlines.size());
    std::priority_queue<Gap> gaps;
    for (uint32_t i = 0; i < outlines.size(); ++i) {
        rows[i] = {0, uint32_t(outlines[i].size() - 1)};
        gaps.push(gapOf(outlines, i, 0, rows[i][1]));
    }
    while (!gaps.empty() && gaps.size() < segments && gaps.top().error > tolerance) {
        const Gap gap = gaps.top();
        gaps.pop();
        rows[gap.outline].push_back(gap.worst);
        gaps.push(gapOf(outlines, gap.outline, gap.first, gap.worst));
        gaps.push(gapOf(outlines, gap.outline, gap.worst, gap.last));
    }
    for (std::vector<uint32_t>& kept : rows)
        std::ranges::sort(kept);
    return rows;
}

std::vector<std::array<vec3, 2>> straddling(const Outline& outline, std::span<const uint32_t> rows) {
    std::vector<std::array<vec3, 2>> edges(rows.size());
    std::ranges::transform(rows, edges.begin(), [&](uint32_t row) { return outline[row].edges; });
    for (std::size_t k = 1; k < rows.size(); ++k) {
        vec3 miss(0);
        for (uint32_t row = rows[k - 1] + 1; row < rows[k]; ++row) {
            for (const int edge : {0, 1})
                miss += missOf(outline, rows[k - 1], rows[k], row, edge) / float(2 * (rows[k] - rows[k - 1]));
        }
        for (const int edge : {0, 1}) {
            edges[k - 1][edge] += k > 1 ? 0.5f * miss : vec3(0);
            edges[k][edge] += 0.5f * miss;
        }
    }
    return edges;
}

} // namespace coif
