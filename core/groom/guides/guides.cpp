#include "core/groom/guides/guides.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace coif {

Guides::Guides(std::size_t count, int strandSegments)
    : pointsPerGuide(std::clamp<uint32_t>(strandSegments + 1, 5, mostPoints)), points(count * pointsPerGuide),
      rootNormals(count), ids(count), pinnedPoints(count, 1), tieMetres(count), stiffnessScales(count, 1),
      frozen(count), kinds(count) {}

void Guides::setShape(std::size_t i, std::span<const vec4> path, float metres, vec3 across) {
    const std::span<CurvePoint> curve = guide(i);
    std::size_t edge = 0;
    float travelled = 0;
    const auto edgeLength = [&] { return glm::distance(vec3(path[edge]), vec3(path[edge + 1])); };
    for (std::size_t k = 0; k < curve.size(); ++k) {
        const float wanted = metres * float(k) / float(curve.size() - 1);
        for (; edge + 2 < path.size() && travelled + edgeLength() < wanted; ++edge)
            travelled += edgeLength();
        const float fraction = edgeLength() > 0 ? (wanted - travelled) / edgeLength() : 0;
        curve[k].position =
            glm::mix(path[edge], path[edge + 1], vec4(vec3(fraction), std::min(fraction, 1.0f)));
    }

    const vec3 tangent = normalizeOr(vec3(curve[1].position - curve[0].position), vec3(0, 1, 0));
    finishShape(i, metres, frameAlong(tangent, across));
}

void Guides::finishShape(std::size_t i, float metres, vec4 rootFrame) {
    const std::span<CurvePoint> curve = guide(i);
    curve[0].position.w = 1 + std::max(metres / length, 1e-5f);
    curve[0].frame = rootFrame;
    vec3 tangent = normalizeOr(vec3(curve[1].position - curve[0].position), vec3(0, 1, 0));
    for (std::size_t k = 1; k < curve.size(); ++k) {
        const vec3 chord(curve[std::min(k + 1, curve.size() - 1)].position - curve[k - 1].position);
        const vec3 next = normalizeOr(chord, tangent);
        curve[k].frame = glsl::transported(curve[k - 1].frame, tangent, next);
        tangent = next;
    }
}

void Guides::copyShape(std::size_t i, const Guides& from, std::size_t index) {
    std::ranges::copy(from.guide(index), guide(i).begin());
    pinnedPoints[i] = from.pinnedPoints[index];
    tieMetres[i] = from.tieMetres[index];
    kinds[i] = from.kinds[index];
}

int guideCountFor(int requested, std::size_t strands) {
    const int wanted = requested > 0 ? requested : int(std::lround(4 * std::sqrt(double(strands))));
    return int(std::min<std::size_t>(wanted, strands));
}

vec4 frameAlong(vec3 tangent, vec3 across) {
    const vec3 x = perpendicular(tangent, across);
    const glm::quat frame = glm::quat_cast(mat3(x, glm::cross(tangent, x), tangent));
    return {frame.x, frame.y, frame.z, frame.w};
}

float pathLength(std::span<const vec4> path) {
    float length = 0;
    for (std::size_t i = 1; i < path.size(); ++i)
        length += glm::distance(vec3(path[i - 1]), vec3(path[i]));
    return length;
}

vec3 perpendicular(vec3 axis, vec3 hint) {
    const vec3 projected = hint - axis * glm::dot(hint, axis);
    if (glm::dot(projected, projected) > 1e-8f * glm::dot(hint, hint))
        return glm::normalize(projected);
    return glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.7f ? vec3(1, 0, 0) : vec3(0, 1, 0)));
}

} // namespace coif
