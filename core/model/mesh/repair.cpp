#include "core/model/mesh/repair.h"

#include "core/model/mesh/cage.h"
#include "core/model/mesh/orientation.h"

#include <QHashFunctions>

#include <algorithm>
#include <bit>

namespace coif {
namespace {

using glm::dvec3;

constexpr uint32_t none = ~0u;

/// A hash set of indices into arrays that the caller keeps: four bytes a slot, for meshes of any size.
class IndexSet {
public:
    explicit IndexSet(std::size_t capacity) : m_slots(std::bit_ceil(capacity * 3 / 2 + 2), none) {}

    /// The slot of the index that `matches`, or else the free one (holding `none`) where it belongs.
    template <class Matches>
    uint32_t& slot(std::size_t hash, const Matches& matches) {
        for (;; ++hash) {
            uint32_t& index = m_slots[hash & (m_slots.size() - 1)];
            if (index == none || matches(index))
                return index;
        }
    }

private:
    std::vector<uint32_t> m_slots;
};

template <class Vector>
bool isFinite(const Vector& v) {
    return !glm::any(glm::isnan(v)) && !glm::any(glm::isinf(v));
}

/// In doubles, so that no finite float coordinates overflow or vanish.
dvec3 doubledArea(const Mesh& mesh, uvec3 t) {
    const dvec3 a = mesh.positions[t.x];
    return glm::cross(dvec3(mesh.positions[t.y]) - a, dvec3(mesh.positions[t.z]) - a);
}

template <class Unwanted>
std::size_t dropTriangles(Mesh& mesh, const Unwanted& unwanted) {
    uint32_t kept = 0;
    for (MeshPart& part : mesh.parts) {
        const uint32_t first = std::exchange(part.firstTriangle, kept);
        for (const uvec3 triangle : std::span(mesh.triangles).subspan(first, part.triangleCount)) {
            if (!unwanted(triangle))
                mesh.triangles[kept++] = triangle;
        }
        part.triangleCount = kept - part.firstTriangle;
    }
    std::erase_if(mesh.parts, [](const MeshPart& part) { return part.triangleCount == 0; });
    const std::size_t dropped = mesh.triangles.size() - kept;
    mesh.triangles.resize(kept);
    return dropped;
}

void replaceNonFiniteAttributes(Mesh& mesh) {
    for (vec3& normal : mesh.normals)
        normal = isFinite(normal) ? normalizeOr(normal, vec3(0)) : vec3(0);
    for (std::vector<vec2>* uvs : {&mesh.uvs, &mesh.textureUvs})
        std::ranges::replace_if(*uvs, [](vec2 uv) { return !isFinite(uv); }, vec2(0));
    std::ranges::replace_if(mesh.colors, [](vec4 color) { return !isFinite(color); }, vec4(1));
}

/// The median length of the shortest edge, over a sample of triangles. Unlike the bounds, it is not thrown
/// off by stray vertices.
double typicalEdge(const Mesh& mesh) {
    std::vector<double> lengths;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += mesh.triangles.size() / 1000 + 1) {
        const uvec3 t = mesh.triangles[i];
        const dvec3 a = mesh.positions[t.x], b = mesh.positions[t.y], c = mesh.positions[t.z];
        lengths.push_back(std::min({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)}));
    }
    std::ranges::sort(lengths);
    return lengths[lengths.size() / 2];
}

/// Snaps each vertex to the first vertex within rounding error of it. Returns that first vertex's index for
/// each.
std::vector<uint32_t> closeSeams(Mesh& mesh) {
    const double tolerance = 5e-4 * typicalEdge(mesh);
    // Cells are much wider than the tolerance, so that most searches look into only one cell.
    const auto cellOf = [&](dvec3 point) { return glm::floor(point / (32 * tolerance) + 0.5); };
    const auto hashOf = [](dvec3 cell) { return qHashMulti(0, cell.x, cell.y, cell.z); };
    IndexSet known(mesh.positions.size());
    std::vector<uint32_t> places(mesh.positions.size());
    for (uint32_t vertex = 0; vertex < places.size(); ++vertex) {
        const dvec3 point = mesh.positions[vertex];
        places[vertex] = vertex;
        if (!isFinite(point))
            continue;
        const auto isNear = [&](uint32_t other) {
            return glm::distance(dvec3(mesh.positions[other]), point) <= tolerance;
        };
        uint32_t& own = known.slot(hashOf(cellOf(point)), isNear);
        uint32_t found = own;
        const dvec3 low = cellOf(point - tolerance), high = cellOf(point + tolerance);
        for (int corner = 0; corner < 8 && found == none && low != high; ++corner)
            found = known.slot(hashOf(glm::mix(low, high, glm::bvec3(corner & 1, corner & 2, corner & 4))),
                               isNear);
        if (found == none)
            found = own = vertex;
        places[vertex] = found;
        mesh.positions[vertex] = mesh.positions[found];
    }
    return places;
}

