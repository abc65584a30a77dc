#pragma once

#include "core/base/math.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <vector>

/// Signed distance primitives and blends, from which the built-in bust and wolf are modelled.
namespace coif::clay {

inline float squared(float x) {
    return x * x;
}

/// The union of two solids, filleted where they are within `width`. Curvature is continuous across it.
inline float blend(float a, float b, float width) {
    const float overlap = std::max(width - std::abs(a - b), 0.0f) / width;
    return std::min(a, b) - overlap * overlap * overlap * width / 6;
}

/// The intersection of two solids, with its edge rounded.
inline float trim(float a, float b, float width) {
    return -blend(-a, -b, width);
}

/// |x| with its corner rounded over `width`.
inline float softAbs(float x, float width) {
    return std::sqrt(x * x + width * width) - width;
}

/// From 0 at `from` to 1 at `to`, which may come in either order.
inline float ease(float from, float to, float x) {
    const float t = glm::clamp((x - from) / (to - from), 0.0f, 1.0f);
    return t * t * t * (t * (6 * t - 15) + 10);
}

/// 1 at zero, falling smoothly to nothing at a distance of 1.
inline float bell(float x) {
    const float rest = std::max(1 - x * x, 0.0f);
    return rest * rest * rest;
}

/// A soft oval swelling whose long axis climbs by `slope`.
inline float mound(vec2 p, vec2 centre, vec2 radii, float slope = 0) {
    const vec2 offset = p - centre;
    return bell(glm::length(vec2(offset.x, offset.y - slope * offset.x) / radii));
}

inline float ellipsoid(vec3 p, vec3 centre, vec3 radii) {
    const vec3 unit = (p - centre) / radii;
    const float level = glm::length(unit);
    return (level - 1) * (level + 1e-6f) / (glm::length(unit / radii) + 1e-7f);
}

/// A rounded rod between two balls, each given as centre and radius.
inline float limb(vec3 p, vec4 from, vec4 to) {
    const vec3 axis(to - from);
    const float along = glm::clamp(glm::dot(p - vec3(from), axis) / glm::dot(axis, axis), 0.0f, 1.0f);
    const vec4 ball = glm::mix(from, to, along);
    return glm::distance(p, vec3(ball)) - ball.w;
}

/// A uniform cubic B-spline that is near control i at t = i, and constant past the ends.
template <class Controls>
auto spline(const Controls& controls, float t) {
    const int last = int(controls.size()) - 1;
    t = glm::clamp(t, -1.0f, float(last + 1)) + 1;
    const int span = int(t);
    const float f = t - float(span);
    const float g = 1 - f;
    const auto at = [&](int i) { return controls[std::clamp(span - 1 + i, 0, last)]; };
    return (at(-1) * (g * g * g) + at(0) * (4 + f * f * (3 * f - 6)) + at(1) * (4 + g * g * (3 * g - 6)) +
            at(2) * (f * f * f)) /
           6.0f;
}

/// A smooth tube that follows balls given as centre and radius.
class Tube {
public:
    Tube(std::initializer_list<vec4> balls) {
        const std::vector<vec4> controls(balls);
        for (int step = -1; step <= stepsPerBall * int(controls.size() - 1) + 1; ++step)
            m_balls.push_back(spline(controls, float(step) / stepsPerBall));
    }

    float distance(vec3 p) const {
        size_t nearest = 0;
        float least = std::numeric_limits<float>::max();
        for (size_t i = 0; i < m_balls.size(); ++i) {
            const vec3 offset = p - vec3(m_balls[i]);
            if (const float apart = glm::dot(offset, offset); apart < least) {
                least = apart;
                nearest = i;
            }
        }
        const size_t i = std::clamp<size_t>(nearest, 1, m_balls.size() - 2);
        return std::min(limb(p, m_balls[i - 1], m_balls[i]), limb(p, m_balls[i], m_balls[i + 1]));
    }

private:
    static constexpr int stepsPerBall = 5;
    std::vector<vec4> m_balls;
};

} // namespace coif::clay
