#include "core/brushes/guide_groomer.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coif {

namespace {

/// The brushes keep a guide's length between these multiples of the length that the fields give.
constexpr float shortestShare = 0.01f;
constexpr float longestShare = 20;

std::size_t lastPointWithin(float share, std::size_t steps) {
    return std::clamp<std::size_t>(std::size_t(std::ceil(share * float(steps))), 1, steps);
}

} // namespace

GuideGroomer::GuideGroomer(const GroomGeometry& geometry, const GuideBrush& brush, const Stroke& stroke,
                           float coveredShare, std::size_t guide)
    : m_effect(brush.row.effect),
      m_guide{.geometry = geometry,
              .stroke = stroke,
              .index = guide,
              .curve = GuideCurve(*geometry.guides, guide),
              .obstacles = geometry.obstacles->kernel(),
              .coveredShare = coveredShare,
              .lastCoveredPoint = lastPointWithin(coveredShare, geometry.guides->pointsPerGuide - 1),
              .random = glsl::unitFloats(glsl::hashBits(geometry.guides->ids[guide] + 31)),
              .sign = brush.inverts ? -1.0f : 1.0f} {}

bool GuideGroomer::weigh(const Dab& dab, Weights& weights) const {
    const GuideCurve::Vectors& points = m_guide.curve.points;
    std::size_t strongest = 0;
    vec3 before = points[0] - dab.axisNear(points[0]);
    for (std::size_t k = 1; k <= m_guide.lastCoveredPoint; ++k) {
        // Weigh the nearest point of the segment that ends at point k, so that a small brush cannot pass
        // unnoticed between two points.
        const vec3 offset = points[k] - dab.axisNear(points[k]);
        const vec3 step = offset - std::exchange(before, offset);
        const float back = glm::clamp(glm::dot(offset, step) / (glm::dot(step, step) + 1e-30f), 0.0f, 1.0f);
        weights[k] = m_guide.stroke.weightAt(dab.distanceTo(glm::mix(points[k], points[k - 1], back)));
        strongest = weights[k] > weights[strongest] ? k : strongest;
    }
    if (strongest == 0 || dab.strength <= 0 ||
        dab.isHidden(points[strongest], m_guide.geometry.surface.get(), m_guide.stroke.radius)) {
        weights.fill(0);
        return false;
    }
    std::fill(weights.begin() + std::ptrdiff_t(m_guide.lastCoveredPoint), weights.end(),
              float(weights[m_guide.lastCoveredPoint]));
    return true;
}

bool GuideGroomer::apply(std::span<const Dab> dabs) {
    WeightsOfDabs weights{};
    bool isReached = false;
    for (std::size_t i = 0; i < dabs.size(); ++i)
        isReached |= weigh(dabs[i], weights[i]);
    const float unfrozen = 1 - m_guide.geometry.guides->frozen[m_guide.index];
    if (!isReached || unfrozen <= 0)
        return isReached;

    if (const auto* lengthening = std::get_if<ChangesLength>(&m_effect))
        changeLength(*lengthening, dabs, weights, unfrozen);
    else if (const auto* moving = std::get_if<MovesPoints>(&m_effect))
        movePoints(*moving, dabs, weights, unfrozen);
    return true;
}

void GuideGroomer::changeLength(const ChangesLength& effect, std::span<const Dab> dabs,
                                const WeightsOfDabs& weights, float unfrozen) {
    float gain = 0;
    for (std::size_t i = 0; i < dabs.size(); ++i) {
        if (const float weight = std::ranges::max(weights[i]); weight > 0)
            gain = std::max({gain, unfrozen * effect.gain(m_guide, dabs[i], weight)},
                            [](float a, float b) { return std::abs(a) < std::abs(b); });
    }
    GuideCurve& shape = m_guide.curve;
    const float natural = m_guide.geometry.unsculpted->lengthOf(m_guide.index);
    const float length =
        glm::clamp(shape.length * (1 + gain), std::min(shortestShare * natural, shape.length),
                   std::max(longestShare * natural, shape.length));
    shape = shape.rescaled(length / shape.length);
}

void GuideGroomer::movePoints(const MovesPoints& effect, std::span<const Dab> dabs,
                              const WeightsOfDabs& weights, float unfrozen) {
    GuideCurve::Vectors moves{};
    for (std::size_t k = 1; k < m_guide.curve.count; ++k) {
        const float shared =
            std::max(weights[0][k], weights[1][k]) / (weights[0][k] + weights[1][k] + 1e-30f);
        for (std::size_t i = 0; i < dabs.size(); ++i) {
            if (weights[i][k] > 0)
                moves[k] +=
                    unfrozen * shared * weights[i][k] * dabs[i].strength * effect.push(m_guide, dabs[i], k);
        }
    }
    follow(moves, effect.softensEdge);
}

GuideCurve::Scalars GuideGroomer::clearances() {
    // Each guide keeps a random height above the skin, so that combed hair keeps its volume. Short fur keeps
    // a greater height relative to its length.
    const float size = m_guide.geometry.meshSize;
    const float layer = std::max(std::min(m_guide.curve.length, size) * (0.012f + 0.03f * m_guide.random.x),
                                 std::min(0.15f * m_guide.curve.length, 0.006f * size));
    return m_guide.curve.clearances(layer, 0.3f, m_guide.obstacles);
}

void GuideGroomer::follow(const GuideCurve::Vectors& moves, bool softensEdge) {
    if (std::ranges::all_of(moves, [](vec3 each) { return each == vec3(0); }))
        return;
    GuideCurve& shape = m_guide.curve;
    GuideCurve::Vectors targets = shape.points;
    for (std::size_t k = 1; k < shape.count; ++k)
        targets[k] += softensEdge && k < shape.steps()
                          ? 0.25f * (moves[k - 1] + 2.0f * moves[k] + moves[k + 1])
                          : moves[k];
    // Treat the guide as a rope: a point that is pulled away drags the points nearer the root along, as in
    // FABRIK.
    for (std::size_t k = shape.steps(); k > 1; --k) {
        const vec3 gap = targets[k - 1] - targets[k];
        const float step = glm::distance(shape.points[k - 1], shape.points[k]);
        if (moves[k] != vec3(0) || targets[k] != shape.points[k])
            targets[k - 1] = targets[k] + gap * std::min(step / (glm::length(gap) + 1e-20f), 1.0f);
    }
    shape.follow(targets, clearances(), m_guide.obstacles);
}

} // namespace coif
