#include "render/overlay/map_mesh.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/roots/mask.h"
#include "core/groom/surface/surface.h"

#include <algorithm>
#include <array>

namespace coif {
namespace {

constexpr std::size_t mostChunks = 1024;
/// The longest and shortest spacing at which masks are sampled, as shares of the mesh's size.
constexpr float coarsestShare = 1.0f / 48;
constexpr float finestShare = 1.0f / 700;
constexpr float toleratedBend = 0.02f;
constexpr float toleratedStep = 0.3f;
/// Pieces of unlike size meet in T-junctions. They overlap by this share, or pixels would show between them.
constexpr float overlapShare = 0.01f;

/// Subdivides triangles as finely as their paint is stored, and further where a mask is not linear across
/// them.
class Tessellator {
public:
    Tessellator(const GrownGroom& groom, MapKind kind)
        : m_groom(groom), m_kind(kind), m_map(groom.geometry->paintAndSculpt.map(kind)),
          m_surface(*groom.geometry->surface), m_size(m_surface.mesh().bounds.longestSide()) {}

    std::vector<MapVertex> vertices;

    void add(uint32_t triangle) {
        m_triangle = triangle;
        const auto addPiece = [&](const PaintPiece& piece) {
            const auto corner = [&](int k) {
                return sampleAt(piece.barycentrics[k], piece.paints[k].exact());
            };
            refine({corner(0), corner(1), corner(2)});
        };
        if (const PaintedFace* face = m_map.faces.find(triangle))
            face->forEachPiece(addPiece);
        else
            addPiece({{vec2(0, 0), vec2(1, 0), vec2(0, 1)}, {m_map.ground, m_map.ground, m_map.ground}});
    }

private:
    struct Sample {
        vec3 position;
        vec2 barycentric;
        vec2 paint;
        float value;
    };
    using Piece = std::array<Sample, 3>;

    Sample sampleAt(vec2 barycentric, vec2 paint) const {
        const Mesh& mesh = m_surface.mesh();
        const float below = paint.y < 1 ? valueBelowPaint(m_groom, m_kind, m_triangle, barycentric) : 0;
        return {interpolate(mesh.positions, mesh.triangles[m_triangle], barycentric), barycentric, paint,
                m_map.over(paint, below)};
    }

    void refine(Piece piece) {
        const auto edge = [&](int k) {
            return glm::distance(piece[k].position, piece[(k + 1) % 3].position);
        };
        const int longest = std::ranges::max({0, 1, 2}, {}, edge);
        const float share = edge(longest) / m_size;
        const bool showsMasks =
            m_kind == MapKind::Density &&
            std::ranges::any_of(piece, [](const Sample& each) { return each.paint.y < 1; });
        if (showsMasks && share > finestShare) {
            std::rotate(piece.begin(), piece.begin() + longest, piece.end());
            const auto& [a, b, c] = piece;
            const Sample middle =
                sampleAt(0.5f * (a.barycentric + b.barycentric), 0.5f * (a.paint + b.paint));
            const auto [low, high] = std::minmax({a.value, b.value, c.value});
            if (share > coarsestShare || high - low > toleratedStep ||
                std::abs(middle.value - 0.5f * (a.value + b.value)) > toleratedBend) {
                refine({a, middle, c});
                refine({middle, b, c});
                return;
            }
        }
        append(piece);
    }

    void append(const Piece& piece) {
        if (std::ranges::all_of(piece,
                                [&](const Sample& each) { return each.value == neutralValue(m_kind); }))
            return;
        const vec3 centre = (piece[0].position + piece[1].position + piece[2].position) / 3.0f;
        for (const Sample& each : piece)
            vertices.push_back({each.position + overlapShare * (each.position - centre),
                                m_surface.normalAt(m_triangle, each.barycentric), each.value});
    }

    const GrownGroom& m_groom;
    MapKind m_kind;
    const PaintMap& m_map;
    const Surface& m_surface;
    float m_size;
    uint32_t m_triangle = 0;
};

} // namespace

float neutralValue(MapKind kind) {
    return mapInfo(kind).highest > 1 ? 1 : 0;
}

bool MapMesh::differsOnlyInFaces(const GrownGroom& groom, MapKind kind) const {
    if (!m_groom || kind != m_kind)
        return false;
    const GroomGeometry& old = *m_groom->geometry;
    const GroomGeometry& now = *groom.geometry;
    if (old.surface != now.surface || !old.paintAndSculpt.map(kind).hasGroundOf(now.paintAndSculpt.map(kind)))
        return false;
    return kind == MapKind::Density
               ? old.mask == now.mask
               : valueBelowPaint(*m_groom, kind, 0, vec2(0)) == valueBelowPaint(groom, kind, 0, vec2(0));
}

std::vector<MapMesh::Change> MapMesh::update(const GrownGroom& groom, MapKind kind) {
    const std::size_t triangles = groom.geometry->surface->mesh().triangles.size();
    const std::size_t perChunk = triangles / mostChunks + 1;
    m_chunkCount = (triangles + perChunk - 1) / perChunk;

    std::vector<Change> changes;
    if (differsOnlyInFaces(groom, kind)) {
        const PaintMap& old = m_groom->geometry->paintAndSculpt.map(kind);
        for (const uint32_t triangle :
             groom.geometry->paintAndSculpt.map(kind).faces.differences(old.faces)) {
            if (changes.empty() || changes.back().chunk != triangle / perChunk)
                changes.push_back({.chunk = triangle / perChunk});
        }
    } else {
        for (std::size_t chunk = 0; chunk < m_chunkCount; ++chunk)
            changes.push_back({.chunk = chunk});
    }
    parallelFor(changes.size(), [&](std::size_t i) {
        Tessellator tessellator(groom, kind);
        const std::size_t first = changes[i].chunk * perChunk;
        for (std::size_t triangle = first; triangle < std::min(first + perChunk, triangles); ++triangle)
            tessellator.add(uint32_t(triangle));
        changes[i].vertices = std::move(tessellator.vertices);
    });
    m_groom = groom;
    m_kind = kind;
    return changes;
}

} // namespace coif
