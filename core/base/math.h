#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <limits>
#include <numbers>

namespace coif {

using glm::ivec2;
using glm::ivec3;
using glm::mat3;
using glm::mat4;
using glm::uvec2;
using glm::uvec3;
using glm::uvec4;
using glm::vec2;
using glm::vec3;
using glm::vec4;
using std::uint32_t;
using std::uint64_t;

inline constexpr float pi = std::numbers::pi_v<float>;

inline vec3 normalizeOr(vec3 v, vec3 fallback) {
    const float squared = glm::dot(v, v);
    return squared > 1e-30f ? v / std::sqrt(squared) : fallback;
}

inline vec3 transformPoint(const mat4& matrix, vec3 point) {
    return vec3(matrix * vec4(point, 1));
}

/// An axis-aligned box, empty until something is added.
struct Bounds {
    vec3 min{std::numeric_limits<float>::max()};
    vec3 max{std::numeric_limits<float>::lowest()};

    bool isEmpty() const { return min.x > max.x; }
    vec3 size() const { return isEmpty() ? vec3(0) : max - min; }
    vec3 centre() const { return isEmpty() ? vec3(0) : 0.5f * (min + max); }
    float radius() const { return 0.5f * glm::length(size()); }
    float longestSide() const { return glm::max(size().x, glm::max(size().y, size().z)); }
    vec3 corner(int index) const {
        return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
    }

    bool contains(vec3 point) const {
        return point.x >= min.x && point.y >= min.y && point.z >= min.z && point.x <= max.x &&
               point.y <= max.y && point.z <= max.z;
    }

    void add(vec3 point) {
        min = glm::min(min, point);
        max = glm::max(max, point);
    }
    void add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    Bounds expanded(float margin) const { return isEmpty() ? *this : Bounds{min - margin, max + margin}; }
    Bounds transformed(const mat4& matrix) const {
        Bounds result;
        for (int i = 0; i < 8 && !isEmpty(); ++i)
            result.add(transformPoint(matrix, corner(i)));
        return result;
    }

    bool operator==(const Bounds&) const = default;
};

} // namespace coif
