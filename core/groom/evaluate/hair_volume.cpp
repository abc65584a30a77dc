#include "core/groom/evaluate/hair_volume.h"

#include <algorithm>

namespace coif {
namespace {

constexpr int lightDirections = 26;

} // namespace

template <class Visit>
void HairVolume::forNodesAround(vec3 point, const Visit& visit) const {
    const vec3 place = glm::clamp((point - m_origin) / m_cell, vec3(0), vec3(m_size) - 1.001f);
    const ivec3 low(place);
    for (int corner = 0; corner < 8; ++corner) {
        const ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const vec3 weights = 1.0f - glm::abs(place - vec3(low + step));
        visit(indexOf(low + step), weights.x * weights.y * weights.z);
    }
}

HairVolume::HairVolume(std::span<const Fibres> hair, int nodes) {
    Bounds bounds;
    for (const Fibres& fibres : hair) {
        for (const vec3 point : fibres.strands.points)
            bounds.add(point);
    }
    const vec3 extent = glm::max(bounds.size(), 0.1f * bounds.longestSide() + 1e-6f);
    m_cell = std::cbrt(extent.x) * std::cbrt(extent.y) * std::cbrt(extent.z / float(nodes));
    m_origin = bounds.min - 2.5f * m_cell;
    m_size = ivec3(extent / m_cell) + 6;
    m_depths.resize(indexOf(m_size - 1) + 1);
    m_light.resize(m_depths.size());
    for (const auto& [strands, widening] : hair) {
        // A fibre shows pi / 4 of its side on average. An even share of the strands is enough.
        const std::size_t stride = 1 + strands.points.size() / 2'000'000;
        const float toDepth = 0.25e-3f * pi * widening * float(stride) / (m_cell * m_cell);
        for (std::size_t i = 0; i < strands.count(); i += stride) {
            for (uint32_t k = strands.offsets[i]; k + 1 < strands.offsets[i + 1]; ++k) {
                const float length = glm::distance(strands.points[k], strands.points[k + 1]);
                const int steps = 1 + int(0.7f * length / m_cell);
                const float depth = toDepth * strands.widthsMm[k] * length / float(steps);
                for (int step = 0; step < steps; ++step)
                    forNodesAround(glm::mix(strands.points[k], strands.points[k + 1],
                                            (float(step) + 0.5f) / float(steps)),
                                   [&](std::size_t node, float weight) { m_depths[node] += weight * depth; });
            }
        }
    }
    for (int way = 0; way <= lightDirections; ++way) {
        if (const ivec3 step = ivec3(way % 3, way / 3 % 3, way / 9) - 1; step != ivec3(0))
            addLightFrom(step);
    }
}

/// Light travels one `step` at a time. A node gets what is left of it when it enters the node's cell.
void HairVolume::addLightFrom(ivec3 step) {
    const float length = glm::length(vec3(step));
    const auto stride = std::ptrdiff_t(indexOf(step + 1)) - std::ptrdiff_t(indexOf(ivec3(1)));
    const auto count = std::ssize(m_depths);
    std::vector<float> passed(m_depths.size());
    for (std::ptrdiff_t k = 0; k < count; ++k) {
        const std::ptrdiff_t i = stride > 0 ? k : count - 1 - k;
        const ivec3 node(i % m_size.x, i / m_size.x % m_size.y, i / m_size.x / m_size.y), from = node - step;
        const bool isAtSide =
            glm::any(glm::lessThan(from, ivec3(0))) || glm::any(glm::greaterThanEqual(from, m_size));
        const float arrives = isAtSide ? 1 : passed[std::size_t(i - stride)];
        const float depth = m_depths[std::size_t(i)];
        m_light[std::size_t(i)] += arrives;
        passed[std::size_t(i)] = depth > 0 ? arrives * std::exp(-length * depth) : arrives;
    }
}

float HairVolume::extinctionAt(vec3 point) const {
    float depth = 0;
    forNodesAround(point, [&](std::size_t node, float weight) { depth += weight * m_depths[node]; });
    return depth / m_cell;
}

float HairVolume::opennessAt(vec3 point) const {
    float light = 0;
    forNodesAround(point, [&](std::size_t node, float weight) { light += weight * m_light[node]; });
    // The outside of a mass of hair sees half of all directions.
    return std::min(light / (0.5f * lightDirections), 1.0f);
}

} // namespace coif
