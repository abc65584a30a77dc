#pragma once

#include "core/base/math.h"

#include <optional>
#include <vector>

namespace coif {

/// A place that a brush passes, in the space that the hair grows in.
struct StrokePoint {
    vec3 position;
    float pressure = 1;
};

/// A straight piece of a stroke. A stroke's first sweep has zero length, and stands for the initial press.
struct Sweep {
    StrokePoint from;
    StrokePoint to;

    float length() const { return glm::distance(from.position, to.position); }
    vec3 middle() const { return 0.5f * (from.position + to.position); }
    StrokePoint nearestTo(vec3 point) const;
};

struct Stroke {
    std::vector<StrokePoint> points;
    std::size_t done = 0; ///< The number of leading points that have already been applied.
    float radius = 0.02f;
    float strength = 1;
    float falloff = 0.5f;       ///< The share of the radius over which the brush fades.
    std::optional<mat4> mirror; ///< Maps a point to its mirror image.

    /// From 1 in the brush's core to 0 at its radius.
    float weightAt(float distance) const {
        const float core = radius * (1 - falloff);
        if (distance <= core || distance >= radius)
            return distance <= core ? 1 : 0;
        return 1 - glm::smoothstep(core, radius, distance);
    }

    /// Blotches from 0 to 1, a few to the radius, that stay in place as the brush moves.
    float speckleAt(vec3 point) const;
    /// The path to the point at index `point` from the previous one, in sweeps no longer than `longest`.
    std::vector<Sweep> sweepsTo(std::size_t point, float longest) const;

    Sweep mirrored(Sweep sweep) const;
};

} // namespace coif
