#include "render/sky/sky_light.h"

#include "core/io/pictures/float_picture.h"
#include "render/common/sequence.h"
#include "render/common/shader_types.h"

#include <algorithm>

namespace coif {
namespace glsl {
using glm::atan;
using std::acos;
#include "render/sky/panorama.glsl"
} // namespace glsl

namespace {

/// Patches of 1.4°, which is finer than the shadow of a clump of hair can show.
constexpr int columns = 256;
constexpr int rows = 128;
/// The smooth part is kept in cells of this many patches a side.
constexpr int cellSide = 8;
/// Radiance above this many times the mean of the smooth part belongs to a spot.
constexpr float spotContrast = 2.5f;
/// Spots with less than this share of the sky's power are not worth their shadow maps.
constexpr float faintestShare = 0.04f;
/// The cosine of the least angle between two spots.
constexpr float spotSeparation = 0.8f;

float powerOf(vec3 light) {
    return (light.r + light.g + light.b) / 3;
}

} // namespace

SkyLight::SkyLight(const SkyImage& image) {
    const QImage small = averagedDown(image.radiance, image.radiance.size().boundedTo({columns, rows}));
    std::vector<Patch> patches;
    for (int y = 0; y < rows; ++y) {
        const std::span<const vec4> row = floatRow(small, y * small.height() / rows);
        const float solidAngle =
            2 * pi / columns * (std::cos(pi * float(y) / rows) - std::cos(pi * float(y + 1) / rows));
        for (int x = 0; x < columns; ++x) {
            patches.push_back({glsl::panoramaDirection((vec2(x, y) + 0.5f) / vec2(columns, rows), 0),
                               vec3(row[x * small.width() / columns]) * solidAngle, solidAngle});
        }
    }

    const auto powerUnder = [&](float ceiling) {
        double sum = 0;
        for (const Patch& patch : patches)
            sum += std::min(powerOf(patch.irradiance), ceiling * patch.solidAngle);
        return float(sum);
    };
    float ceiling = std::numeric_limits<float>::max();
    const float total = powerUnder(ceiling);
    // A sun raises the mean that it is compared with, so the ceiling is found by iteration.
    for (int step = 0; step < 4; ++step)
        ceiling = spotContrast * powerUnder(ceiling) / (4 * pi);
    if (total - powerUnder(ceiling) <= faintestShare * total)
        ceiling = std::numeric_limits<float>::max();

    std::vector<Patch> bright;
    m_smooth.resize(patches.size() / cellSide / cellSide);
    for (std::size_t i = 0; i < patches.size(); ++i) {
        const Patch& patch = patches[i];
        const float kept =
            std::min(ceiling * patch.solidAngle / std::max(powerOf(patch.irradiance), 1e-30f), 1.0f);
        if (kept < 1 && powerOf(patch.irradiance) > 0)
            bright.push_back({patch.direction, (1 - kept) * patch.irradiance, patch.solidAngle});
        Patch& cell = m_smooth[i / columns / cellSide * (columns / cellSide) + i % columns / cellSide];
        cell.direction += patch.direction * patch.solidAngle;
        cell.irradiance += kept * patch.irradiance;
        cell.solidAngle += patch.solidAngle;
    }
    for (Patch& cell : m_smooth)
        cell.direction = glm::normalize(cell.direction);
    cluster(bright);
}

/// Each spot starts at the brightest patch that is far from the others, and gets the patches nearest to it.
void SkyLight::cluster(const std::vector<Patch>& bright) {
    float total = 0;
    for (const Patch& patch : bright)
        total += powerOf(patch.irradiance);
    std::vector<vec3> seeds;
    std::vector<Patch> distant = bright;
    while (!distant.empty() && std::ssize(seeds) < glsl::mostSkySpots) {
        seeds.push_back(
            std::ranges::max(distant, {}, [](const Patch& p) { return powerOf(p.irradiance); }).direction);
        std::erase_if(distant,
                      [&](const Patch& p) { return glm::dot(p.direction, seeds.back()) > spotSeparation; });
        float left = 0;
        for (const Patch& patch : distant)
            left += powerOf(patch.irradiance);
        if (left < faintestShare * total)
            break;
    }

    m_clusters.resize(seeds.size());
    for (const Patch& patch : bright) {
        const auto nearest =
            std::ranges::max_element(seeds, {}, [&](vec3 seed) { return glm::dot(seed, patch.direction); });
        Cluster& cluster = m_clusters[nearest - seeds.begin()];
        cluster.patches.push_back(patch);
        cluster.irradiance += patch.irradiance;
        cluster.runningPower.push_back(powerOf(cluster.irradiance));
        cluster.directionSum += powerOf(patch.irradiance) * patch.direction;
    }
}

std::vector<SkyLight::Spot> SkyLight::spots(std::optional<int> sample) const {
    std::vector<Spot> spots;
    for (const Cluster& cluster : m_clusters) {
        const float power = cluster.runningPower.back();
        if (sample.value_or(0) == 0) {
            const float focus = std::min(glm::length(cluster.directionSum) / power, 1.0f);
            spots.push_back({normalizeOr(cluster.directionSum, vec3(0, 1, 0)), cluster.irradiance,
                             2 * std::sqrt(1 - focus)});
            continue;
        }
        const auto found =
            std::ranges::lower_bound(cluster.runningPower, radicalInverse(*sample, 13) * power);
        const Patch& patch = cluster.patches[found - cluster.runningPower.begin()];
        spots.push_back({patch.direction, patch.irradiance / powerOf(patch.irradiance) * power, 0});
    }
    return spots;
}

vec3 SkyLight::radianceToward(vec3 direction, float sharpness) const {
    vec4 sum(0);
    for (const Patch& cell : m_smooth) {
        if (const float cosine = glm::dot(cell.direction, direction); cosine > 0)
            sum += std::pow(cosine, sharpness) * vec4(cell.irradiance, cell.solidAngle);
    }
    return vec3(sum) / sum.w;
}

} // namespace coif
