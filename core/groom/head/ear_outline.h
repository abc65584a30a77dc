#pragma once

#include "core/groom/head/chart.h"

#include <array>

namespace coif::head {

/// The convex outline of an ear on the chart.
class EarOutline {
public:
    explicit EarOutline(const std::vector<vec2>& places);

    /// Negative inside.
    float distance(vec2 place) const;

    float back() const { return m_reaches[0]; }
    float top() const { return m_reaches[directionCount / 4]; }
    float front() const { return -m_reaches[directionCount / 2]; }
    float bottom() const { return -m_reaches[3 * directionCount / 4]; }

private:
    static constexpr int directionCount = 24;
    std::array<vec2, directionCount> m_directions;
    std::array<float, directionCount> m_reaches;
};

/// Places that the bump on one side of the skull covers or, on a head without ears, that an ear would.
std::vector<vec2> findEar(const Mesh& mesh, const std::vector<ChartPoint>& chart, bool onLeft);

} // namespace coif::head
