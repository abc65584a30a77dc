#include "core/groom/roots/skin_samples.h"

#include "core/groom/surface/surface.h"

#include <algorithm>
#include <functional>
#include <queue>

namespace coif {

SkinSamples::SkinSamples(const Surface& surface, const NearestPoints& roots, float reach, float cellSide)
    : m_roots(roots), m_reach(reach), m_cellSide(cellSide),
      m_origin(surface.mesh().bounds.min - 2 * cellSide) {
    const Mesh& mesh = surface.mesh();
    const Head* head = surface.head();
    for (const uvec3 triangle : mesh.triangles) {
        const Sample face{.normal = normalizeOr(areaVector(mesh, triangle), vec3(0)),
                          .isOutsideHairline =
                              head && interpolate(head->scalpDepth, triangle, vec2(1.0f / 3)) < 0};
        add({mesh.positions[triangle.x], mesh.positions[triangle.y], mesh.positions[triangle.z]}, face,
            false);
    }
    for (std::size_t i = 0; i < size(); ++i) {
        m_samples[i].position /= float(m_pieceCounts[i]);
        m_samples[i].normal = normalizeOr(m_samples[i].normal, vec3(0));
    }
    const Adjacency& adjacency = surface.adjacency();
    for (uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        for (int k = 0; k < 3; ++k) {
            if (adjacency.neighbours(i)[k] == Adjacency::none)
                markOpenEdge(mesh.positions[mesh.triangles[i][k]],
                             mesh.positions[mesh.triangles[i][(k + 1) % 3]]);
        }
    }
}

uint64_t SkinSamples::keyOf(vec3 point, ivec3 cellsAway) const {
    const ivec3 cell = ivec3((point - m_origin) / m_cellSide) + cellsAway;
    return uint64_t(cell.x) << 42 | uint64_t(cell.y) << 21 | uint64_t(cell.z);
}

void SkinSamples::add(std::array<vec3, 3> corners, const Sample& face, bool isWithinReach) {
    const auto edge = [&](int k) { return glm::distance(corners[k], corners[(k + 1) % 3]); };
    std::ranges::rotate(corners, corners.begin() + std::ranges::max({0, 1, 2}, {}, edge));
    const float longest = edge(0);
    const vec3 centre = (corners[0] + corners[1] + corners[2]) / 3.0f;
    if (!isWithinReach) {
        const float distance = glm::distance(centre, m_roots.point(m_roots.nearest(centre)));
        if (distance - longest > m_reach)
            return;
        isWithinReach = distance + longest < m_reach;
    }
    // The centres of two such pieces that touch are at most a cell apart.
    if (longest > 0.75f * m_cellSide) {
        const vec3 middle = 0.5f * (corners[0] + corners[1]);
        add({corners[0], middle, corners[2]}, face, isWithinReach);
        add({middle, corners[1], corners[2]}, face, isWithinReach);
        return;
    }
    const uint32_t index = m_indices.try_emplace(keyOf(centre), uint32_t(size())).first->second;
    if (index == size()) {
        m_samples.emplace_back();
        m_pieceCounts.push_back(0);
    }
    m_samples[index].position += centre;
    m_samples[index].normal += face.normal;
    m_samples[index].isOutsideHairline |= face.isOutsideHairline;
    ++m_pieceCounts[index];
}

void SkinSamples::markOpenEdge(vec3 from, vec3 to) {
    const int steps = 1 + int(glm::distance(from, to) / m_cellSide);
    for (int step = 0; step < steps; ++step)
        forEachAround(glm::mix(from, to, float(step) / float(steps)),
                      [&](uint32_t i) { m_samples[i].isAtOpenEdge = true; });
}

void SkinSamples::spread(std::vector<float>& distances) const {
    using Entry = std::pair<float, uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    for (uint32_t i = 0; i < size(); ++i)
        open.emplace(distances[i], i);
    while (!open.empty()) {
        const Entry nearest = open.top();
        open.pop();
        if (nearest.first > distances[nearest.second])
            continue;
        const vec3 point = m_samples[nearest.second].position;
        forEachAround(point, [&](uint32_t next) {
            const float further = nearest.first + glm::distance(point, m_samples[next].position);
            if (further < distances[next]) {
                distances[next] = further;
                open.emplace(further, next);
            }
        });
    }
}

} // namespace coif
