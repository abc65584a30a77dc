#pragma once

#include "core/groom/guides/flow.h"
#include "core/groom/guides/guides.h"

namespace coif {

/// One guide while it is being reshaped.
struct GuideCurve {
    using Vectors = std::array<vec3, Guides::mostPoints>;
    using Scalars = std::array<float, Guides::mostPoints>;

    GuideCurve(const Guides& guides, std::size_t guide);

    std::size_t count;
    Vectors points;
    Scalars spreads; ///< The spread at each point: see CurvePoint::position.
    float length;

    std::size_t steps() const { return count - 1; }
    vec3 direction(std::size_t step) const {
        return normalizeOr(points[step + 1] - points[step], vec3(0, 1, 0));
    }
    std::span<const vec3> line() const { return std::span(points).first(count); }
    float metresAt(std::size_t point) const { return length * float(point) / float(steps()); }

    /// The same path, cut short or run straight on to `scale` times its length.
    GuideCurve rescaled(float scale) const;

    /// Adds `weight` times each turn to the direction of its step. Each step keeps its length. There may be
    /// any number of turns, spread evenly from root to tip.
    void turn(std::span<const vec3> turns, float weight);

    /// Rebuilds the curve from the root. Each step keeps its length, points toward its target, and ends at
    /// least its clearance from the obstacles.
    void follow(const Vectors& targets, const Scalars& clearances, glsl::ObstacleKernel& obstacles);

    /// The clearance for each point: its present height above the obstacles, but at most `layer`, and at most
    /// `slope` times its distance from the root.
    Scalars clearances(float layer, float slope, glsl::ObstacleKernel& obstacles) const;
};

/// Resamples `turns`, of any number, at step `step` of `steps`.
vec3 turnAt(std::span<const vec3> turns, std::size_t step, std::size_t steps);

} // namespace coif
