#pragma once

#include "core/model/mesh/udim.h"

#include <QStringList>

#include <array>

namespace coif {

/// A triangle's UVs, moved by whole tiles to start in the first.
struct UvTriangle {
    /// `transform` is applied to the UVs first.
    UvTriangle(const Mesh& mesh, uint32_t triangle, const mat3& transform = mat3(1));

    vec2 at(vec2 barycentric) const {
        return corners[0] + barycentric.x * (corners[1] - corners[0]) +
               barycentric.y * (corners[2] - corners[0]);
    }
    float signedArea() const;
    /// Where it was before it was moved.
    UvSquares squares() const {
        return UvSquares({corners[0] + moved, corners[1] + moved, corners[2] + moved});
    }

    std::array<vec2, 3> corners{};
    vec2 low{0};
    vec2 high{0};
    vec2 moved{0}; ///< The whole tiles that were subtracted.
};

/// Throws an Error if the mesh has no usable UVs, and warns if only a part of it has them.
void checkUvs(const Mesh& mesh, QStringList& warnings);

inline int wrapped(int index, int count) {
    return (index % count + count) % count;
}

} // namespace coif
