#include "core/groom/mask.h"

#include "core/base/error.h"

#include <algorithm>

namespace coif {
namespace {

constexpr int patchCount = 256;
constexpr float areaSamples = 16384;
/// Hair thins out over this depth inside the hairline: about 15 mm on an adult.
constexpr float hairlineSoftness = 0.2f;

/// The place of a point of the unit cube along a Z-order curve.
uint32_t mortonCode(vec3 unit) {
    uvec3 bits(glm::clamp(unit, 0.0f, 1.0f) * 1023.0f);
    bits = (bits | (bits << 16u)) & 0x030000ffu;
    bits = (bits | (bits << 8u)) & 0x0300f00fu;
    bits = (bits | (bits << 4u)) & 0x030c30c3u;
    bits = (bits | (bits << 2u)) & 0x09249249u;
    return bits.x | (bits.y << 1) | (bits.z << 2);
}

/// The R2 sequence, folded into a triangle.
vec2 spreadBarycentric(int index) {
    const vec2 point = glm::fract(1.0f / 3 + float(index) * vec2(0.7548777f, 0.5698403f));
    return point.x + point.y > 1 ? 1.0f - point : point;
}

} // namespace

Mask::Mask(std::shared_ptr<const Surface> surface, const GroomFields& fields)
    : m_surface(std::move(surface)) {
    const Mesh& mesh = m_surface->mesh();
    if (fields.maskChannel != MaskChannel::None)
        m_channel = int(fields.maskChannel) - int(MaskChannel::R);
    else if (fields.autoScalp)
        m_head = m_surface->head();

    if (fields.maskAngle < 180 && (!m_head || fields.hasOwnCone())) {
        // The soft edge lies inside the angle. A hard one has room for rounding, so that 90° holds a wall.
        const float cosOuter = std::cos(glm::radians(fields.maskAngle)) - 1e-5f;
        const float cosInner = std::cos(glm::radians(std::max(fields.maskAngle - fields.maskSoftness, 0.0f)));
        m_cone = Cone{m_surface->fromMeshDirection(fields.maskDirection), cosOuter, cosInner};
    }
    if (fields.regionMin > 0 || fields.regionMax < 1) {
        const float rounding = 1e-6f * mesh.bounds.longestSide();
        m_band = mesh.bounds.min.y + mesh.bounds.size().y * vec2(fields.regionMin, fields.regionMax) +
                 vec2(-rounding, rounding);
    }

    gatherPatches();
    if (m_weightedArea <= 0)
        m_warnings << Text::tr("The masks leave no area, so nothing grows: %1").arg(reasonForNoArea());
}

float Mask::weight(uvec3 triangle, vec2 barycentric) const {
    const Mesh& mesh = m_surface->mesh();
    float product = 1;
    if (m_band) {
        const float height = interpolate(mesh.positions, triangle, barycentric).y;
        if (height < m_band->x || height > m_band->y)
            return 0;
    }
    if (m_cone) {
        const vec3 normal = normalizeOr(interpolate(mesh.normals, triangle, barycentric), vec3(0));
        product *= glm::smoothstep(m_cone->cosOuter, m_cone->cosInner, glm::dot(normal, m_cone->axis));
    }
    if (m_channel)
        product *= glm::clamp(interpolate(mesh.colors, triangle, barycentric)[*m_channel], 0.0f, 1.0f);
    if (m_head) {
        // A few hairs already cover the skin, so the first millimetres must be very sparse to look soft.
        const float inside =
            glm::clamp(interpolate(m_head->scalpDepth, triangle, barycentric) / hairlineSoftness, 0.0f, 1.0f);
        product *= inside * inside * (2 - inside);
    }
    return product;
}

bool Mask::coneMayCover(uvec3 triangle) const {
    if (!m_cone)
        return true;
    const std::vector<vec3>& normals = m_surface->mesh().normals;
    const vec3 first = normals[triangle.x];
    // Unless they are far apart, no normal between the three is further from the first than the other two
    // are.
    const float spread =
        std::max(glm::distance(first, normals[triangle.y]), glm::distance(first, normals[triangle.z]));
    return spread > 1 || glm::dot(first, m_cone->axis) + spread > m_cone->cosOuter;
}

bool Mask::bandMayCover(uvec3 triangle) const {
    if (!m_band)
        return true;
    const std::vector<vec3>& positions = m_surface->mesh().positions;
    const auto [low, high] =
        std::minmax({positions[triangle.x].y, positions[triangle.y].y, positions[triangle.z].y});
    return high >= m_band->x && low <= m_band->y;
}

bool Mask::channelMayCover(uvec3 triangle) const {
    const std::vector<vec4>& colors = m_surface->mesh().colors;
    return !m_channel ||
           (!colors.empty() &&
            glm::max(colors[triangle.x], glm::max(colors[triangle.y], colors[triangle.z]))[*m_channel] > 0);
}

bool Mask::scalpMayCover(uvec3 triangle) const {
    return !m_head || std::max({m_head->scalpDepth[triangle.x], m_head->scalpDepth[triangle.y],
                                m_head->scalpDepth[triangle.z]}) > 0;
}

void Mask::gatherPatches() {
    const Mesh& mesh = m_surface->mesh();
    struct Entry {
        uint64_t order;
        float area;
    };
    std::vector<Entry> entries;
    double total = 0;
    for (uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        const uvec3 triangle = mesh.triangles[i];
        if (!scalpMayCover(triangle) || !bandMayCover(triangle) || !channelMayCover(triangle) ||
            !coneMayCover(triangle))
            continue;
        const float area = glm::length(areaVector(mesh, triangle));
        if (!(area > 0))
            continue;
        const vec3 centre = interpolate(mesh.positions, triangle, vec2(1.0f / 3));
        entries.push_back(
            {uint64_t(mortonCode((centre - mesh.bounds.min) / mesh.bounds.longestSide())) << 32 | i, area});
        total += area;
    }
    std::ranges::sort(entries, {}, &Entry::order);

    double weighted = 0;
    double filled = total;
    for (const Entry& entry : entries) {
        if (filled >= total / patchCount) {
            m_patches.emplace_back();
            filled = 0;
        }
        filled += entry.area;
        const auto index = uint32_t(entry.order);
        m_patches.back().push_back(index);

        const int samples = 1 + int(areaSamples * entry.area / total);
        for (int i = 0; i < samples; ++i)
            weighted += weight(mesh.triangles[index], spreadBarycentric(i)) * entry.area / float(samples);
    }
    m_patchArea = float(total);
    m_weightedArea = float(weighted);
}

QString Mask::reasonForNoArea() const {
    const Mesh& mesh = m_surface->mesh();
    const auto never = [&](bool (Mask::*mayCover)(uvec3) const) {
        return std::ranges::none_of(mesh.triangles,
                                    [&](uvec3 triangle) { return (this->*mayCover)(triangle); });
    };
    if (m_channel && mesh.colors.empty())
        return Text::tr("maskChannel is set, but the mesh has no vertex colours.");
    if (never(&Mask::channelMayCover))
        return Text::tr("the vertex colour that maskChannel names is zero everywhere.");

    QStringList active;
    if (m_cone)
        active << "maskDirection" << "maskAngle";
    if (m_band)
        active << "regionMin" << "regionMax";
    if (m_channel)
        active << "maskChannel";
    if (m_head)
        active << "autoScalp";
    return active.isEmpty() ? Text::tr("the mesh has no area.")
                            : Text::tr("no part of the mesh passes %1.").arg(active.join(", "));
}

} // namespace coif
