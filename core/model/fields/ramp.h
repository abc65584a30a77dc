#pragma once

#include "core/base/math.h"

#include <vector>

namespace coif {

/// A factor that changes from a strand's root (0) to its tip (1).
struct Ramp {
    static constexpr std::size_t mostKeys = 16;

    /// (position along the strand, factor), sorted by position. There is at least one key.
    std::vector<vec2> keys{{0, 1}, {1, 1}};

    /// A smooth curve through the keys that never overshoots them, and is level beyond the outer ones.
    float at(float place) const;

    bool operator==(const Ramp&) const = default;
};

} // namespace coif
