#include "core/storage/maps/from_colors.h"

#include "core/base/error.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {

namespace {

/// One way to align our mesh (the groom's) with theirs (the coloured one), and how closely they then match.
struct Overlay {
    mat4 toTheirs{1}; ///< From our mesh's own space to theirs. Its scale is uniform.
    /// Mean distances, as fractions of the radius of the mesh that they start from.
    float oursFromTheirs = 0;
    float theirsFromOurs = 0;
    bool coversOnlyAPart = false;

    float misfit() const { return std::max(oursFromTheirs, theirsFromOurs); }
};

template <class Distance>
float meanDistance(const Mesh& mesh, const Distance& distanceFrom) {
    constexpr std::size_t samples = 256;
    double sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < mesh.positions.size(); i += mesh.positions.size() / samples + 1, ++count)
        sum += distanceFrom(mesh.positions[i]);
    return float(sum / count);
}

Overlay findOverlay(const Mesh& theirs, const TriangleTree& tree, const Surface& surface,
                    QStringList& warnings) {
    constexpr float nowhere = 1e15f;
    const Bounds& ours = surface.skin().bounds;
    const auto measured = [&](const mat4& toTheirs) {
        const mat4 toOurs = glm::inverse(toTheirs);
        const float scale = glm::length(vec3(toTheirs[0]));
        const auto fromTheirs = [&](vec3 grown) {
            const vec3 point = transformPoint(toTheirs, surface.toMeshPoint(grown));
            const auto found = tree.closest(point);
            return found ? glm::distance(found->position, point) / (scale * ours.radius()) : nowhere;
        };
        const auto fromOurs = [&](vec3 position) {
            const vec3 point = transformPoint(toOurs, position);
            const auto found = surface.tree().closest(surface.fromMeshPoint(point));
            return found ? glm::distance(surface.toMeshPoint(found->position), point) * scale /
                               theirs.bounds.radius()
                         : nowhere;
        };
        return Overlay{toTheirs, meanDistance(surface.mesh(), fromTheirs), meanDistance(theirs, fromOurs)};
    };
    const float ratio = theirs.bounds.radius() / ours.radius();
    const auto boxOverBox = [&](const mat3& turn) {
        mat4 toTheirs(turn * ratio);
        toTheirs[3] = vec4(theirs.bounds.centre() - transformPoint(toTheirs, ours.centre()), 1);
        return measured(toTheirs);
    };

    constexpr float alike = 0.002f;
    constexpr float close = 0.02f;
    Overlay inPlace = measured(mat4(1));
    if (inPlace.misfit() <= alike)
        return inPlace;
    const Overlay upright = boxOverBox(mat3(1));
    const Overlay zUp = boxOverBox(mat3(1, 0, 0, 0, 0, 1, 0, -1, 0));
    const Overlay moved = zUp.misfit() < 0.5f * upright.misfit() - alike ? zUp : upright;

    // A scalp cut from the head, or the whole body that the head was cut from, is already in place and must
    // not be moved.
    constexpr float largestRatio = 20;
    if (moved.misfit() > alike && ratio < largestRatio && ratio > 1 / largestRatio &&
        std::min(inPlace.oursFromTheirs, inPlace.theirsFromOurs) <= std::min(close, moved.misfit())) {
        inPlace.coversOnlyAPart = inPlace.oursFromTheirs > close;
        if (inPlace.coversOnlyAPart)
            warnings.append(Text::tr("The file covers only a part of the mesh."));
        return inPlace;
    }
    const Overlay& best = moved.misfit() < 0.7f * inPlace.misfit() ? moved : inPlace;
    if (best.misfit() > 2.5f * close)
        warnings.append(
            Text::tr("The file's mesh has another shape, so its colours may land in the wrong places."));
    return best;
}

class ColorSource : public MapSource {
public:
    ColorSource(const Mesh& theirs, int channel, float uncoveredLevel, const Surface& surface,
                QStringList& warnings)
        : m_theirs(theirs), m_surface(surface), m_tree(theirs.positions, theirs.triangles),
          m_overlay(findOverlay(theirs, m_tree, surface, warnings)),
          m_radius(surface.skin().bounds.radius() * glm::length(vec3(m_overlay.toTheirs[0]))),
          m_uncoveredLevel(uncoveredLevel), m_isSameMesh(hasSameTriangles()) {
        m_levels.reserve(theirs.colors.size());
        for (const vec4 color : theirs.colors)
            m_levels.push_back(glm::clamp(color[channel], 0.0f, 1.0f));
    }

