#pragma once

#include "core/base/math.h"

#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace coif {

/// Leaves new elements uninitialised, so that the threads that fill a large array also touch it first.
template <class T>
struct UninitialisedAllocator : std::allocator<T> {
    template <class U>
    struct rebind {
        using other = UninitialisedAllocator<U>;
    };
    template <class U, class... Arguments>
    void construct(U* place, Arguments&&... arguments) {
        if constexpr (sizeof...(Arguments) > 0)
            std::construct_at(place, std::forward<Arguments>(arguments)...);
    }
};

template <class T>
using BulkVector = std::vector<T, UninitialisedAllocator<T>>;

/// Explicit polylines, root first, as files hold them. Each has at least two points.
struct Strands {
    std::vector<uint32_t> offsets{0}; ///< Strand i is points [offsets[i], offsets[i + 1]).
    BulkVector<vec3> points;          ///< Metres.
    BulkVector<float> widthsMm;       ///< A diameter at every point, or empty if unknown.
    std::vector<uint32_t> groups;     ///< One group id per strand, or empty.

    std::size_t count() const { return offsets.size() - 1; }
    std::span<const vec3> strand(std::size_t i) const {
        return std::span(points).subspan(offsets[i], offsets[i + 1] - offsets[i]);
    }
};

} // namespace coif
