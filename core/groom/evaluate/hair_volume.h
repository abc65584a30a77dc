#pragma once

#include "core/groom/curves/strands.h"

namespace coif {

/// Strands as a cloud that dims light, on a grid.
class HairVolume {
public:
    struct Fibres {
        const Strands& strands; ///< With widths.
        float widening = 1;
    };

    /// The grid has about `nodes` nodes. The hair must have strands.
    HairVolume(std::span<const Fibres> hair, int nodes);

    ivec3 size() const { return m_size; }
    float cell() const { return m_cell; }
    vec3 placeOf(ivec3 node) const { return m_origin + m_cell * vec3(node); }
    /// The optical depth of one cell of the hair at a node. It is 0 at the grid's sides.
    float depthAt(ivec3 node) const { return m_depths[indexOf(node)]; }
    /// The share of the sky's light that reaches a point: 1 on the outside of the hair, and 0 deep within.
    float opennessAt(vec3 point) const;
    /// The fibres that a ray crosses in a metre.
    float extinctionAt(vec3 point) const;

private:
    std::size_t indexOf(ivec3 node) const {
        return std::size_t(node.x) + std::size_t(m_size.x) * std::size_t(node.y + m_size.y * node.z);
    }
    /// Calls visit(index, weight) for the eight nodes around a point.
    template <class Visit>
    void forNodesAround(vec3 point, const Visit& visit) const;
    void addLightFrom(ivec3 step);

    vec3 m_origin{0};
    float m_cell = 1;
    ivec3 m_size{0};
    std::vector<float> m_depths;
    std::vector<float> m_light;
};

} // namespace coif
