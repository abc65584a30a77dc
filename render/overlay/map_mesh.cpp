#include "render/overlay/map_mesh.h"

#include "core/base/parallel.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/roots/mask.h"
#include "core/groom/surface/surface.h"

#include <glm/packing.hpp>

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
    Tessellator(const GrownGroom& groom, const MapId& id)
        : m_groom(groom), m_id(id), m_map(groom.geometry->paintAndSculpt.channels(id).front()),
          m_surface(*groom.geometry->surface), m_size(m_surface.mesh().bounds.longestSide()) {}

    std::vector<MapVertex> vertices;

    void add(uint32_t triangle) {
        m_triangle = triangle;
        if (m_id.isDye()) {
            addDye();
            return;
        }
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
        vec2 paint{0};
        float value = 0;
        uint32_t dye = 0;
    };
    using Piece = std::array<Sample, 3>;

    Sample sampleAt(vec2 barycentric, vec2 paint) const {
        const Mesh& mesh = m_surface.mesh();
        const float below = paint.y < 1 ? valueBelowPaint(m_groom, m_id, m_triangle, barycentric) : 0;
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
            m_id == MapKind::Density &&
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
        if (std::ranges::all_of(
                piece, [&](const Sample& each) { return each.value == neutralValue(m_id) && each.dye == 0; }))
            return;
        const vec3 centre = (piece[0].position + piece[1].position + piece[2].position) / 3.0f;
        for (const Sample& each : piece)
            vertices.push_back({each.position + overlapShare * (each.position - centre),
                                m_surface.normalAt(m_triangle, each.barycentric), each.value, each.dye});
    }

    /// How one channel of the dye splits a piece of the present triangle. `split` is null if it does not.
    struct DyeSplits {
        const PaintedFace* face = nullptr;
        const PaintSplit* split = nullptr;
    };

    void addDye() {
        std::array<DyeSplits, 3> channels{};
        for (std::size_t i = 0; i < channels.size(); ++i) {
            const PaintedFace* face = m_groom.geometry->paintAndSculpt.dye[i].faces.find(m_triangle);
            channels[i] = {face, face && !face->splits.empty() ? face->splits.data() : nullptr};
        }
        refineDye({vec2(0, 0), vec2(1, 0), vec2(0, 1)}, channels);
    }

    /// A channel has detail only where its own value varies, so a piece is split if any channel splits it.
    void refineDye(const std::array<vec2, 3>& piece, const std::array<DyeSplits, 3>& channels) {
        const auto leading = std::ranges::find_if(channels, &DyeSplits::split);
        if (leading == channels.end()) {
            appendDye(piece);
            return;
        }
        const uint32_t from = leading->split->edge;
        const uint32_t to = (from + 1) % 3;
        for (const uint32_t replaced : {to, from}) {
            std::array<vec2, 3> half = piece;
            half[replaced] = 0.5f * (piece[from] + piece[to]);
            std::array<DyeSplits, 3> inHalf = channels;
            for (auto& [face, split] : inHalf) {
                if (split && replaced == to)
                    split = split->firstIsSplit ? split + 1 : nullptr;
                else if (split)
                    split = split->second ? &face->splits[split->second] : nullptr;
            }
            refineDye(half, inHalf);
        }
    }

    void appendDye(const std::array<vec2, 3>& corners) {
        const Mesh& mesh = m_surface.mesh();
        Piece piece{};
        for (std::size_t k = 0; k < piece.size(); ++k) {
            const vec4 dye = dyeAt(m_groom.geometry->paintAndSculpt.dye, m_triangle, corners[k]);
            piece[k] = {.position = interpolate(mesh.positions, mesh.triangles[m_triangle], corners[k]),
                        .barycentric = corners[k],
                        .dye = glm::packUnorm4x8(vec4(vec3(dye), 1) * dye.w)};
        }
        append(piece);
    }

    const GrownGroom& m_groom;
    const MapId& m_id;
    const PaintMap& m_map;
    const Surface& m_surface;
    float m_size;
    uint32_t m_triangle = 0;
};

} // namespace

float neutralValue(const MapId& map) {
    return map.highest() > 1 && map != MapKind::Density ? 1 : 0;
}

bool MapMesh::differsOnlyInFaces(const GrownGroom& groom, const MapId& map) const {
    if (!m_groom || map != m_map)
        return false;
    const GroomGeometry& old = *m_groom->geometry;
    const GroomGeometry& now = *groom.geometry;
    if (old.surface != now.surface ||
        !std::ranges::equal(old.paintAndSculpt.channels(map), now.paintAndSculpt.channels(map),
                            &PaintMap::hasGroundOf))
        return false;
    return map == MapKind::Density
               ? old.mask == now.mask
               : valueBelowPaint(*m_groom, map, 0, vec2(0)) == valueBelowPaint(groom, map, 0, vec2(0));
}

std::vector<MapMesh::Change> MapMesh::update(const GrownGroom& groom, const MapId& map) {
    const std::size_t triangles = groom.geometry->surface->mesh().triangles.size();
    const std::size_t perChunk = triangles / mostChunks + 1;
    m_chunkCount = (triangles + perChunk - 1) / perChunk;

    std::vector<bool> isChanged(m_chunkCount, true);
    if (differsOnlyInFaces(groom, map)) {
        isChanged.assign(m_chunkCount, false);
        const std::span<const PaintMap> old = m_groom->geometry->paintAndSculpt.channels(map);
        const std::span<const PaintMap> now = groom.geometry->paintAndSculpt.channels(map);
        for (std::size_t i = 0; i < now.size(); ++i) {
            for (const uint32_t triangle : now[i].faces.differences(old[i].faces)) {
                if (triangle < triangles)
                    isChanged[triangle / perChunk] = true;
            }
        }
    }
    std::vector<Change> changes;
    for (std::size_t chunk = 0; chunk < m_chunkCount; ++chunk) {
        if (isChanged[chunk])
            changes.push_back({.chunk = chunk});
    }
    parallelFor(changes.size(), [&](std::size_t i) {
        Tessellator tessellator(groom, map);
        const std::size_t first = changes[i].chunk * perChunk;
        for (std::size_t triangle = first; triangle < std::min(first + perChunk, triangles); ++triangle)
            tessellator.add(uint32_t(triangle));
        changes[i].vertices = std::move(tessellator.vertices);
    });
    m_groom = groom;
    m_map = map;
    return changes;
}

} // namespace coif
