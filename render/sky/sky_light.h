#pragma once

#include "core/base/math.h"
#include "core/io/pictures/sky_file.h"

#include <optional>
#include <vector>

namespace coif {

/// A sky picture as light. Its bright spots, such as a sun or a window, become direct lights with shadows of
/// their own; what is left is smooth enough for a few directions to stand for it. Together they keep its
/// energy.
class SkyLight {
public:
    struct Spot {
        vec3 direction;
        vec3 irradiance;
        float blur; ///< The radius in radians that this one direction stands for.
    };

    explicit SkyLight(const SkyImage& image);

    /// Each progressive `sample` takes another direction from each spot, in proportion to brightness.
    std::vector<Spot> spots(std::optional<int> sample) const;
    /// The radiance of the sky without its spots, averaged over a lobe of cos^sharpness.
    vec3 radianceToward(vec3 direction, float sharpness) const;

private:
    struct Patch {
        vec3 direction{0};
        vec3 irradiance{0};
        float solidAngle = 0;
    };
    struct Cluster {
        std::vector<Patch> patches;
        std::vector<float> runningPower;
        vec3 irradiance{0};
        vec3 directionSum{0}; ///< Weighted by power.
    };

    void cluster(const std::vector<Patch>& bright);

    std::vector<Patch> m_smooth;
    std::vector<Cluster> m_clusters;
};

} // namespace coif
