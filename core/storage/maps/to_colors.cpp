#include "core/storage/maps/to_colors.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/groom/surface/surface.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace coif {

namespace {

const std::array<vec2, 3> cornerBarycentrics{vec2(0, 0), vec2(1, 0), vec2(0, 1)};

class Subdivider {
public:
    Subdivider(ValuedMesh& valued, const std::function<float(uint32_t, vec2)>& valueAt)
        : m_mesh(valued.mesh), m_values(valued.values), m_valueAt(valueAt) {}

    struct Piece {
        uint32_t triangle = 0;
        uvec3 vertices{0};
        std::array<vec2, 3> barycentrics = cornerBarycentrics;
    };

    /// The first pass: splits each face as its paint is split.
    void follow(const Piece& piece, std::span<const PaintSplit> splits, std::optional<std::size_t> index) {
        if (!index || !canHalve(piece, splits[*index].edge)) {
            m_leaves.push_back(piece);
            return;
        }
        const PaintSplit& split = splits[*index];
        m_halvedEdges.insert(placeOfEdge(piece, split.edge));
        const auto [first, second] = halves(piece, split.edge);
        follow(first, splits, split.firstIsSplit ? std::optional(*index + 1) : std::nullopt);
        follow(second, splits, split.second ? std::optional(std::size_t(split.second)) : std::nullopt);
    }

    /// The second pass: splits each piece at the vertices that its neighbours put on its edges, to remove
    /// T-junctions.
    void finish(const Progress& progress) {
        m_mesh.triangles.clear();
        for (const Piece& leaf : m_leaves) {
            progress.throwIfCancelled();
            conform(leaf, 0);
        }
        m_mesh.parts = {{.triangleCount = uint32_t(m_mesh.triangles.size())}};
    }

private:
    void conform(const Piece& piece, int depth) {
        for (uint32_t edge = 0; edge < 3 && depth < 3 * PaintedFace::deepest; ++edge) {
            if (m_halvedEdges.contains(placeOfEdge(piece, edge))) {
                for (const Piece& half : halves(piece, edge))
                    conform(half, depth + 1);
                return;
            }
        }
        if (m_mesh.triangles.size() >= std::size_t(limits::meshTriangles))
            throw Error(Text::tr("Subdivided, the mesh would pass the limit of %L1 triangles.")
                            .arg(qint64(limits::meshTriangles)));
        m_mesh.triangles.push_back(piece.vertices);
    }

    std::array<vec3, 2> ends(const Piece& piece, uint32_t edge) const {
        return {m_mesh.positions[piece.vertices[int(edge)]],
                m_mesh.positions[piece.vertices[int(edge + 1) % 3]]};
    }

    /// False if the edge is so short that its midpoint rounds to one of its ends.
    bool canHalve(const Piece& piece, uint32_t edge) const {
        const auto [a, b] = ends(piece, edge);
        return 0.5f * (a + b) != a && 0.5f * (a + b) != b;
    }

    /// A key for an edge, made from the positions of its ends. It is the same from both sides, even across a
    /// seam, where the vertex indices differ.
    uint64_t placeOfEdge(const Piece& piece, uint32_t edge) const {
        const auto [a, b] = ends(piece, edge);
        const uint64_t first = Digest(a + 0.0f).value();
        const uint64_t second = Digest(b + 0.0f).value();
        return Digest(std::min(first, second), std::max(first, second)).value();
    }

    std::array<Piece, 2> halves(const Piece& piece, uint32_t edge) {
        const int from = int(edge);
        const int to = (from + 1) % 3;
        const uint32_t a = piece.vertices[from];
        const uint32_t b = piece.vertices[to];
        const vec2 barycentric = 0.5f * (piece.barycentrics[from] + piece.barycentrics[to]);
        const auto [middle, isNew] =
            m_middles.try_emplace(uint64_t(std::min(a, b)) << 32 | std::max(a, b), uint32_t(m_values.size()));
        if (isNew) {
            m_mesh.positions.push_back(0.5f * (m_mesh.positions[a] + m_mesh.positions[b]));
            m_mesh.normals.push_back(normalizeOr(m_mesh.normals[a] + m_mesh.normals[b], m_mesh.normals[a]));
            m_mesh.uvs.push_back(0.5f * (m_mesh.uvs[a] + m_mesh.uvs[b]));
            if (!m_mesh.colors.empty())
                m_mesh.colors.push_back(0.5f * (m_mesh.colors[a] + m_mesh.colors[b]));
            m_values.push_back(m_valueAt(piece.triangle, barycentric));
        }
        std::array result{piece, piece};
        result[0].vertices[to] = result[1].vertices[from] = middle->second;
        result[0].barycentrics[to] = result[1].barycentrics[from] = barycentric;
        return result;
    }

    Mesh& m_mesh;
    std::vector<float>& m_values;
    const std::function<float(uint32_t, vec2)>& m_valueAt;
    std::vector<Piece> m_leaves;
    std::unordered_set<uint64_t> m_halvedEdges;
    std::unordered_map<uint64_t, uint32_t> m_middles; ///< Midpoint vertices, by the edge's pair of vertices.
};

} // namespace

ValuedMesh valuesAtVertices(Mesh mesh, const std::function<float(uint32_t, vec2)>& valueAt) {
    std::vector<vec2> sums(mesh.positions.size(), vec2(0));
    for (uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle)
        for (int k = 0; k < 3; ++k)
            sums[mesh.triangles[triangle][k]] += vec2(valueAt(triangle, cornerBarycentrics[k]), 1);
    ValuedMesh valued{std::move(mesh), {}};
    valued.values.reserve(sums.size());
    for (const vec2 sum : sums)
        valued.values.push_back(sum.x / std::max(sum.y, 1.0f));
    return valued;
}

float detailLost(const ValuedMesh& valued, const PaintMap& map,
                 const std::function<float(uint32_t, vec2)>& valueAt) {
    float most = 0;
    for (const uint32_t triangle : map.faces.indices()) {
        map.faces.find(triangle)->forEachPiece([&](const PaintPiece& piece) {
            for (const vec2 place : piece.barycentrics)
                most = std::max(most,
                                std::abs(valueAt(triangle, place) -
                                         interpolate(valued.values, valued.mesh.triangles[triangle], place)));
        });
    }
    return most;
}

void subdivide(ValuedMesh& valued, const PaintMap& map, const std::function<float(uint32_t, vec2)>& valueAt,
               const Progress& progress) {
    Subdivider subdivider(valued, valueAt);
    for (uint32_t triangle = 0; triangle < valued.mesh.triangles.size(); ++triangle) {
        progress.throwIfCancelled();
        const Subdivider::Piece whole{triangle, valued.mesh.triangles[triangle]};
        if (const PaintedFace* face = map.faces.find(triangle); face && !face->splits.empty())
            subdivider.follow(whole, face->splits, 0);
        else
            subdivider.follow(whole, {}, std::nullopt);
    }
    subdivider.finish(progress);
}

} // namespace coif
