#include "core/groom/roots/mask.h"

#include "core/base/error.h"
#include "core/groom/head/face_hair.h"
#include "core/groom/head/hairline.h"
#include "core/groom/surface/field_direction.h"
#include "core/model/fields/map_table.h"

#include <algorithm>

namespace coif {
namespace {

/// The scalp's mask rises over this depth inside the hairline: about 15 mm on an adult. With soft edges,
/// which do the thinning themselves, it is almost a step.
constexpr float smoothHairlineDepth = 0.2f;
constexpr float sharpHairlineDepth = 0.01f;

constexpr float adultHalfWidthMm = 75;

} // namespace

Mask::Mask(std::shared_ptr<const Surface> surface, const GroomFields& fields,
           std::span<const vec3> guideRoots)
    : m_surface(std::move(surface)), m_region(fields.headRegion) {
    const Mesh& mesh = m_surface->mesh();
    for (const MeshPart& part : mesh.parts)
        m_isBare.push_back(!fields.growsOn(part));
    if (std::ranges::count(m_isBare, true) == 0)
        m_isBare.clear();
    if (fields.maskChannel != MaskChannel::None)
        m_channel = int(fields.maskChannel) - int(MaskChannel::R);
    else if (fields.growsOnScalp())
        m_head = m_surface->head();
    else if (fields.growsOnFace())
        m_face = m_surface->face();

    if (m_head) {
        m_scalpDepths = scalpDepths(mesh, *m_head,
                                    {fields.hairlineHeight, fields.hairlineRecession, fields.hairlinePeak,
                                     fields.sideburns, fields.napeHeight});
        m_thinning = fields.thinning;
    }
    if (fields.hasSoftEdges()) {
        const Head* head = m_surface->head();
        m_edgeStyle = {head ? head->radii.x / adultHalfWidthMm : 0.001f, 1000 * fields.hairlineSoftness,
                       fields.hairlineIrregularity, fields.babyHairs};
    }

    if (fields.maskAngle < 180 && (!isOnHead() || fields.hasOwnCone())) {
        // The soft edge lies inside the angle. The outer limit allows for rounding, so that an angle of 90°
        // includes faces at exactly a right angle.
        const float cosOuter = std::cos(glm::radians(fields.maskAngle)) - 1e-5f;
        const float cosInner = std::cos(glm::radians(std::max(fields.maskAngle - fields.maskSoftness, 0.0f)));
        m_cone = Cone{fieldDirection(fields.maskDirection, fields, *m_surface), cosOuter, cosInner};
    }
    if (fields.regionMin > 0 || fields.regionMax < 1) {
        const float rounding = 1e-6f * mesh.bounds.longestSide();
        m_band = mesh.bounds.min.y + mesh.bounds.size().y * vec2(fields.regionMin, fields.regionMax) +
                 vec2(-rounding, rounding);
    }

    if (!guideRoots.empty() && !m_cone && !m_band && !m_channel && !isOnHead())
        m_guideScalp.emplace(*m_surface, guideRoots);
}

float Mask::miniaturisationAt(vec3 position) const {
    if (m_face && m_region != HeadRegion::Lashes)
        return 0.5f * (1 - glm::smoothstep(0.0f, 0.6f, head::faceCover(*m_face, m_region, position)));
    return m_head ? head::hairLoss(*m_head, position, m_thinning) : 0;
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
        const float inside = glm::clamp(interpolate(m_scalpDepths, triangle, barycentric) /
                                            (m_edgeStyle ? sharpHairlineDepth : smoothHairlineDepth),
                                        0.0f, 1.0f);
        product *= inside * inside * (2 - inside);
        if (m_thinning > 0)
            product *= 1 - 0.85f * miniaturisationAt(interpolate(mesh.positions, triangle, barycentric));
    }
    if (m_face) {
        // The rim of an eyelid is only just open to the air.
        if (interpolate(m_face->openSkin(), triangle, barycentric) <
            (m_region == HeadRegion::Lashes ? 0.01f : 0.5f))
            return 0;
        product *= head::faceCover(*m_face, m_region, interpolate(mesh.positions, triangle, barycentric));
    }
    if (m_guideScalp)
        product *= m_guideScalp->weight(interpolate(mesh.positions, triangle, barycentric));
    return product;
}

