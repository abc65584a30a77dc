#include "core/model/mesh/adjacency.h"

#include "core/base/hash.h"

#include <bit>
#include <numeric>

namespace coif {

namespace {

/// For each vertex, the index of the first vertex that has the same position.
std::vector<uint32_t> weldedVertices(const std::vector<vec3>& positions) {
    std::vector<uint32_t> table(std::bit_ceil(2 * positions.size() + 1), Adjacency::none);
    std::vector<uint32_t> welded(positions.size());
    for (uint32_t i = 0; i < positions.size(); ++i) {
        std::size_t slot = (Digest(positions[i] + 0.0f).value() >> 20) & (table.size() - 1);
        while (table[slot] != Adjacency::none && positions[table[slot]] != positions[i])
            slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == Adjacency::none)
            table[slot] = i;
        welded[i] = table[slot];
    }
    return welded;
}

std::vector<uvec3> neighboursOf(const Mesh& mesh) {
    const std::vector<uint32_t> welded = weldedVertices(mesh.positions);
    const auto endsOf = [&](uint32_t halfEdge) {
        const uvec3 triangle = mesh.triangles[halfEdge / 3];
        const uint32_t a = welded[triangle[int(halfEdge % 3)]];
        const uint32_t b = welded[triangle[int((halfEdge + 1) % 3)]];
        return uvec2(std::min(a, b), std::max(a, b));
    };

    // Buckets the half-edges by their lower vertex. Each entry has the higher vertex in its high 32 bits, so
    // sorting a bucket brings shared edges together.
    const auto halfEdges = uint32_t(3 * mesh.triangles.size());
    std::vector<uint32_t> starts(welded.size() + 2);
    for (uint32_t h = 0; h < halfEdges; ++h)
        ++starts[endsOf(h).x + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<uint64_t> sorted(halfEdges);
    for (uint32_t h = 0; h < halfEdges; ++h)
        sorted[starts[endsOf(h).x + 1]++] = uint64_t(endsOf(h).y) << 32 | h;

    std::vector<uvec3> neighbours(mesh.triangles.size(), uvec3(Adjacency::none));
    for (std::size_t vertex = 0; vertex < welded.size(); ++vertex) {
        std::sort(sorted.begin() + starts[vertex], sorted.begin() + starts[vertex + 1]);
        // Where more than two triangles share an edge, each points to the next, in a ring.
        for (uint32_t i = starts[vertex], first = i; i < starts[vertex + 1]; ++i) {
            const bool isLast = i + 1 == starts[vertex + 1] || sorted[i + 1] >> 32 != sorted[i] >> 32;
            const uint32_t other = isLast ? std::exchange(first, i + 1) : i + 1;
            if (const auto h = uint32_t(sorted[i]); other != i)
                neighbours[h / 3][int(h % 3)] = uint32_t(sorted[other]) / 3;
        }
    }
    return neighbours;
}

} // namespace

Adjacency::Adjacency(const Mesh& mesh)
    : m_neighbours(neighboursOf(mesh)), m_shells(m_neighbours.size(), none) {
    std::vector<uint32_t> open;
    for (uint32_t seed = 0; seed < m_shells.size(); ++seed) {
        if (m_shells[seed] != none)
            continue;
        m_shells[seed] = seed;
        for (open = {seed}; !open.empty();) {
            const uvec3 around = m_neighbours[open.back()];
            open.pop_back();
            for (const uint32_t next : {around.x, around.y, around.z}) {
                if (next != none && m_shells[next] == none) {
                    m_shells[next] = seed;
                    open.push_back(next);
                }
            }
        }
    }
}

bool isContinuousSkin(const Mesh& mesh, const Adjacency& adjacency, const TrianglePoint& from,
                      const TrianglePoint& to, vec3 up) {
    // These limits accept the way round a cube's edge, which is 1.41 times the chord, and reject a
    // right-angled groove, which is half the chord deep.
    constexpr float longestDetour = 1.6f;
    constexpr float deepestDip = 0.35f;

    // Walks along the cut that an upright plane through both points makes.
    const vec3 chord = to.position - from.position;
    const float span = glm::length(chord);
    const vec3 across = glm::cross(chord, up);
    const vec3 above = normalizeOr(glm::cross(across, chord), vec3(0));
    uint32_t triangle = from.triangle;
    uint32_t previous = Adjacency::none;
    vec3 place(0);
    float walked = 0;
    for (int step = 0; step < 4096 && triangle != to.triangle; ++step) {
        int exit = -1;
        vec3 exitPlace(0);
        for (int edge = 0; edge < 3; ++edge) {
            const vec3 a = mesh.positions[mesh.triangles[triangle][edge]] - from.position;
            const vec3 b = mesh.positions[mesh.triangles[triangle][(edge + 1) % 3]] - from.position;
            const vec2 sides(glm::dot(a, across), glm::dot(b, across));
            if ((sides.x < 0) == (sides.y < 0) ||
                (step > 0 && adjacency.neighbours(triangle)[edge] == previous))
                continue;
            const vec3 crossing = glm::mix(a, b, sides.x / (sides.x - sides.y));
            if (exit < 0 || glm::dot(crossing - exitPlace, chord) > 0) {
                exit = edge;
                exitPlace = crossing;
            }
        }
        if (exit < 0)
            return adjacency.shell(from.triangle) == adjacency.shell(to.triangle);
        // Rounding can put the goal on the other side of an edge that the cut grazes.
        if (glm::dot(exitPlace, chord) >= span * span && std::abs(glm::dot(exitPlace, above)) < 0.02f * span)
            return true;
        walked += glm::distance(place, exitPlace);
        place = exitPlace;
        previous = std::exchange(triangle, adjacency.neighbours(triangle)[exit]);
        if (triangle == Adjacency::none || walked + glm::distance(place, chord) > longestDetour * span ||
            glm::dot(place, above) < -deepestDip * span)
            return false;
    }
    return true;
}

} // namespace coif