/// Smooth normals are weighted by angle (Thürmer and Wüthrich 1998), so triangulation does not show.
void completeNormals(Mesh& mesh, std::span<const uint32_t> places) {
    std::vector<vec3> atPlace(places.size(), vec3(0)), atVertex(places.size(), vec3(0));
    for (const uvec3 t : mesh.triangles) {
        const dvec3 area = doubledArea(mesh, t);
        const double size = glm::length(area);
        for (int corner = 0; corner < 3; ++corner) {
            const dvec3 point = mesh.positions[t[corner]];
            const double cosine = glm::dot(dvec3(mesh.positions[t[(corner + 1) % 3]]) - point,
                                           dvec3(mesh.positions[t[(corner + 2) % 3]]) - point);
            const vec3 share = area * (std::atan2(size, cosine) / size);
            atPlace[places[t[corner]]] += share;
            atVertex[t[corner]] += share;
        }
    }
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
        vec3& normal = mesh.normals[vertex];
        const vec3 own = normalizeOr(atVertex[vertex], vec3(0, 1, 0));
        // The two sides of a double-sided sheet cancel out.
        const vec3 sum = atPlace[places[vertex]];
        const vec3 smooth = glm::length(sum) > 1e-3f ? glm::normalize(sum) : own;
        if (normal == vec3(0))
            normal = smooth;
        else if (glm::dot(normal, own) < 0 && glm::dot(normal, smooth) < 0)
            normal = -normal;
    }
}

/// Merges the vertices that agree in every attribute, and drops those that no triangle uses. Returns the old
/// index of each remaining vertex.
std::vector<uint32_t> mergeEqualVertices(Mesh& mesh) {
    std::vector<uint32_t> origins;
    const bool coloured = !mesh.colors.empty();
    Mesh merged;
    IndexSet known(mesh.positions.size());
    const auto mergedIndex = [&](uint32_t vertex) {
        const vec3 position = mesh.positions[vertex], normal = mesh.normals[vertex];
        const vec2 uv = mesh.uvs[vertex];
        const std::size_t hash = qHashMulti(0, position.x, position.y, position.z, normal.x, uv.x);
        uint32_t& index = known.slot(hash, [&](uint32_t other) {
            return merged.positions[other] == position && merged.normals[other] == normal &&
                   merged.uvs[other] == uv && merged.uvsOfTextures()[other] == mesh.uvsOfTextures()[vertex] &&
                   (!coloured || merged.colors[other] == mesh.colors[vertex]);
        });
        if (index == none) {
            index = uint32_t(merged.positions.size());
            origins.push_back(vertex);
            merged.positions.push_back(position);
            merged.normals.push_back(normal);
            merged.uvs.push_back(uv);
            merged.bounds.add(position);
            if (!mesh.textureUvs.empty())
                merged.textureUvs.push_back(mesh.textureUvs[vertex]);
            if (coloured)
                merged.colors.push_back(mesh.colors[vertex]);
        }
        return index;
    };
    for (uvec3& t : mesh.triangles)
        t = uvec3{mergedIndex(t.x), mergedIndex(t.y), mergedIndex(t.z)};
    merged.triangles = std::move(mesh.triangles);
    merged.parts = std::move(mesh.parts);
    mesh = std::move(merged);
    return origins;
}

} // namespace

Mesh withSmoothNormals(Mesh mesh) {
    std::ranges::fill(mesh.normals, vec3(0));
    completeNormals(mesh, firstOfEachPosition(mesh.positions));
    return mesh;
}

RepairCounts repair(Mesh& mesh, const Progress& progress) {
    RepairCounts counts;
    counts.nonFiniteTriangles = dropTriangles(mesh, [&](uvec3 t) { return !isFinite(doubledArea(mesh, t)); });
    const auto hasNoArea = [&](uvec3 t) { return doubledArea(mesh, t) == dvec3(0); };
    dropTriangles(mesh, hasNoArea);
    if (!mesh.triangles.empty()) {
        replaceNonFiniteAttributes(mesh);
        const std::vector<uint32_t> places = closeSeams(mesh);
        dropTriangles(mesh, hasNoArea);
        progress.throwIfCancelled();
        counts.turnedTriangles = orientOutward(mesh, places);
        progress.throwIfCancelled();
        completeNormals(mesh, places);
        progress.throwIfCancelled();
    }
    counts.origins = mergeEqualVertices(mesh);
    return counts;
}

} // namespace coif
