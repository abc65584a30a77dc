#pragma once

#include "core/groom/surface/nearest_points.h"

#include <unordered_map>

namespace coif {

class Surface;

/// The skin near some roots, as one sample in each cell of a grid that it passes through. Unlike the mesh's
/// own vertices they are evenly spaced, so distances along the skin can be measured from one to the next.
class SkinSamples {
public:
    struct Sample {
        vec3 position{0};
        vec3 normal{0};
        bool isOutsideHairline = false; ///< Never, on a mesh that is no head.
        bool isAtOpenEdge = false;      ///< Of the mesh.
    };

    /// Covers at least the skin within `reach` of a root. The mesh must be under two million cells wide.
    SkinSamples(const Surface& surface, const NearestPoints& roots, float reach, float cellSide);

    std::size_t size() const { return m_samples.size(); }
    const Sample& operator[](std::size_t index) const { return m_samples[index]; }

    /// Calls visit(index) for the samples in the cell of the point and in those that touch it.
    template <class Visit>
    void forEachAround(vec3 point, const Visit& visit) const {
        for (int k = 0; k < 27; ++k) {
            const auto found = m_indices.find(keyOf(point, ivec3(k % 3, k / 3 % 3, k / 9) - 1));
            if (found != m_indices.end())
                visit(found->second);
        }
    }

    /// Lowers each distance to the least that a path from another sample gives, by Dijkstra's algorithm.
    void spread(std::vector<float>& distances) const;

private:
    uint64_t keyOf(vec3 point, ivec3 cellsAway = ivec3(0)) const;
    /// Halves a piece of a triangle until it is smaller than a cell. `face` is what the pieces share.
    void add(std::array<vec3, 3> corners, const Sample& face, bool isWithinReach);
    void markOpenEdge(vec3 from, vec3 to);

    const NearestPoints& m_roots;
    float m_reach;
    float m_cellSide;
    vec3 m_origin;
    std::unordered_map<uint64_t, uint32_t> m_indices;
    std::vector<Sample> m_samples;
    std::vector<int> m_pieceCounts; ///< How many pieces each sample is the mean of.
};

} // namespace coif
