#include "core/model/scene/keys.h"

#include <algorithm>

namespace coif {
namespace {

/// A value's components; nothing for a type that cannot be interpolated.
std::optional<vec3> numbersOf(const FieldValue& value) {
    if (const auto* number = std::get_if<float>(&value))
        return vec3(*number);
    if (const auto* vector = std::get_if<vec3>(&value))
        return *vector;
    if (const auto* color = std::get_if<Color>(&value))
        return color->rgb;
    return std::nullopt;
}

/// The weighted harmonic mean of the slopes on either side, which keeps a cubic monotonic (Fritsch and
/// Butland 1984). It is zero at the ends, and where the values turn back.
vec3 slopeAt(std::span<const Key> keys, std::size_t i, vec3 own) {
    if (i == 0 || i + 1 == keys.size())
        return vec3(0);
    const auto before = float(keys[i].seconds - keys[i - 1].seconds);
    const auto after = float(keys[i + 1].seconds - keys[i].seconds);
    const vec3 in = (own - numbersOf(keys[i - 1].value).value_or(own)) / before;
    const vec3 out = (numbersOf(keys[i + 1].value).value_or(own) - own) / after;
    vec3 slope(0);
    for (int axis = 0; axis < 3; ++axis) {
        if (in[axis] * out[axis] > 0)
            slope[axis] =
                3 * (before + after) / ((2 * after + before) / in[axis] + (after + 2 * before) / out[axis]);
    }
    return slope;
}

/// Removes the keys that count as being at that time, and returns the place for a key at that time.
std::vector<Key>::iterator eraseKeysAt(std::vector<Key>& keys, double seconds) {
    const auto offset = [seconds](const Key& key) { return key.seconds - seconds; };
    return keys.erase(std::ranges::upper_bound(keys, -keySpacingSeconds, {}, offset),
                      std::ranges::lower_bound(keys, keySpacingSeconds, {}, offset));
}

} // namespace

FieldValue Track::at(double seconds) const {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Key::seconds);
    if (next == keys.begin() || next == keys.end())
        return (next == keys.begin() ? keys.front() : keys.back()).value;
    const auto i = std::size_t(next - keys.begin()) - 1;
    const std::optional<vec3> from = numbersOf(keys[i].value), to = numbersOf(next->value);
    if (!from || !to)
        return keys[i].value;

    const auto span = float(next->seconds - keys[i].seconds);
    const float t = float(seconds - keys[i].seconds) / span;
    const vec3 curve =
        *from + (*to - *from) * (t * t * (3 - 2 * t)) +
        span * t * (1 - t) * ((1 - t) * slopeAt(keys, i, *from) - t * slopeAt(keys, i + 1, *to));
    const vec3 value = glm::clamp(curve, glm::min(*from, *to), glm::max(*from, *to));
    if (std::holds_alternative<float>(next->value))
        return value.x;
    return std::holds_alternative<Color>(next->value) ? FieldValue(Color{value}) : FieldValue(value);
}

const Track* trackOf(const Tracks& tracks, std::string_view field) {
    const auto found = std::ranges::find(tracks, field, &Track::field);
    return found == tracks.end() ? nullptr : &*found;
}

void setKey(Tracks& tracks, std::string_view field, const Key& key) {
    const auto found = std::ranges::find(tracks, field, &Track::field);
    std::vector<Key>& keys = (found == tracks.end() ? tracks.emplace_back(Track{field, {}}) : *found).keys;
    keys.insert(eraseKeysAt(keys, key.seconds), key);
}

std::size_t removeKeys(Tracks& tracks, std::string_view field, std::optional<double> seconds) {
    const auto found = std::ranges::find(tracks, field, &Track::field);
    if (found == tracks.end())
        return 0;
    const std::size_t before = found->keys.size();
    if (seconds)
        eraseKeysAt(found->keys, *seconds);
    else
        found->keys.clear();
    const std::size_t removed = before - found->keys.size();
    if (found->keys.empty())
        tracks.erase(found);
    return removed;
}

} // namespace coif
