#pragma once

#include "core/base/color.h"

#include <vector>

namespace coif {

/// A factor that changes from a strand's root (0) to its tip (1).
struct Ramp {
    static constexpr std::size_t mostKeys = 16;

    /// (position along the strand, factor), sorted by position. There is at least one key.
    std::vector<vec2> keys{{0, 1}, {1, 1}};

    /// A smooth curve through the keys that never overshoots them, and is level beyond the outer ones.
    float at(float place) const;

    float highest() const;

    bool operator==(const Ramp&) const = default;
};

/// A colour that changes from a strand's root (0) to its tip (1).
struct ColorRamp {
    struct Key {
        float place = 0;
        Color color;

        bool operator==(const Key&) const = default;
    };

    /// Sorted by place. There is at least one key, and at most Ramp::mostKeys.
    std::vector<Key> keys{Key()};

    /// Eases from each key to the next, and is level beyond the outer ones.
    Color at(float place) const;

    bool operator==(const ColorRamp&) const = default;
};

} // namespace coif
