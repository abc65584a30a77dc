#include "core/paint/paint_transfer.h"

#include "core/groom/surface.h"
#include "core/paint/face_painter.h"

namespace coif {

namespace {

/// Where the two skins are not parallel, the way from one to the other is longer than the way back.
constexpr float obliqueness = 2;

/// A map's pieces, laid by the surface that is to take their paint. The skin that had none is not known, so a
/// piece counts only from about as far as it is itself from that surface.
class Pieces {
public:
    Pieces(const PaintMap& map, const std::function<vec3(vec3)>& place, const Surface& surface)
        : m_ground(map.ground), m_surface(surface) {
        for (const uint32_t index : map.faces.indices()) {
            const PaintedFace& face = *map.faces.find(index);
            const vec3 u = face.corners[1] - face.corners[0];
            const vec3 v = face.corners[2] - face.corners[0];
            face.forEachPiece([&](const PaintPiece& piece) {
                m_triangles.push_back(uint32_t(m_positions.size()) + uvec3(0, 1, 2));
                for (int k = 0; k < 3; ++k) {
                    m_positions.push_back(
                        place(face.corners[0] + piece.barycentrics[k].x * u + piece.barycentrics[k].y * v));
                    m_paints.push_back(piece.paints[k].exact());
                }
            });
        }
        float agreement = 0;
        float furthest = 0;
        for (std::size_t i = 0; i < m_triangles.size(); i += 1 + m_triangles.size() / 512) {
            const vec3 corner = m_positions[3 * i];
            if (const auto nearest = surface.tree().closest(corner)) {
                furthest = std::max(furthest, glm::distance(corner, nearest->position));
                agreement +=
                    glm::dot(glm::cross(m_positions[3 * i + 1] - corner, m_positions[3 * i + 2] - corner),
                             surface.normalAt(nearest->triangle, nearest->barycentric));
            }
        }
        // One of the two was mirrored.
        m_facing = agreement < 0 ? -1 : 1;
        m_slack = 0.003f * surface.mesh().bounds.longestSide();
        m_reach = obliqueness * furthest + 4 * m_slack;
        m_tree.emplace(m_positions, m_triangles);
    }

    bool mayReach(vec3 centre, float radius) const {
        return m_tree->closest(centre, radius + m_reach).has_value();
    }

    Paint paintAt(vec3 point, vec3 normal) const {
        const std::optional<TrianglePoint> source = m_tree->closest(point, m_reach, m_facing * normal);
        if (!source)
            return m_ground;
        if (const float distance = glm::distance(point, source->position); distance > m_slack) {
            if (m_surface.tree().closest(source->position, (distance - m_slack) / obliqueness, normal))
                return m_ground;
        }
        return Paint::rounded(interpolate(m_paints, m_triangles[source->triangle], source->barycentric));
    }

    /// The size of the finest detail that lands within a sphere; infinite if the paint is even there.
    float detailWithin(vec3 centre, float radius) const {
        float finest = std::numeric_limits<float>::infinity();
        const std::optional<TrianglePoint> source = m_tree->closest(centre, radius + m_reach);
        for (const uint32_t i : source ? m_tree->within(source->position, radius) : std::vector<uint32_t>()) {
            const vec3* p = &m_positions[3 * std::size_t(i)];
            const vec2* paints = &m_paints[3 * std::size_t(i)];
            if (paints[0] != paints[1] || paints[0] != paints[2])
                finest = std::min(finest, std::max({glm::distance(p[0], p[1]), glm::distance(p[1], p[2]),
                                                    glm::distance(p[2], p[0])}));
        }
        return std::max(finest, 0.02f * m_slack);
    }

private:
    Paint m_ground;
    const Surface& m_surface;
    std::vector<vec3> m_positions;
    std::vector<vec2> m_paints;
    std::vector<uvec3> m_triangles;
    std::optional<TriangleTree> m_tree;
    float m_facing = 1;
    float m_slack = 0;
    float m_reach = 0;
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
                               return std::optional(0.9f * pieces.detailWithin(middle, size));
                           },
                       .paint =
                           [&, triangle](const PaintVertex& vertex) {
                               return pieces.paintAt(vertex.position,
                                                     surface.normalAt(triangle, vertex.barycentric));
                           },
                       .tolerance = 8};
    };
    return repaintAll(surface, {{}, map.ground, map.invertsBelow}, repaintOf, progress);
}

} // namespace coif
