#include "core/groom/coat/body_volume.h"

#include "core/model/mesh/distance/distance_grid.h"

#include <algorithm>
#include <queue>

namespace coif {

BodyVolume::BodyVolume(const Mesh& mesh, const Progress& progress) {
    const DistanceGrid grid = buildDistanceGrid(std::array{&mesh}, progress);
    constexpr int stride = 2;
    m_origin = grid.origin;
    m_cellSize = stride * grid.cellSize;
    m_size = (grid.size + stride - 1) / stride;
    std::vector<float> depths(std::size_t(m_size.x) * std::size_t(m_size.y) * std::size_t(m_size.z));
    for (std::size_t i = 0; i < depths.size(); ++i) {
        const glm::vec<3, std::size_t> fine(stride * placeOf(i)), size(grid.size);
        depths[i] = -grid.distances[fine.x + size.x * (fine.y + size.y * fine.z)];
    }
    m_isJoined.resize(depths.size());
    if (depths.empty() || std::ranges::max(depths) < m_cellSize)
        return;

    // Dijkstra's search, in which a step costs less the deeper it is, so that ways keep to the middle.
    struct Step {
        float cost = 0;
        std::size_t index = 0;
        std::size_t from = 0;

        bool operator<(const Step& other) const {
            return std::pair(cost, index) > std::pair(other.cost, other.index);
        }
    };
    std::vector<float> costs(depths.size(), std::numeric_limits<float>::max());
    std::priority_queue<Step> open;
    open.push({0, std::size_t(std::ranges::max_element(depths) - depths.begin()), 0});
    while (!open.empty()) {
        const Step step = open.top();
        open.pop();
        if (m_isJoined[step.index])
            continue;
        m_isJoined[step.index] = true;
        const vec3 position = m_origin + m_cellSize * vec3(placeOf(step.index));
        const float distance = m_cells.empty() ? 0
                                               : m_cells[step.from].distance +
                                                     glm::distance(position, m_cells[step.from].position);
        m_cells.push_back({position, std::max(depths[step.index], 0.4f * m_cellSize), distance, step.from});
        for (int neighbour = 0; neighbour < 27; ++neighbour) {
            const ivec3 offset = ivec3(neighbour % 3, neighbour / 3 % 3, neighbour / 9) - 1;
            const ivec3 place = placeOf(step.index) + offset;
            if (!isWithin(place) || depths[indexOf(place)] < -0.5f * m_cellSize)
                continue;
            const std::size_t index = indexOf(place);
            const float room = depths[index] / m_cellSize + 0.7f;
            if (const float cost = step.cost + glm::length(vec3(offset)) / (room * room);
                cost < costs[index]) {
                costs[index] = cost;
                open.push({cost, index, m_cells.size() - 1});
            }
        }
    }
}

std::size_t BodyVolume::indexOf(ivec3 place) const {
    return std::size_t(place.x) +
           std::size_t(m_size.x) * (std::size_t(place.y) + std::size_t(m_size.y) * std::size_t(place.z));
}

ivec3 BodyVolume::placeOf(std::size_t index) const {
    return {int(index) % m_size.x, int(index) / m_size.x % m_size.y, int(index) / m_size.x / m_size.y};
}

bool BodyVolume::isWithin(ivec3 place) const {
    return glm::all(glm::greaterThanEqual(place, ivec3(0))) && glm::all(glm::lessThan(place, m_size));
}

bool BodyVolume::contains(vec3 point) const {
    const ivec3 place(glm::round((point - m_origin) / m_cellSize));
    return isWithin(place) && m_isJoined[indexOf(place)];
}

std::size_t BodyVolume::nearest(vec3 point) const {
    return std::size_t(
        std::ranges::min_element(m_cells, {},
                                 [&](const Cell& cell) { return glm::distance(cell.position, point); }) -
        m_cells.begin());
}

std::vector<BodyMark> BodyVolume::wayFrom(std::size_t cell) const {
    std::vector<BodyMark> way{{m_cells[cell].position, m_cells[cell].depth}};
    while (cell != 0) {
        cell = m_cells[cell].next;
        way.push_back({m_cells[cell].position, m_cells[cell].depth});
    }
    for (int round = 0; round < 2; ++round) {
        for (std::size_t k = 1; k + 1 < way.size(); ++k)
            way[k].position = 0.5f * way[k].position + 0.25f * (way[k - 1].position + way[k + 1].position);
    }
    return way;
}

} // namespace coif
