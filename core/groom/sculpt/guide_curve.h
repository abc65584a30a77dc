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
    Scalars freedoms; ///< As CurvePoint::position.w.
    float length;

    std::size_t steps() const { return count - 1; }
    vec3 direction(std::size_t step) const {
        return normalizeOr(points[step + 1] - points[step], vec3(0, 1, 0));
    }
    float metresAt(std::size_t point) const { return length * float(point) / float(steps()); }

    /// The same path, cut short or run straight on to `scale` times its length.
    GuideCurve rescaled(float scale) const;

    /// Adds `weight` times each turn to the direction of its step, which keeps its length. There may be any
    /// number of turns, spread evenly from root to tip.
    void turn(std::span<const vec3> turns, float weight);

    /// From the root, heads each step for its target, keeps its length, and keeps its end `clearances` from
    /// the obstacles.
    void follow(const Vectors& targets, const Scalars& clearances, glsl::ObstacleKernel& obstacles);

    /// The height above the obstacles at which each point lies, or `layer` if that is less. The layer thins
    /// toward the root, at `slope`.
    Scalars clearances(float layer, float slope, glsl::ObstacleKernel& obstacles) const;
};

/// The turn for one of `steps` steps.
vec3 turnAt(std::span<const vec3> turns, std::size_t step, std::size_t steps);

} // namespace coif
