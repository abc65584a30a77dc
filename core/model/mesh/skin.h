#pragma once

#include "core/base/math.h"

#include <array>
#include <optional>

namespace coif {

/// A place on a mesh, in the mesh's own space. The position finds it again if the triangles change.
struct SkinPoint {
    static constexpr uint32_t noTriangle = 0xffffffffu; ///< For the root of an imported strand.

    vec3 position{0};
    uint32_t triangle = noTriangle;
    vec2 barycentric{0};

    bool operator==(const SkinPoint&) const = default;
};

/// The facial points by which one head is aligned with another. They are in the mesh's own space, turned by
/// facingTurn(facing) so that the head looks along +Z.
struct HeadMarks {
    vec3 centre{0}; ///< Of the cranium.
    vec3 radii{0};
    /// Up the middle of the face: the chin, the mouth, the tip of the nose and the dip between the eyes.
    std::array<vec3, 4> profile{};
    float facing = 0; ///< In degrees, from +Z toward +X.

    bool operator==(const HeadMarks&) const = default;
};

/// Describes the mesh that paint and sculpt data was made on, so that the data can be transferred to another
/// mesh.
struct Skin {
    uint64_t topology = 0; ///< A digest of its triangles; 0 if no data refers to a mesh.
    uint64_t shape = 0;    ///< A digest of its vertices.
    Bounds bounds;
    std::optional<HeadMarks> head;

    bool operator==(const Skin&) const = default;
};

} // namespace coif
