#pragma once

#include "core/base/math.h"

#include <span>
#include <vector>

namespace coif {

/// The start of one fixed sequence of points on the unit torus, every prefix of which is evenly spread.
class BlueNoiseTile {
public:
    struct Point {
        vec2 position;
        uint32_t rank;
    };

    explicit BlueNoiseTile(uint32_t count);

    uint32_t count() const { return uint32_t(m_points.size()); }
    int cellsPerSide() const { return m_side; }

    /// The points of one grid cell, by rank.
    std::span<const Point> cell(int x, int y) const {
        const int index = y * m_side + x;
        return {m_points.data() + m_cellStarts[index], m_points.data() + m_cellStarts[index + 1]};
    }

private:
    int m_side = 1;
    std::vector<Point> m_points;
    std::vector<uint32_t> m_cellStarts;
};

} // namespace coif