    float level(uint32_t triangle, const PaintVertex& place) const override {
        if (m_isSameMesh)
            return m_levels[nearestCorner(triangle, toTheirs(place.position))];
        // From just inside the triangle, so that a point on a seam takes the colour of its own side.
        const Mesh& ours = m_surface.mesh();
        const vec3 middle = interpolate(ours.positions, ours.triangles[triangle], vec2(1.0f / 3));
        const vec3 point = toTheirs(glm::mix(place.position, middle, 5e-4f));
        const auto found = m_tree.closest(point, m_overlay.coversOnlyAPart ? reach() : 1e15f);
        return found ? interpolate(m_levels, m_theirs.triangles[found->triangle], found->barycentric)
                     : m_uncoveredLevel;
    }

    float coarseness(uint32_t /*triangle*/, const Piece& piece) const override {
        if (m_isSameMesh)
            return 0;
        const std::array corners{toTheirs(piece[0].position), toTheirs(piece[1].position),
                                 toTheirs(piece[2].position)};
        const float length = longestEdge(corners[0], corners[1], corners[2]);
        const vec3 centre = (corners[0] + corners[1] + corners[2]) / 3.0f;
        const auto below = m_tree.closest(centre);
        if (!below)
            return 0;
        const float distance = glm::distance(centre, below->position);
        if (m_overlay.coversOnlyAPart && distance - length > reach())
            return 0;

        // Within one triangle of the coloured mesh the colour is linear, so the piece needs no splitting.
        const auto isOnIt = [&](vec3 corner) {
            return distanceTo(below->triangle, corner) <= 0.01f * length;
        };
        if (std::ranges::all_of(corners, isOnIt))
            return 0;

        // No corner lies further from the centre than two thirds of the longest edge.
        const float here = interpolate(m_levels, m_theirs.triangles[below->triangle], below->barycentric);
        bool isFlat = !m_overlay.coversOnlyAPart || distance + length < reach();
        float detail = m_radius / 64;
        for (const uint32_t index : m_tree.within(below->position, 0.7f * length)) {
            const uvec3 t = m_theirs.triangles[index];
            const auto [lowest, highest] = std::minmax({m_levels[t.x], m_levels[t.y], m_levels[t.z]});
            isFlat = isFlat && here - lowest <= noise() && highest - here <= noise();
            if (highest - lowest > noise())
                detail =
                    std::min(detail, 0.75f * longestEdge(m_theirs.positions[t.x], m_theirs.positions[t.y],
                                                         m_theirs.positions[t.z]));
        }
        return isFlat ? 0 : length / detail;
    }

    float noise() const override { return 0.5f / 255; }
    std::size_t mostPieces() const override { return 4'000'000; }

private:
    static float longestEdge(vec3 a, vec3 b, vec3 c) {
        return std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
    }

    /// When the coloured mesh covers only a part of ours: the distance up to which its colours apply.
    float reach() const { return 0.01f * m_radius + 2 * m_overlay.theirsFromOurs * m_theirs.bounds.radius(); }

    vec3 toTheirs(vec3 grown) const {
        return transformPoint(m_overlay.toTheirs, m_surface.toMeshPoint(grown));
    }

    float distanceTo(uint32_t triangle, vec3 point) const {
        const std::vector<vec3>& positions = m_theirs.positions;
        const uvec3 t = m_theirs.triangles[triangle];
        return glm::distance(
            point, interpolate(positions, t,
                               closestBarycentric(positions[t.x], positions[t.y], positions[t.z], point)));
    }

    uint32_t nearestCorner(uint32_t triangle, vec3 point) const {
        const uvec3 t = m_theirs.triangles[triangle];
        return std::ranges::min({t.x, t.y, t.z}, {}, [&](uint32_t vertex) {
            return glm::distance(m_theirs.positions[vertex], point);
        });
    }

    /// Compares the corners' positions and not their indices, since vertices are split wherever colours or
    /// normals differ.
    bool hasSameTriangles() const {
        const Mesh& ours = m_surface.mesh();
        if (ours.triangles.size() != m_theirs.triangles.size())
            return false;
        for (uint32_t triangle = 0; triangle < ours.triangles.size(); ++triangle) {
            for (int k = 0; k < 3; ++k) {
                const vec3 point = toTheirs(ours.positions[ours.triangles[triangle][k]]);
                if (glm::distance(m_theirs.positions[nearestCorner(triangle, point)], point) >
                    1e-4f * m_radius)
                    return false;
            }
        }
        return true;
    }

    const Mesh& m_theirs;
    const Surface& m_surface;
    TriangleTree m_tree;
    Overlay m_overlay;
    float m_radius; ///< The radius of our mesh, in the coloured mesh's unit.
    float m_uncoveredLevel;
    bool m_isSameMesh;
    std::vector<float> m_levels;
};

} // namespace

PaintMap paintFromColors(const Mesh& colored, const MapEncoding& encoding, float uncovered,
                         const Surface& surface, QStringList& warnings, const Progress& progress) {
    const ColorSource source(colored, encoding.channelToRead(), uncovered / encoding.range, surface,
                             warnings);
    return resample(source, surface, encoding.range, warnings, progress);
}

} // namespace coif
