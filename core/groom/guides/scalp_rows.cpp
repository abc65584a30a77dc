#include "core/groom/guides/scalp_rows.h"

#include "core/groom/curves/polyline.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

struct RowSample {
    vec2 coordinates;
    vec3 position;
};

/// The point that has the given coordinates, by a linear fit to the samples near it along the row.
vec3 fittedAt(std::span<const RowSample> samples, vec2 coordinates, float reach) {
    // The small diagonal keeps the fit defined where the samples are few or in a line.
    mat3 normal(0.02f);
    normal[0][0] = 0;
    mat3 moments(0);
    for (const RowSample& sample : samples) {
        const vec3 terms(1, (sample.coordinates - coordinates) / reach);
        const float weight = 1 / (1 + terms.z * terms.z * terms.z * terms.z * terms.z * terms.z);
        normal += glm::outerProduct(terms, weight * terms);
        moments += glm::outerProduct(sample.position - samples[0].position, weight * terms);
    }
    return samples[0].position + moments * glm::inverse(normal)[0];
}

} // namespace

ScalpRows::ScalpRows(const Surface& surface, std::span<const Root> samples, std::vector<vec3> path, int count)
    : m_frame(surface), m_path(std::move(path)) {
    std::vector<RowSample> sorted;
    for (const Root& root : samples)
        sorted.push_back({coordinatesOf(root.position), root.position});
    std::ranges::stable_sort(sorted, {}, [](const RowSample& sample) { return sample.coordinates.x; });

    constexpr std::size_t fewestInRow = 4;
    constexpr int points = 32;
    const std::size_t rows = std::clamp<std::size_t>(sorted.size() / fewestInRow, 1, std::size_t(count));
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t first = row * sorted.size() / rows;
        const auto own = std::span(sorted).subspan(first, (row + 1) * sorted.size() / rows - first);
        if (row > 0)
            m_edges.push_back(0.5f * (sorted[first - 1].coordinates.x + own.front().coordinates.x));
        const auto [start, end] =
            std::ranges::minmax(own, {}, [](const RowSample& sample) { return sample.coordinates.y; });
        std::vector<vec3>& line = m_lines.emplace_back();
        for (int k = 0; k <= points; ++k) {
            const vec2 coordinates(own[own.size() / 2].coordinates.x,
                                   glm::mix(start.coordinates.y, end.coordinates.y, float(k) / points));
            line.push_back(fittedAt(own, coordinates, 0.35f * m_frame.radii.x));
        }
        smoothLine(line, 3);
        for (vec3& point : line)
            point = surface.tree().closest(point).value_or(TrianglePoint()).position;
    }
}

vec2 ScalpRows::coordinatesOf(vec3 point) const {
    if (!m_path.empty()) {
        const LinePlace place = nearestOnLine(m_path, point);
        const vec3 offset = point - place.position;
        const float beyond = glm::dot(offset, place.tangent);
        const float side = glm::dot(offset, glm::cross(place.tangent, place.position - m_frame.centre));
        return {std::copysign(glm::length(offset - beyond * place.tangent), side), place.metres + beyond};
    }
    // The rows lie in a fan of planes through the line from the tip of the nose to the back of the neck.
    constexpr vec3 middle(0, -1.1f, 0.3f);
    constexpr vec3 backward(0, -0.655f, -0.755f);
    constexpr vec3 upward(0, 0.755f, -0.655f);
    const vec3 place = m_frame.placeOf(point) - middle;
    const vec2 out(place.x, glm::dot(place, upward));
    return 1.5f * m_frame.radii.x *
           vec2(std::atan2(out.x, out.y), std::atan2(glm::dot(place, backward), glm::length(out)));
}

std::size_t ScalpRows::rowAt(vec3 point) const {
    return std::size_t(std::ranges::upper_bound(m_edges, coordinatesOf(point).x) - m_edges.begin());
}

} // namespace coif
