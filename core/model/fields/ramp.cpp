#include "core/model/fields/ramp.h"

#include <algorithm>

namespace coif {

float Ramp::at(float place) const {
    if (place <= keys.front().x)
        return keys.front().y;
    if (place >= keys.back().x)
        return keys.back().y;

    const auto chord = [&](std::size_t i) {
        return (keys[i + 1].y - keys[i].y) / (keys[i + 1].x - keys[i].x);
    };
    // The harmonic mean of the chords on either side keeps the curve monotone (Fritsch and Butland 1984).
    const auto slope = [&](std::size_t i) {
        const float before = chord(std::max<std::size_t>(i, 1) - 1);
        const float after = chord(std::min(i, keys.size() - 2));
        return before * after > 0 ? 2 / (1 / before + 1 / after) : 0.0f;
    };
    const auto next = std::ranges::upper_bound(keys, place, {}, [](vec2 key) { return key.x; });
    const auto i = std::size_t(next - keys.begin() - 1);
    const float width = keys[i + 1].x - keys[i].x;
    const float t = (place - keys[i].x) / width;
    return glm::mix(keys[i].y, keys[i + 1].y, t * t * (3 - 2 * t)) +
           width * t * (1 - t) * ((1 - t) * slope(i) - t * slope(i + 1));
}

float Ramp::highest() const {
    return std::ranges::max(keys, {}, [](vec2 key) { return key.y; }).y;
}

Color ColorRamp::at(float place) const {
    const auto next = std::ranges::upper_bound(keys, place, {}, &Key::place);
    if (next == keys.begin() || next == keys.end())
        return (next == keys.begin() ? keys.front() : keys.back()).color;
    const Key& before = *std::prev(next);
    // Square roots of linear light are about even to the eye.
    const vec3 root = glm::mix(glm::sqrt(before.color.rgb), glm::sqrt(next->color.rgb),
                               glm::smoothstep(before.place, next->place, place));
    return {root * root};
}

} // namespace coif
