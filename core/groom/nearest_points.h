#pragma once

#include "core/base/math.h"

#include <memory>
#include <span>
#include <vector>

namespace coif {

/// Nearest-neighbour queries on a fixed set of points, from any number of threads.
class NearestPoints {
public:
    static constexpr std::size_t mostNeighbours = 16;

    explicit NearestPoints(std::vector<vec3> points);
    ~NearestPoints();

    vec3 point(uint32_t index) const;

    /// The set must not be empty.
    uint32_t nearest(vec3 query) const;
    /// Fills `indices` nearest first, and returns the part that was filled.
    std::span<uint32_t> nearest(vec3 query, std::span<uint32_t> indices) const;

private:
    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace coif
