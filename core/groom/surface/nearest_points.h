#pragma once

#include "core/base/math.h"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace coif {

/// Nearest-neighbour queries on a fixed set of points, from any number of threads.
class NearestPoints {
public:
    static constexpr std::size_t mostNeighbours = 16;

    /// A cache for a run of queries that lie near one another, on one set of points. It saves time, and
    /// changes no result.
    class Memory {
        friend class NearestPoints;

        /// All the points that are nearer than `radius` to `centre`, and a few more.
        struct Patch {
            vec3 centre{0};
            float radius = 0;
            std::array<float, mostNeighbours> x{}, y{}, z{}, indices{};
        };

        /// Two, since the queries along a parting fall on both its sides.
        std::array<Patch, 2> m_patches;
        std::size_t m_latest = 0;
        /// The time that the patches have saved, less what they cost. It starts negative, so that a single
        /// query fills no patch.
        int m_credit = -1;
    };

    explicit NearestPoints(std::vector<vec3> points);
    ~NearestPoints();

    vec3 point(uint32_t index) const;

    /// The set must not be empty.
    uint32_t nearest(vec3 query) const;
    uint32_t nearest(vec3 query, Memory& memory) const;
    /// The nearest and the next nearest. In a set of one point, they are the same.
    std::array<uint32_t, 2> nearestTwo(vec3 query, Memory& memory) const;
    /// Fills `indices` nearest first, and returns the part that was filled.
    std::span<uint32_t> nearest(vec3 query, std::span<uint32_t> indices) const;

private:
    template <std::size_t Count>
    static std::optional<std::array<uint32_t, Count>> nearestIn(const Memory::Patch& patch, vec3 query);
    /// Nothing if no patch can answer.
    template <std::size_t Count>
    std::optional<std::array<uint32_t, Count>> remembered(vec3 query, Memory& memory) const;
    void fill(Memory::Patch& patch, vec3 centre) const;

    struct Tree;
    std::unique_ptr<Tree> m_tree;
};

} // namespace coif
