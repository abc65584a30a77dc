#pragma once

#include "core/base/math.h"

#include <vector>

namespace coif {

/// Averages values that are scattered through a box, on a grid. The mean at a point covers about one cell
/// around it.
class Blur {
public:
    Blur(const Bounds& bounds, float cell);

    void add(vec3 point, float value, float weight);
    /// The local mean, or `fallback` if no value was added near the point.
    float at(vec3 point, float fallback) const;

private:
    /// Calls visit(node, share) for the eight nodes around a point.
    template <class Visit>
    void around(vec3 point, const Visit& visit) const;

    vec3 m_origin;
    float m_cell;
    ivec3 m_size;
    std::vector<vec2> m_nodes; ///< Weighted value, and weight.
};

} // namespace coif
