#include "core/groom/curves/polyline.h"

#include <algorithm>
#include <utility>

namespace coif {

float lengthOfLine(std::span<const vec3> line) {
    float metres = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        metres += glm::distance(line[i - 1], line[i]);
    return metres;
}

vec3 pointAlong(std::span<const vec3> line, float metres) {
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float edge = glm::distance(line[i - 1], line[i]);
        if (metres < edge && edge > 0)
            return glm::mix(line[i - 1], line[i], std::max(metres / edge, 0.0f));
        metres -= edge;
    }
    return line.back();
}

std::vector<vec3> evenlySpaced(std::span<const vec3> line, std::size_t count) {
    const float step = lengthOfLine(line) / float(count - 1);
    std::vector<vec3> points{line.front()};
    float travelled = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float edge = glm::distance(line[i - 1], line[i]);
        while (points.size() + 1 < count && step * float(points.size()) < travelled + edge)
            points.push_back(
                glm::mix(line[i - 1], line[i], (step * float(points.size()) - travelled) / edge));
        travelled += edge;
    }
    points.resize(count, line.back());
    return points;
}

std::vector<vec3> splineThrough(std::span<const vec3> points, int pieces) {
    // Cubic Hermite segments. Each tangent leans toward the shorter of its two edges, so that unevenly spaced
    // points make no loop.
    const auto tangentAt = [&](std::size_t i) {
        const vec3 before = points[i] - points[std::max<std::size_t>(i, 1) - 1];
        const vec3 after = points[std::min(i + 1, points.size() - 1)] - points[i];
        return normalizeOr(before * glm::dot(after, after) + after * glm::dot(before, before),
                           normalizeOr(before + after, vec3(0)));
    };
    std::vector<vec3> curve{points.front()};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const float edge = glm::distance(points[i - 1], points[i]);
        const vec3 leaving = edge * tangentAt(i - 1);
        const vec3 arriving = edge * tangentAt(i);
        for (int piece = 1; piece <= pieces && edge > 0; ++piece) {
            const float t = float(piece) / float(pieces);
            curve.push_back(glm::mix(points[i - 1], points[i], t * t * (3 - 2 * t)) +
                            t * (1 - t) * ((1 - t) * leaving - t * arriving));
        }
    }
    return curve;
}

void smoothLine(std::span<vec3> line, int rounds) {
    for (int round = 0; round < rounds && line.size() > 2; ++round) {
        vec3 before = line[0];
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            const vec3 around = std::exchange(before, line[i]) + line[i + 1];
            line[i] = 0.5f * line[i] + 0.25f * around;
        }
    }
}

LinePlace nearestOnLine(std::span<const vec3> line, vec3 point) {
    LinePlace nearest{.position = line.front(), .distance = glm::distance(point, line.front())};
    float travelled = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const vec3 edge = line[i] - line[i - 1];
        const float length = glm::length(edge);
        if (length <= 0)
            continue;
        const float along = glm::clamp(glm::dot(point - line[i - 1], edge) / length, 0.0f, length);
        const vec3 position = line[i - 1] + edge * (along / length);
        if (const float distance = glm::distance(point, position); distance <= nearest.distance)
            nearest = {position, edge / length, travelled + along, distance};
        travelled += length;
    }
    return nearest;
}

} // namespace coif
