#include "core/model/mesh/orientation.h"

#include <algorithm>
#include <numeric>
#include <optional>

namespace coif {
namespace {

using glm::dvec3;

/// Every triangle edge, bucketed by the lower of its two places. A place is a welded vertex: see
/// orientOutward().
class Edges {
public:
    struct Edge {
        uint32_t higherPlace;
        uint32_t triangle : 31;
        uint32_t ascends : 1;
    };

    Edges(const Mesh& mesh, std::span<const uint32_t> places)
        : m_mesh(mesh), m_places(places), m_starts(places.size() + 1), m_edges(3 * mesh.triangles.size()) {
        forEachEdge([&](uint32_t lower, Edge) { ++m_starts[lower]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        forEachEdge([&](uint32_t lower, Edge edge) { m_edges[--m_starts[lower]] = edge; });
        for (std::size_t place = 0; place < places.size(); ++place)
            std::ranges::sort(m_edges.begin() + m_starts[place], m_edges.begin() + m_starts[place + 1], {},
                              &Edge::higherPlace);
    }

    struct Neighbour {
        uint32_t triangle;
        bool disagrees;
    };

    /// The triangle across an edge, if exactly two share it.
    std::optional<Neighbour> across(uint32_t triangle, int corner) const {
        const auto [lower, own] = edgeAt(triangle, corner);
        const auto shared =
            std::ranges::equal_range(m_edges.begin() + m_starts[lower], m_edges.begin() + m_starts[lower + 1],
                                     own.higherPlace, {}, &Edge::higherPlace);
        if (shared.size() != 2)
            return std::nullopt;
        const Edge other = shared[shared[0].triangle == triangle ? 1 : 0];
        return Neighbour{other.triangle, other.ascends == own.ascends};
    }

private:
    std::pair<uint32_t, Edge> edgeAt(uint32_t triangle, int corner) const {
        const uint32_t from = m_places[m_mesh.triangles[triangle][corner]];
        const uint32_t to = m_places[m_mesh.triangles[triangle][(corner + 1) % 3]];
        return {std::min(from, to), Edge{std::max(from, to), triangle, from < to}};
    }

    template <class Visit>
    void forEachEdge(const Visit& visit) const {
        for (uint32_t triangle = 0; triangle < m_mesh.triangles.size(); ++triangle) {
            for (int corner = 0; corner < 3; ++corner)
                std::apply(visit, edgeAt(triangle, corner));
        }
    }

    const Mesh& m_mesh;
    std::span<const uint32_t> m_places;
    std::vector<uint32_t> m_starts;
    std::vector<Edge> m_edges;
};

/// A triangle of a connected surface, and whether it must be flipped to agree with the surface's first
/// triangle.
struct Member {
    uint32_t triangle;
    bool turns;
};

std::vector<Member> collectSurface(const Edges& edges, uint32_t first, std::vector<bool>& reached) {
    std::vector<Member> surface{{first, false}};
    reached[first] = true;
    for (std::size_t i = 0; i < surface.size(); ++i) {
        const Member member = surface[i];
        for (int corner = 0; corner < 3; ++corner) {
            const auto neighbour = edges.across(member.triangle, corner);
            if (!neighbour || reached[neighbour->triangle])
                continue;
            reached[neighbour->triangle] = true;
            surface.push_back({neighbour->triangle, member.turns != neighbour->disagrees});
        }
    }
    return surface;
}

bool facesInward(const Mesh& mesh, std::span<const Member> surface) {
    const dvec3 origin = mesh.positions[mesh.triangles[surface[0].triangle].x];
    double area = 0, flux = 0, areaAsGiven = 0, alongNormals = 0;
    dvec3 opening(0), moment(0);
    for (const Member& member : surface) {
        const uvec3 t = mesh.triangles[member.triangle];
        const dvec3 a = mesh.positions[t.x], b = mesh.positions[t.y], c = mesh.positions[t.z];
        const double sign = member.turns ? -1 : 1;
        const dvec3 areaVector = 0.5 * sign * glm::cross(b - a, c - a);
        const dvec3 centre = (a + b + c) / 3.0 - origin;
        const double size = glm::length(areaVector);
        area += size;
        areaAsGiven += sign * size;
        opening += areaVector;
        moment += size * centre;
        flux += glm::dot(areaVector, centre);
        alongNormals +=
            glm::dot(areaVector, dvec3(mesh.normals[t.x] + mesh.normals[t.y] + mesh.normals[t.z]));
    }
    // A hemisphere's opening is half its area, and a bust's about an eighth. A sphere's volume is
    // 0.094 area^1.5; far below that, the surface is a folded sheet and the sign means nothing.
    const double volume = (flux - glm::dot(opening, moment / area)) / 3;
    if (glm::length(opening) < 0.3 * area && std::abs(volume) > 0.002 * area * std::sqrt(area))
        return volume < 0;
    return std::abs(alongNormals) > area ? alongNormals < 0 : areaAsGiven < 0;
}

} // namespace

std::size_t orientOutward(Mesh& mesh, std::span<const uint32_t> places) {
    const Edges edges(mesh, places);
    std::vector<bool> reached(mesh.triangles.size());
    std::size_t turned = 0;
    for (uint32_t first = 0; first < mesh.triangles.size(); ++first) {
        if (reached[first])
            continue;
        const std::vector<Member> surface = collectSurface(edges, first, reached);
        const bool inward = facesInward(mesh, surface);
        for (const Member& member : surface) {
            if (member.turns == inward)
                continue;
            std::swap(mesh.triangles[member.triangle].y, mesh.triangles[member.triangle].z);
            ++turned;
        }
    }
    return turned;
}

} // namespace coif
