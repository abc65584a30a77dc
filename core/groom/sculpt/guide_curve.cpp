#include "core/groom/sculpt/guide_curve.h"

namespace coif {

GuideCurve::GuideCurve(const Guides& guides, std::size_t guide)
    : count(guides.pointsPerGuide), points{}, spreads{}, length(guides.lengthOf(guide)) {
    for (std::size_t k = 0; k < count; ++k) {
        points[k] = vec3(guides.guide(guide)[k].position);
        spreads[k] = std::min(guides.guide(guide)[k].position.w, 1.0f);
    }
}

GuideCurve GuideCurve::rescaled(float scale) const {
    GuideCurve result = *this;
    if (scale == 1)
        return result;
    result.length = length * scale;
    for (std::size_t k = 1; k < count; ++k) {
        const float place = float(k) * scale;
        const std::size_t step = std::min(std::size_t(place), steps() - 1);
        const float share = place - float(step);
        result.points[k] = points[step] + share * (points[step + 1] - points[step]);
        result.spreads[k] = glm::mix(spreads[step], spreads[step + 1], std::min(share, 1.0f));
    }
    return result;
}

vec3 turnAt(std::span<const vec3> turns, std::size_t step, std::size_t steps) {
    if (turns.size() == steps)
        return turns[step];
    if (turns.empty())
        return vec3(0);
    const float place = glm::clamp((float(step) + 0.5f) * float(turns.size()) / float(steps) - 0.5f, 0.0f,
                                   float(turns.size() - 1));
    const auto first = std::size_t(place);
    return glm::mix(turns[first], turns[std::min(first + 1, turns.size() - 1)], place - float(first));
}

void GuideCurve::turn(std::span<const vec3> turns, float weight) {
    if (turns.empty())
        return;
    vec3 before = points[0];
    for (std::size_t k = 0; k < steps(); ++k) {
        const vec3 edge = points[k + 1] - std::exchange(before, points[k + 1]);
        const float step = glm::length(edge);
        const vec3 straight = normalizeOr(edge, vec3(0, 1, 0));
        points[k + 1] =
            points[k] + step * normalizeOr(straight + weight * turnAt(turns, k, steps()), straight);
    }
}

void GuideCurve::follow(const Vectors& targets, const Scalars& clearances, glsl::ObstacleKernel& obstacles) {
    const GuideCurve old = *this;
    Tracer tip{obstacles, points[0], old.direction(0)};
    for (std::size_t k = 1; k < count; ++k) {
        const float step = glm::distance(old.points[k - 1], old.points[k]);
        tip.direction = normalizeOr(targets[k] - tip.position, tip.direction);
        if (step > 0 && !obstacles.isSurelyClear(tip.position + step * tip.direction, clearances[k]))
            tip.advance(step, clearances[k]);
        else
            tip.position += step * tip.direction;
        points[k] = tip.position;
    }
}

GuideCurve::Scalars GuideCurve::clearances(float layer, float slope, glsl::ObstacleKernel& obstacles) const {
    // The root is on the skin, so what the distance grid reads there is the grid's error. That error holds
    // for a few cells around.
    const float cell = 1 / obstacles.obstacles.cellsPerMetre;
    const float atRoot = obstacles.nearestObstacle(points[0]).w;
    const float error = std::abs(atRoot) < cell ? atRoot : 0;
    Scalars heights{};
    for (std::size_t k = 1; k < count; ++k) {
        const float metres = metresAt(k);
        heights[k] = std::min(layer, slope * metres) + error * std::max(1 - metres / (3 * cell), 0.0f);
        if (!obstacles.isSurelyClear(points[k], heights[k]))
            heights[k] = std::min(heights[k], obstacles.nearestObstacle(points[k]).w);
    }
    return heights;
}

} // namespace coif