bool Mask::isOnBarePart(uint32_t triangle) const {
    const Mesh& mesh = m_surface->mesh();
    return !m_isBare.empty() && m_isBare[std::size_t(mesh.partOf(triangle) - mesh.parts.data())];
}

float Mask::weight(const PaintMap& paint, uint32_t triangle, vec2 barycentric) const {
    if (isOnBarePart(triangle))
        return 0;
    const vec2 above = paint.paintAt(triangle, barycentric);
    return std::min(
        paint.over(above, above.y < 1 ? weight(m_surface->mesh().triangles[triangle], barycentric) : 0),
        above.x > fullDensity * above.y ? highestDensity : 1.0f);
}

bool Mask::mayCover(const PaintMap& paint, uint32_t index) const {
    if (isOnBarePart(index))
        return false;
    bool isTinted = false;
    bool showsThrough = false;
    const auto note = [&](Paint each) {
        isTinted |= each.tint > 0;
        showsThrough |= each.opacity < Paint::one;
    };
    if (const PaintedFace* face = paint.faces.find(index)) {
        std::ranges::for_each(face->paints, note);
        std::ranges::for_each(face->splits, note, &PaintSplit::middle);
    } else {
        note(paint.ground);
    }
    const uvec3 triangle = m_surface->mesh().triangles[index];
    return isTinted ||
           (showsThrough && (paint.invertsBelow || (scalpMayCover(triangle) && bandMayCover(triangle) &&
                                                    channelMayCover(triangle) && coneMayCover(triangle) &&
                                                    faceMayCover(triangle) && guidesMayCover(triangle))));
}

bool Mask::coneMayCover(uvec3 triangle) const {
    if (!m_cone)
        return true;
    const std::vector<vec3>& normals = m_surface->mesh().normals;
    const vec3 first = normals[triangle.x];
    // Unless the three vertex normals are far apart, no interpolated normal is further from the first than
    // the other two are.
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
    return !m_head ||
           std::max({m_scalpDepths[triangle.x], m_scalpDepths[triangle.y], m_scalpDepths[triangle.z]}) > 0;
}

bool Mask::faceMayCover(uvec3 triangle) const {
    if (!m_face)
        return true;
    const std::vector<vec3>& positions = m_surface->mesh().positions;
    return interpolate(m_face->openSkin(), triangle, vec2(1.0f / 3)) > 0 &&
           head::mayReachRegion(*m_face, m_region,
                                {positions[triangle.x], positions[triangle.y], positions[triangle.z]});
}

bool Mask::guidesMayCover(uvec3 triangle) const {
    if (!m_guideScalp)
        return true;
    const std::vector<vec3>& positions = m_surface->mesh().positions;
    const vec3 first = positions[triangle.x];
    const float span =
        std::max(glm::distance(first, positions[triangle.y]), glm::distance(first, positions[triangle.z]));
    return m_guideScalp->isNear(first, span);
}

QString Mask::reasonForNoArea() const {
    const Mesh& mesh = m_surface->mesh();
    const auto never = [&](bool (Mask::*passes)(uvec3) const) {
        return std::ranges::none_of(mesh.triangles,
                                    [&](uvec3 triangle) { return (this->*passes)(triangle); });
    };
    if (m_channel && mesh.colors.empty())
        return Text::tr("maskChannel is set, but the mesh has no vertex colours.");
    if (never(&Mask::channelMayCover))
        return Text::tr("the vertex colour that maskChannel names is zero everywhere.");

    QStringList active;
    if (!m_isBare.empty())
        active << "parts";
    if (m_cone)
        active << "maskDirection" << "maskAngle";
    if (m_band)
        active << "regionMin" << "regionMax";
    if (m_channel)
        active << "maskChannel";
    if (isOnHead())
        active << "autoScalp";
    return active.isEmpty() ? Text::tr("the mesh has no area.")
                            : Text::tr("no part of the mesh passes %1.").arg(active.join(", "));
}

} // namespace coif
