#include "core/groom/roots/blue_noise.h"

#include "core/groom/kernel/simd.h"

#include <numeric>

namespace coif {
namespace {

/// The least distance among n points is this divided by the square root of n: 0.6 of the spacing of a
/// hexagonal lattice. More would reject most darts.
constexpr float spacing = 0.6f * 1.0746f;

/// A grid so fine that a cell holds at most one point.
class DartBoard {
public:
    DartBoard(std::span<const vec2> points, std::size_t capacity)
        : m_side(int(std::ceil(std::sqrt(2.0f * float(capacity)) / spacing))),
          m_x(std::size_t(m_side) * m_side, empty), m_y(m_x) {
        for (const vec2 point : points)
            add(point);
    }

    void add(vec2 point) {
        const int cell = int(point.y * m_side) * m_side + int(point.x * m_side);
        m_x[cell] = point.x;
        m_y[cell] = point.y;
    }

    bool isClear(vec2 point, float radius) const {
        const ivec2 own(point * float(m_side));
        const bool isInner = own.x > 0 && own.y > 0 && own.x + 2 < m_side && own.y + 1 < m_side;
        if (isInner && leastSquareAround(own, point) < radius * radius)
            return false;
        if (m_x[own.y * m_side + own.x] != empty)
            return false;
        // Shifted by a period, so that truncation rounds down.
        const ivec2 low = ivec2((point + 1.0f - radius) * float(m_side)) - m_side;
        const ivec2 high = ivec2((point + 1.0f + radius) * float(m_side)) - m_side;
        for (int y = low.y; y <= high.y; ++y) {
            const int wrapY = y < 0 ? -1 : int(y >= m_side);
            for (int x = low.x; x <= high.x; ++x) {
                const int wrapX = x < 0 ? -1 : int(x >= m_side);
                const int cell = (y - wrapY * m_side) * m_side + x - wrapX * m_side;
                const vec2 gap = vec2(m_x[cell], m_y[cell]) + vec2(wrapX, wrapY) - point;
                if (glm::dot(gap, gap) < radius * radius)
                    return false;
            }
        }
        return true;
    }

private:
    /// The least squared distance to the points in the neighbouring cells. Most darts are rejected by this
    /// test, which has no branch to mispredict.
    float leastSquareAround(ivec2 own, vec2 point) const {
        const auto squaresOf = [&](int row) {
            const int first = row * m_side + own.x - 1;
            const glsl::simd::vec4 x = glsl::simd::loadFour(&m_x[first]) - point.x;
            const glsl::simd::vec4 y = glsl::simd::loadFour(&m_y[first]) - point.y;
            return x * x + y * y;
        };
        return glsl::simd::leastOf(min(min(squaresOf(own.y - 1), squaresOf(own.y)), squaresOf(own.y + 1)));
    }

    static constexpr float empty = 1e6f;
    int m_side;
    std::vector<float> m_x; ///< The coordinates of the point in each cell, or `empty`.
    std::vector<float> m_y;
};

/// Dart throwing with a radius that shrinks as points are added (McCool and Fiume 1992).
std::vector<vec2> throwDarts(uint32_t count) {
    std::vector<vec2> points;
    uint32_t dart = 0;
    while (points.size() < count) {
        const std::size_t capacity = std::max<std::size_t>(16, points.size() * 3 / 2);
        DartBoard board(points, capacity);
        while (points.size() < std::min<std::size_t>(capacity, count)) {
            const uint32_t bits = glsl::hashBits(++dart);
            // Kept below 1, since a value that rounds to 1 would index a cell past the grid.
            const vec2 point = vec2(glsl::unitFloat(bits), glsl::unitFloat(glsl::hashBits(bits))) * 0.999999f;
            if (board.isClear(point, spacing / std::sqrt(float(points.size() + 2)))) {
                board.add(point);
                points.push_back(point);
            }
        }
    }
    return points;
}

} // namespace

BlueNoiseTile::BlueNoiseTile(uint32_t count)
    : m_side(std::max(1, int(std::sqrt(0.5f * float(count))))), m_points(count),
      m_cellStarts(std::size_t(m_side) * m_side + 1) {
    const std::vector<vec2> points = throwDarts(count);
    const auto cellOf = [this](vec2 point) { return int(point.y * m_side) * m_side + int(point.x * m_side); };
    for (const vec2 point : points)
        ++m_cellStarts[cellOf(point) + 1];
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
    std::vector<uint32_t> next = m_cellStarts;
    for (uint32_t rank = 0; rank < count; ++rank)
        m_points[next[cellOf(points[rank])]++] = {points[rank], rank};
}

} // namespace coif
