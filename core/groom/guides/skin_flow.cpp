#include "core/groom/guides/skin_flow.h"

namespace coif {
namespace {

/// The crown's direction from the middle of the cranium, in its radii: at the back of the top, and a little
/// to the head's right.
constexpr vec3 towardCrown{-0.14f, 0.78f, -0.61f};
/// In half-widths of the head.
constexpr float crownRadius = 0.6f;
/// How far hair at the middle of a whorl whose turn is 1 heads off the way straight out, in radians.
constexpr float tightestSpiral = 1.45f;

SkinFlow::Place placeNear(const Surface& surface, vec3 point) {
    const TrianglePoint place = surface.tree().closest(point).value_or(TrianglePoint());
    return {place, surface.normalAt(place.triangle, place.barycentric)};
}

vec3 alongSkin(vec3 direction, vec3 normal) {
    return direction - normal * glm::dot(direction, normal);
}

/// Turns a direction about the skin's normal, as far as a whorl does at `point`.
vec3 turnedBy(const SkinFlow::Spiral& whorl, vec3 direction, vec3 point, vec3 normal, float share) {
    const float out = glm::distance(point, whorl.centre.position) / whorl.radius;
    const float angle = share * tightestSpiral * whorl.turn / (1 + 2 * out * out);
    return direction + (std::cos(angle) - 1) * alongSkin(direction, normal) +
           std::sin(angle) * glm::cross(direction, normal);
}

/// The part of a stroke that is nearest to a point.
struct StrokePart {
    std::size_t nearestPoint = 0;
    vec3 tangent{0};
    float distance = std::numeric_limits<float>::max();
};

StrokePart nearestPartOf(const SkinFlow::Line& stroke, vec3 point) {
    StrokePart part;
    for (std::size_t i = 0; i + 1 < stroke.points.size(); ++i) {
        const vec3 start = stroke.points[i].position;
        const vec3 edge = stroke.points[i + 1].position - start;
        const float along =
            glm::clamp(glm::dot(point - start, edge) / (glm::dot(edge, edge) + 1e-30f), 0.0f, 1.0f);
        const float distance = glm::distance(point, start + along * edge);
        // Averaging the edges, the nearest far the most, keeps the field smooth on the inside of a bend.
        const float out = distance / stroke.radius;
        const float closeness = 1 / (0.03f + out * out);
        part.tangent += edge / stroke.radius * (closeness * closeness);
        if (distance < part.distance) {
            part.distance = distance;
            part.nearestPoint = along < 0.5f ? i : i + 1;
        }
    }
    part.tangent = normalizeOr(part.tangent, vec3(0));
    return part;
}

/// 1 well inside a stroke or a whorl, and 0 from just inside its edge, so that the strands beyond the edge,
/// which blend the guides on both sides of it, stay as they are.
float falloffAt(float distance, float radius) {
    return 1 - glm::smoothstep(0.45f * radius, 0.95f * radius, distance);
}

} // namespace

SkinFlow::SkinFlow(const GroomFields& fields, const Surface& surface, const Head* head,
                   const DrawnFlow& drawn)
    : m_surface(surface), m_head(head), m_natural(head && !fields.isTied() ? fields.naturalFlow : 0),
      m_swirl(m_natural * std::max(-surface.fromMeshDirection(fields.direction).y, 0.0f)),
      m_topSweep(std::sin(glm::radians(fields.topSweepAngle)), 0,
                 std::cos(glm::radians(fields.topSweepAngle)), head ? fields.topSweep : 0) {
    const auto placed = [&](const Whorl& whorl) {
        return Spiral{placeNear(surface, surface.fromMeshPoint(whorl.centre.position)),
                      whorl.radius * surface.meshUnit(), whorl.turn};
    };
    if (m_natural > 0)
        m_crown = drawn.crown ? placed(*drawn.crown)
                              : Spiral{placeNear(surface, head->centre + towardCrown * head->radii),
                                       crownRadius * head->radii.x, naturalTurn};
    for (const Whorl& whorl : drawn.whorls)
        m_whorls.push_back(placed(whorl));
    for (const FlowStroke& stroke : drawn.strokes) {
        Line& line = m_strokes.emplace_back();
        line.radius = stroke.radius * surface.meshUnit();
        for (const SkinPoint& point : *stroke.points) {
            line.points.push_back(placeNear(surface, surface.fromMeshPoint(point.position)));
            line.reach.add(line.points.back().position);
        }
        line.reach = line.reach.expanded(line.radius);
    }
}

/// The way that hair grows on a head: out of the crown, and so forward on top, then down and back at the
/// sides.
vec3 SkinFlow::streamAt(vec3 point, vec3 normal) const {
    const vec3 place = (point - m_head->centre) / m_head->radii;
    const vec3 outward = normalizeOr(alongSkin(point - m_crown->centre.position, normal), vec3(0, 0, 1));
    const float onSide = glm::smoothstep(0.3f, 0.85f, std::abs(place.x));
    const vec3 falling = glm::normalize(vec3(0, -1, -0.45f * onSide));
    const float clearOfCrown =
        glm::smoothstep(0.2f, 0.9f, glm::distance(point, m_crown->centre.position) / m_head->radii.x);
    const float low = 1 - glm::smoothstep(0.15f, 0.85f, place.y);
    return normalizeOr(glm::mix(outward, falling, low * clearOfCrown), outward);
}

vec3 SkinFlow::combAt(vec3 comb, vec3 point, vec3 normal) const {
    if (!m_crown || comb.y >= 0)
        return comb;
    // On a head, combing down means combing away from the crown. The rest of the direction stays as it is.
    return glm::mix(comb, vec3(comb.x, 0, comb.z) - comb.y * streamAt(point, normal), m_natural);
}

vec3 SkinFlow::swirled(vec3 direction, vec3 point, vec3 normal) const {
    return m_crown ? turnedBy(*m_crown, direction, point, normal, m_swirl) : direction;
}

vec4 SkinFlow::topSweepAt(vec3 point) const {
    if (m_topSweep.w <= 0)
        return vec4(0);
    const vec3 place = (point - m_head->centre) / m_head->radii;
    const float forehead =
        glm::smoothstep(0.3f, 0.8f, place.z) * (1 - glm::smoothstep(0.5f, 0.8f, std::abs(place.x)));
    const float onTop = glm::smoothstep(0.4f, 0.75f, place.y + 0.4f * forehead);
    return {vec3(m_topSweep), m_topSweep.w * onTop * glm::smoothstep(-0.65f, -0.1f, place.z)};
}

float SkinFlow::steepnessAt(vec3 root) const {
    if (!m_crown)
        return 1;
    // With a directionBlend of 0.7 the slope is 3 in 7. These factors then give the angles that are measured
    // on people: 30 to 45 degrees on top, 10 to 20 in front and 3 to 10 at the temples.
    constexpr float top = 1.7f;
    constexpr float front = 0.62f;
    constexpr float temple = 0.27f;
    constexpr float sidesAndBack = 0.7f;
    const vec3 place = (root - m_head->centre) / m_head->radii;
    const float forward = glm::mix(front, temple, glm::smoothstep(0.4f, 0.75f, std::abs(place.x)));
    const float low = glm::mix(sidesAndBack, forward, glm::smoothstep(-0.1f, 0.35f, place.z));
    return glm::mix(1.0f, glm::mix(low, top, glm::smoothstep(0.6f, 0.95f, place.y)), m_natural);
}

std::vector<SkinFlow::Influence> SkinFlow::influencesOn(const Root& root) const {
    std::vector<Influence> influences;
    const auto consider = [&](FlowPart part, const Place& place, float weight) {
        // The far side of an ear or a fin faces the other way, and a neighbouring limb has a gap before it.
        weight *= glm::smoothstep(-0.35f, 0.15f, glm::dot(root.normal, place.normal));
        if (weight > 0 && isContinuousSkin(m_surface.mesh(), m_surface.adjacency(), root.place(), place,
                                           root.normal + place.normal))
            influences.push_back({part, weight});
    };
    for (std::size_t i = 0; i < m_strokes.size(); ++i) {
        const Line& stroke = m_strokes[i];
        if (!stroke.reach.contains(root.position))
            continue;
        const StrokePart part = nearestPartOf(stroke, root.position);
        consider({FlowPart::Kind::Stroke, i}, stroke.points[part.nearestPoint],
                 falloffAt(part.distance, stroke.radius));
    }
    for (std::size_t i = 0; i < m_whorls.size(); ++i) {
        const Spiral& whorl = m_whorls[i];
        consider({FlowPart::Kind::Whorl, i}, whorl.centre,
                 falloffAt(glm::distance(root.position, whorl.centre.position), whorl.radius));
    }
    return influences;
}

SkinFlow::Drawn SkinFlow::drawnAt(std::span<const Influence> influences, vec3 point, vec3 normal) const {
    Drawn drawn;
    for (const Influence& influence : influences) {
        vec3 direction;
        float out = 0; // In radii.
        if (influence.part.kind == FlowPart::Kind::Stroke) {
            const Line& stroke = m_strokes[influence.part.index];
            const StrokePart part = nearestPartOf(stroke, point);
            direction = normalizeOr(alongSkin(part.tangent, normal), vec3(0));
            out = part.distance / stroke.radius;
        } else {
            const Spiral& whorl = m_whorls[influence.part.index];
            const vec3 offset = point - whorl.centre.position;
            direction = turnedBy(whorl, normalizeOr(alongSkin(offset, normal), vec3(0)), point, normal, 1);
            out = glm::length(offset) / whorl.radius;
        }
        // Long hair is let go once it has grown out of the stroke or the whorl.
        const float weight = influence.weight * (1 - glm::smoothstep(1.0f, 2.0f, out));
        drawn = {glm::mix(drawn.direction, direction, weight), glm::mix(drawn.weight, 1.0f, weight)};
    }
    return drawn;
}

} // namespace coif
