#include "core/groom/head/ear_outline.h"

#include <algorithm>

namespace coif::head {
namespace {

constexpr int gridSide = ChartGrid::side;

/// The part of the chart that is searched, and the part of that in which an ear may have its peak.
constexpr vec2 searchLow(0.95f, -1.25f);
constexpr vec2 searchHigh(2.55f, 0.55f);
constexpr vec2 peakLow(1.35f, -0.8f);
constexpr vec2 peakHigh(2.2f, 0.25f);

/// An ear rises at least this many half widths of the head, and ends where it falls to a share of its peak.
constexpr float lowestPeak = 0.07f;
constexpr float rimShare = 0.25f;

bool isWithin(vec2 place, vec2 low, vec2 high) {
    return place.x >= low.x && place.y >= low.y && place.x <= high.x && place.y <= high.y;
}

float cross(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

void raise(ChartGrid& radii, const std::array<ChartPoint, 3>& corners) {
    const vec2 a = radii.toNodes(corners[0].place);
    const vec2 b = radii.toNodes(corners[1].place);
    const vec2 c = radii.toNodes(corners[2].place);
    const float area = cross(b - a, c - a);
    const ivec2 first = glm::max(ivec2(glm::ceil(glm::min(a, glm::min(b, c)))), 0);
    const ivec2 last = glm::min(ivec2(glm::floor(glm::max(a, glm::max(b, c)))), gridSide - 1);
    for (int row = first.y; row <= last.y && area != 0; ++row) {
        for (int column = first.x; column <= last.x; ++column) {
            const vec2 p(column, row);
            const vec3 weights = vec3(cross(b - p, c - p), cross(c - p, a - p), cross(a - p, b - p)) / area;
            if (std::min({weights.x, weights.y, weights.z}) < -1e-4f)
                continue;
            const float radius =
                glm::dot(weights, vec3(corners[0].radius, corners[1].radius, corners[2].radius));
            radii.at(column, row) = std::max(radii.at(column, row), radius);
        }
    }
}

/// The radius of the outermost surface; zero where there is none.
ChartGrid outerRadii(const Mesh& mesh, const std::vector<ChartPoint>& chart, bool onLeft) {
    ChartGrid radii{searchLow, searchHigh};
    const auto isNear = [&](uint32_t i) {
        return chart[i].onLeft == onLeft && chart[i].radius < 2 &&
               isWithin(chart[i].place, searchLow - 0.6f, searchHigh + 0.6f);
    };
    for (const uvec3 triangle : mesh.triangles) {
        if (isNear(triangle.x) && isNear(triangle.y) && isNear(triangle.z))
            raise(radii, {chart[triangle.x], chart[triangle.y], chart[triangle.z]});
    }
    return radii;
}

/// Erodes (sign 1) or dilates (sign -1) with a paraboloid, one axis at a time.
ChartGrid swept(ChartGrid grid, float sign) {
    constexpr float tipRadius = 0.55f;
    constexpr int reach = gridSide / 4;
    // Each pass sweeps whole rows, which vectorises, and leaves the grid transposed.
    for (const float spacing : {grid.spacing().y, grid.spacing().x}) {
        const ChartGrid source = grid;
        for (int row = 0; row < gridSide; ++row) {
            std::array<float, gridSide> least;
            least.fill(std::numeric_limits<float>::max());
            for (int other = std::max(row - reach, 0); other <= std::min(row + reach, gridSide - 1);
                 ++other) {
                const float apart = spacing * float(other - row);
                const float rise = apart * apart / (2 * tipRadius);
                for (int column = 0; column < gridSide; ++column)
                    least[column] = std::min(least[column], sign * source.at(column, other) + rise);
            }
            for (int column = 0; column < gridSide; ++column)
                grid.at(row, column) = sign * least[column];
        }
    }
    return grid;
}

/// The height of each node above the skull. The skull is estimated by a morphological opening with a
/// paraboloid, which removes narrow bumps such as the ear.
ChartGrid prominence(ChartGrid radii) {
    ChartGrid filled = radii;
    std::ranges::replace(filled.values, 0.0f, 2.0f);
    const ChartGrid skull = swept(swept(filled, 1), -1);
    for (size_t node = 0; node < radii.values.size(); ++node)
        radii.values[node] -= skull.values[node];
    return radii;
}

/// The connected raised area around the highest peak, by a flood fill.
std::vector<vec2> highestIsland(ChartGrid heights) {
    std::vector<ivec2> pending;
    float peak = lowestPeak;
    for (int row = 0; row < gridSide; ++row) {
        for (int column = 0; column < gridSide; ++column) {
            if (heights.at(column, row) > peak && isWithin(heights.placeOf(column, row), peakLow, peakHigh)) {
                peak = heights.at(column, row);
                pending = {{column, row}};
            }
        }
    }
    std::vector<vec2> places;
    while (!pending.empty()) {
        const ivec2 node = pending.back();
        pending.pop_back();
        if (!isWithin(node, vec2(0), vec2(gridSide - 1)) || heights.at(node.x, node.y) < rimShare * peak)
            continue;
        heights.at(node.x, node.y) = 0;
        places.push_back(heights.placeOf(node.x, node.y));
        for (int neighbour = 0; neighbour < 9; ++neighbour)
            pending.push_back(node + ivec2(neighbour % 3 - 1, neighbour / 3 - 1));
    }
    return places;
}

} // namespace

EarOutline::EarOutline(const std::vector<vec2>& places) {
    for (int i = 0; i < directionCount; ++i) {
        const float angle = 2 * pi * float(i) / directionCount;
        m_directions[i] = {std::cos(angle), std::sin(angle)};
        m_reaches[i] = std::numeric_limits<float>::lowest();
        for (const vec2 place : places)
            m_reaches[i] = std::max(m_reaches[i], glm::dot(place, m_directions[i]));
    }
}

float EarOutline::distance(vec2 place) const {
    float furthest = std::numeric_limits<float>::lowest();
    for (int i = 0; i < directionCount; ++i)
        furthest = std::max(furthest, glm::dot(place, m_directions[i]) - m_reaches[i]);
    return furthest;
}

std::vector<vec2> findEar(const Mesh& mesh, const std::vector<ChartPoint>& chart, bool onLeft) {
    const std::vector<vec2> places = highestIsland(prominence(outerRadii(mesh, chart, onLeft)));
    const std::vector<vec2> usual{
        {1.58f, -0.22f}, {1.7f, -0.14f}, {1.84f, -0.28f}, {1.78f, -0.55f}, {1.6f, -0.74f}};
    return places.empty() ? usual : places;
}

} // namespace coif::head
