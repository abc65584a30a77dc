#include "core/groom/surface/paint_transfer.h"

#include "core/base/parallel.h"
#include "core/groom/surface/face_painter.h"
#include "core/groom/surface/surface.h"

namespace coif {

namespace {

/// The painted pieces of a map, projected onto the surface that the paint is being transferred to.
class Pieces {
public:
    Pieces(const PaintMap& map, const std::function<vec3(vec3)>& place, const Surface& surface)
        : m_ground(map.ground), m_size(surface.mesh().bounds.longestSide()) {
        for (const uint32_t index : map.faces.indices()) {
            const PaintedFace& face = *map.faces.find(index);
            const vec3 u = face.corners[1] - face.corners[0];
            const vec3 v = face.corners[2] - face.corners[0];
            face.forEachPiece([&](const PaintPiece& piece) {
                std::array<Corner, 3> corners{};
                for (int k = 0; k < 3; ++k)
                    corners[k] = {
                        place(face.corners[0] + piece.barycentrics[k].x * u + piece.barycentrics[k].y * v),
                        piece.paints[k].exact()};
                add(corners, 0);
            });
        }
        parallelFor(m_positions.size(), [&](std::size_t i) {
            m_positions[i] = surface.tree().closest(m_positions[i]).value_or(TrianglePoint()).position;
        });
        for (std::size_t i = 0; i < m_triangles.size(); ++i)
            m_furthest = std::max(m_furthest, reachOf(i));
        m_tree.emplace(m_positions, m_triangles);
    }

    bool mayReach(vec3 centre, float radius) const {
        return m_tree->closest(centre, radius + m_furthest).has_value();
    }

    Paint paintAt(vec3 point) const {
        const std::optional<TrianglePoint> source = m_tree->closest(point, m_furthest);
        if (!source || glm::distance(point, source->position) > reachOf(source->triangle))
            return m_ground;
        return Paint::rounded(interpolate(m_paints, m_triangles[source->triangle], source->barycentric));
    }

    /// The size of the finest detail within a sphere; infinite if the paint is even there.
    float detailWithin(vec3 centre, float radius) const {
        float finest = std::numeric_limits<float>::infinity();
        for (const uint32_t i : m_tree->within(centre, radius)) {
            const vec2* paints = &m_paints[3 * std::size_t(i)];
            if (paints[0] != paints[1] || paints[0] != paints[2])
                finest = std::min(finest, m_details[i]);
        }
        return std::max(finest, 1e-4f * m_size);
    }

private:
    struct Corner {
        vec3 position;
        vec2 paint;
    };

    /// Adds a piece, split into parts that are small enough to follow the curve of the surface.
    void add(const std::array<Corner, 3>& corners, int depth) {
        const uint32_t from = longestEdge(corners[0].position, corners[1].position, corners[2].position);
        const uint32_t to = (from + 1) % 3;
        const float span = glm::distance(corners[from].position, corners[to].position);
        if (span > 0.025f * m_size && depth < 14) {
            for (const uint32_t replaced : {from, to}) {
                std::array<Corner, 3> half = corners;
                half[replaced] = {0.5f * (corners[from].position + corners[to].position),
                                  0.5f * (corners[from].paint + corners[to].paint)};
                add(half, depth + 1);
            }
            return;
        }
        m_triangles.push_back(uint32_t(m_positions.size()) + uvec3(0, 1, 2));
        m_details.push_back(span);
        for (const Corner& corner : corners) {
            m_positions.push_back(corner.position);
            m_paints.push_back(corner.paint);
        }
    }

    /// How far from a piece the skin may be and still take its paint. A flat piece that spans a bulge or a
    /// hollow lies off the skin by up to about its own radius.
    float reachOf(std::size_t piece) const {
        const vec3* corners = &m_positions[3 * piece];
        return sphereAround(corners[0], corners[1], corners[2]).second + 1e-3f * m_size;
    }

    Paint m_ground;
    float m_size;
    std::vector<vec3> m_positions;
    std::vector<vec2> m_paints;
    std::vector<uvec3> m_triangles;
    std::vector<float> m_details; ///< Each piece's size before it was projected onto the surface.
    std::optional<TriangleTree> m_tree;
    float m_furthest = 0;
};

} // namespace

PaintMap transferredPaint(const PaintMap& map, const std::function<vec3(vec3)>& place, const Surface& surface,
                          const Progress& progress) {
    if (map.faces.isEmpty())
        return map;
    const Pieces pieces(map, place, surface);
    const Mesh& mesh = surface.mesh();
    const auto repaintOf = [&](uint32_t triangle) -> std::optional<Repaint> {
        const uvec3 corners = mesh.triangles[triangle];
        const auto [centre, radius] =
            sphereAround(mesh.positions[corners.x], mesh.positions[corners.y], mesh.positions[corners.z]);
        if (!pieces.mayReach(centre, radius))
            return std::nullopt;
        return Repaint{.finest =
                           [&](const std::array<PaintVertex, 3>& piece) {
                               const auto [middle, size] =
                                   sphereAround(piece[0].position, piece[1].position, piece[2].position);
                               return std::optional(1.1f * pieces.detailWithin(middle, size));
                           },
                       .paint = [&](const PaintVertex& vertex) { return pieces.paintAt(vertex.position); },
                       .tolerance = 8};
    };
    return repaintAll(surface, {{}, map.ground, map.invertsBelow}, repaintOf, progress);
}

} // namespace coif
