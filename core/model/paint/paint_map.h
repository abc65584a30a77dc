#pragma once

#include "core/base/math.h"
#include "core/base/sparse_array.h"

#include <functional>

namespace coif {

/// A value and its opacity, in 4096ths. `tint` is the value premultiplied by the opacity, so that paint
/// interpolates correctly.
struct Paint {
    static constexpr float one = 4096;

    std::uint16_t tint = 0;
    std::uint16_t opacity = 0;

    static Paint solid(float value) { return rounded({value, 1}); }
    /// rounded() and exact() convert from and to (value times opacity, opacity).
    static Paint rounded(vec2 exact) {
        const vec2 steps = glm::clamp(exact * one + 0.5f, vec2(0), vec2(65535, one));
        return {std::uint16_t(steps.x), std::uint16_t(steps.y)};
    }
    vec2 exact() const { return vec2(tint, opacity) / one; }

    bool operator==(const Paint&) const = default;
};

/// A cut through a triangle, from the middle of the edge between corners `edge` and `edge` + 1 to the third
/// corner. The first half has the middle in place of corner `edge` + 1, the second in place of corner `edge`.
struct PaintSplit {
    Paint middle;
    uint32_t edge : 2 = 0;
    uint32_t firstIsSplit : 1 = 0; ///< If set, the first half's split is the next in the list.
    uint32_t second : 29 = 0;      ///< The index of the second half's split; 0 if it has none.

    bool operator==(const PaintSplit&) const = default;
};

/// A triangle that is not split further, and across which paint is linear.
struct PaintPiece {
    std::array<vec2, 3> barycentrics; ///< On the mesh's triangle.
    std::array<Paint, 3> paints;
};

/// The paint on one triangle of a mesh: vertex paint on a copy that is subdivided where the paint has detail.
struct PaintedFace {
    /// The greatest depth of splits, which bounds recursion.
    static constexpr int deepest = 40;

    /// In the mesh's own space. They let the paint be transferred when the mesh has changed or is gone.
    std::array<vec3, 3> corners{};
    std::array<Paint, 3> paints{};
    std::vector<PaintSplit> splits; ///< Depth first.

    /// (value times opacity, opacity)
    vec2 at(vec2 barycentric) const;
    void forEachPiece(const std::function<void(const PaintPiece&)>& visit) const;

    /// Visits the pieces that may reach into a sphere, when the triangle's corners are at `positions`.
    void forEachPieceNear(const std::array<vec3, 3>& positions, vec3 centre, float radius,
                          const std::function<void(const PaintPiece&)>& visit) const;

    std::size_t bytes() const { return sizeof *this + splits.size() * sizeof(PaintSplit); }
    bool operator==(const PaintedFace&) const = default;
};

/// A layer of value and opacity over what the fields alone would give.
struct PaintMap {
    SparseArray<PaintedFace> faces; ///< By the index of the triangle.
    Paint ground;                   ///< The paint on every triangle that is not in `faces`.
    bool invertsBelow = false;      ///< The value below the paint is inverted, to 1 minus itself.

    bool isClear() const { return faces.isEmpty() && ground == Paint() && !invertsBelow; }
    bool hasGroundOf(const PaintMap& other) const {
        return ground == other.ground && invertsBelow == other.invertsBelow;
    }

    /// (value times opacity, opacity)
    vec2 paintAt(uint32_t triangle, vec2 barycentric) const {
        const PaintedFace* face = faces.find(triangle);
        return face ? face->at(barycentric) : ground.exact();
    }
    float over(vec2 paint, float below) const {
        return paint.x + (1 - paint.y) * (invertsBelow ? 1 - below : below);
    }
    float valueAt(uint32_t triangle, vec2 barycentric, float below = 1) const {
        return over(paintAt(triangle, barycentric), below);
    }

    /// The highest value that is painted on a triangle, whatever its opacity.
    float highestOn(uint32_t triangle) const;

    /// The map whose values are 1 minus this map's, and not below 0.
    PaintMap inverted() const;

    /// A cache key, which only copies of this map share.
    std::array<uint64_t, 2> key() const {
        return {faces.serial(), uint64_t(ground.tint) << 32 | uint64_t(ground.opacity) << 1 | invertsBelow};
    }
    bool operator==(const PaintMap&) const = default;
};

} // namespace coif
