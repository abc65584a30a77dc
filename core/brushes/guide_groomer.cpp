#include "core/brushes/guide_groomer.h"

#include "core/base/hash.h"

namespace coif {

namespace {

/// The brushes keep a guide between these shares of the length that the fields give.
constexpr float shortestShare = 0.01f;
constexpr float longestShare = 20;

} // namespace

GuideGroomer::GuideGroomer(const GroomGeometry& geometry, const GuideBrush& brush, const Stroke& stroke,
                           float reach, std::size_t guide)
    : m_geometry(geometry), m_brush(brush), m_stroke(stroke), m_reach(reach), m_guide(guide),
      m_obstacles(geometry.obstacles->kernel()), m_curve(*geometry.guides, guide),
      m_lastSeen(std::clamp<std::size_t>(std::size_t(std::ceil(reach * float(m_curve.steps()))), 1,
                                         m_curve.steps())),
      m_random(glsl::unitFloats(glsl::hashBits(geometry.guides->ids[guide] + 31))) {
    if (brush.kind == BrushKind::Smooth)
        m_partners = geometry.binding->binder->guides().partnersOf(guide);
}

bool GuideGroomer::weigh(const Dab& dab, Weights& weights) const {
    std::size_t strongest = 0;
    vec3 before = m_curve.points[0] - dab.axisNear(m_curve.points[0]);
    for (std::size_t k = 1; k <= m_lastSeen; ++k) {
        // At the nearest point of the step that leads here, so that a small brush cannot slip between two.
        const vec3 offset = m_curve.points[k] - dab.axisNear(m_curve.points[k]);
        const vec3 step = offset - std::exchange(before, offset);
        const float back = glm::clamp(glm::dot(offset, step) / (glm::dot(step, step) + 1e-30f), 0.0f, 1.0f);
        weights[k] =
            m_stroke.weightAt(dab.distanceTo(glm::mix(m_curve.points[k], m_curve.points[k - 1], back)));
        strongest = weights[k] > weights[strongest] ? k : strongest;
    }
    if (strongest == 0 || dab.strength <= 0 ||
        dab.isHidden(m_curve.points[strongest], m_geometry.surface.get(), m_stroke.radius)) {
        weights.fill(0);
        return false;
    }
    std::fill(weights.begin() + std::ptrdiff_t(m_lastSeen), weights.end(), float(weights[m_lastSeen]));
    return true;
}

bool GuideGroomer::apply(std::span<const Dab> dabs) {
    std::array<Weights, 2> weights{};
    bool isReached = false;
    for (std::size_t i = 0; i < dabs.size(); ++i)
        isReached |= weigh(dabs[i], weights[i]);
    const float unfrozen = 1 - m_geometry.guides->frozen[m_guide];
    if (!isReached || m_brush.kind == BrushKind::Freeze || unfrozen <= 0)
        return isReached;

    if (m_brush.kind == BrushKind::Cut || m_brush.kind == BrushKind::Grow ||
        m_brush.kind == BrushKind::Shrink) {
        float change = 0;
        for (std::size_t i = 0; i < dabs.size(); ++i)
            change = std::max({change, unfrozen * lengthChange(dabs[i], weights[i])},
                              [](float a, float b) { return std::abs(a) < std::abs(b); });
        const float natural = m_geometry.unsculpted->lengthOf(m_guide);
        const float length =
            glm::clamp(m_curve.length * (1 + change), std::min(shortestShare * natural, m_curve.length),
                       std::max(longestShare * natural, m_curve.length));
        m_curve = m_curve.rescaled(length / m_curve.length);
        return true;
    }

    GuideCurve::Vectors moves{};
    for (std::size_t k = 1; k < m_curve.count; ++k) {
        const float shared =
            std::max(weights[0][k], weights[1][k]) / (weights[0][k] + weights[1][k] + 1e-30f);
        for (std::size_t i = 0; i < dabs.size(); ++i) {
            if (weights[i][k] > 0)
                moves[k] += unfrozen * shared * weights[i][k] * dabs[i].strength * push(dabs[i], k);
        }
    }
    move(moves);
    return true;
}

float GuideGroomer::cutShare(const Dab& dab) const {
    // Finer than the steps, so that a hem comes out level.
    constexpr std::size_t finer = 16;
    for (std::size_t i = 0; i <= m_lastSeen * finer; ++i) {
        const std::size_t k = std::min(i / finer, m_lastSeen - 1);
        const float share = float(i - k * finer) / finer;
        if (dab.distanceTo(glm::mix(m_curve.points[k], m_curve.points[k + 1], share)) <= m_stroke.radius) {
            // The last place outside, or the next dab would find the tip inside and cut again.
            const float outside = std::max(float(k) + share - 1.0f / finer, 0.0f);
            return std::min(outside / float(m_curve.steps()) / m_reach, 1.0f);
        }
    }
    return 1;
}

float GuideGroomer::lengthChange(const Dab& dab, const Weights& weights) const {
    const float weight = std::ranges::max(weights);
    if (weight <= 0)
        return 0;
    if (m_brush.kind == BrushKind::Cut)
        return (cutShare(dab) - 1) * (dab.strength >= 1 ? 1 : 1 - std::pow(1 - dab.strength, dab.amount));
    return std::expm1((m_brush.kind == BrushKind::Grow ? 0.2f : -0.2f) * weight * dab.strength * dab.amount);
}

vec3 GuideGroomer::smoothing(std::size_t k) const {
    const auto& points = m_curve.points;
    const vec3 between = k < m_curve.steps() ? 0.5f * (points[k - 1] + points[k + 1])
                                             : 0.5f * (points[k] + 2.0f * points[k - 1] - points[k - 2]);
    // Toward the lie of its neighbours too, but not of those across a parting.
    vec3 toNeighbours(0);
    for (const uint32_t partner : m_partners) {
        const Guides& guides = *m_geometry.guides;
        const std::span<const CurvePoint> other = guides.guide(partner);
        const float place = float(k) * m_curve.length / guides.lengthOf(partner);
        if (place > 1.001f * float(m_curve.steps()))
            continue;
        const std::size_t step = std::min(std::size_t(place), m_curve.steps() - 1);
        const vec4 there = glm::mix(other[step].position, other[step + 1].position, place - float(step));
        toNeighbours +=
            (vec3(there - other[0].position) - (points[k] - points[0])) / float(m_partners.size());
    }
    return 0.65f * (between - points[k]) + 0.35f * toNeighbours;
}

vec3 GuideGroomer::push(const Dab& dab, std::size_t k) {
    const vec3 point = m_curve.points[k];
    const float metres = m_curve.metresAt(k);
    const float sign = m_brush.inverts ? -1 : 1;
    // Short fur under a large brush should lean by degrees, not lie flat at the first touch.
    const float size = std::min(m_stroke.radius, 1.5f * metres);
    switch (m_brush.kind) {
    case BrushKind::Comb:
        return dab.travel * (size / m_stroke.radius);
    case BrushKind::Smooth:
        return smoothing(k) * std::min(3 * dab.amount, 1.0f);
    case BrushKind::Puff: {
        const vec3 fromRoot = m_geometry.guides->rootNormals[m_guide];
        const vec3 up = smoothNormal(m_obstacles, point, 0.1f * size);
        const vec3 fallback = fromRoot != vec3(0) ? fromRoot : m_curve.direction(0);
        return sign * 0.4f * size * dab.amount * (up != vec3(0) ? up : fallback);
    }
    case BrushKind::Clump: {
        const vec3 tangent = m_curve.direction(k - 1);
        const vec3 inward = dab.axisNear(point) - point;
        const vec3 across = inward - tangent * glm::dot(inward, tangent);
        return sign * across * dab.amount * std::min(0.6f, 0.5f * size / (glm::length(across) + 1e-20f));
    }
    case BrushKind::Curl: {
        const float pitch =
            std::max(std::min(2 * m_stroke.radius, m_curve.length / 1.5f), 5 * m_curve.metresAt(1));
        const float angle = (dab.isTwin ? -sign : sign) * 2 * pi * metres / pitch;
        const vec3 around = glsl::rotated(m_geometry.guides->guide(m_guide)[k].frame,
                                          vec3(std::sin(angle), std::cos(angle), 0));
        return around * (0.12f * std::min(pitch, 2 * metres) * dab.amount);
    }
    case BrushKind::Noise: {
        const vec4 phases = glsl::unitFloats(uint32_t(Digest(dab.centre, m_random).value()));
        const float turns =
            metres / std::max(std::min(3 * m_stroke.radius, 2 * m_curve.length), 4 * m_curve.metresAt(1));
        // Random pushes add up as the root of their number.
        return vec3(glsl::sinTurns(phases + turns * (0.6f + m_random))) *
               (0.2f * size * std::sqrt(dab.amount));
    }
    default:
        return vec3(0);
    }
}

GuideCurve::Scalars GuideGroomer::clearances() {
    // Guides stop at different heights, so that combed hair keeps its depth. Fur stands relatively higher.
    const float size = m_geometry.meshSize;
    const float layer = std::max(std::min(m_curve.length, size) * (0.012f + 0.03f * m_random.x),
                                 std::min(0.15f * m_curve.length, 0.006f * size));
    return m_curve.clearances(layer, 0.3f, m_obstacles);
}

void GuideGroomer::move(const GuideCurve::Vectors& moves) {
    if (std::ranges::all_of(moves, [](vec3 each) { return each == vec3(0); }))
        return;
    // Easing the edge of the brush along the guide spares it a kink.
    const bool eases = m_brush.kind == BrushKind::Comb || m_brush.kind == BrushKind::Puff;
    GuideCurve::Vectors targets = m_curve.points;
    for (std::size_t k = 1; k < m_curve.count; ++k)
        targets[k] +=
            eases && k < m_curve.steps() ? 0.25f * (moves[k - 1] + 2.0f * moves[k] + moves[k + 1]) : moves[k];
    // Hair is a rope: a point that is pulled away drags those before it along, as in FABRIK.
    for (std::size_t k = m_curve.steps(); k > 1; --k) {
        const vec3 gap = targets[k - 1] - targets[k];
        const float step = glm::distance(m_curve.points[k - 1], m_curve.points[k]);
        if (moves[k] != vec3(0) || targets[k] != m_curve.points[k])
            targets[k - 1] = targets[k] + gap * std::min(step / (glm::length(gap) + 1e-20f), 1.0f);
    }
    m_curve.follow(targets, clearances(), m_obstacles);
}

} // namespace coif
