#pragma once

#include "core/base/math.h"

#include <QStringList>

#include <array>
#include <vector>

namespace coif {

/// A place inside an animal, and how far the skin is from it.
struct BodyMark {
    vec3 position{0};
    float radius = 0;

    bool operator==(const BodyMark&) const = default;
};

/// The marks by which a coat is laid on an animal.
struct BodyMarks {
    enum Spine : std::size_t { Nose, Head, Shoulders, Hips, TailBase, TailMiddle, TailTip, SpineMarks };
    enum Limb : std::size_t { Top, Middle, Paw, LimbMarks };
    static constexpr std::size_t mostLimbs = 16;

    /// Those of the spine, and then those of each limb.
    std::vector<BodyMark> all;

    std::size_t limbCount() const { return (all.size() - SpineMarks) / LimbMarks; }
    const BodyMark& ofLimb(std::size_t limb, std::size_t which) const {
        return all[SpineMarks + limb * LimbMarks + which];
    }
    /// As commands spell them, in the order of `all`.
    QStringList names() const;
    /// Radii take the mean of the transform's scales.
    BodyMarks transformed(const mat4& transform) const;

    bool operator==(const BodyMarks&) const = default;
};

/// The part of an animal that a groom of a coat grows on.
enum class CoatArea { Body, Mane, Tail, Whiskers };

/// How a coat differs over the body. Lengths are shares of that on the back.
struct CoatRegions {
    CoatArea area = CoatArea::Body;
    float face = 0.35f;
    float ruff = 1.3f;
    float belly = 1.15f;
    float tail = 1.4f;
    float legs = 0.4f;
    float paleness = 0.4f; ///< The share of its melanin that the underside loses.

    bool operator==(const CoatRegions&) const = default;
};

/// What a groom's maps were made from, and what its fur flows along. The marks are in the mesh's own space.
struct Coat {
    BodyMarks marks;
    CoatRegions regions;

    bool operator==(const Coat&) const = default;
};

/// How a preset fits itself to the mesh that takes it.
struct CoatRecipe {
    CoatRegions regions;
    /// Its lengths and its count are for an animal of a wolf's size, and follow that of the mesh. Otherwise
    /// they stay, and only its widths grow to cover the mesh.
    bool followsSize = true;
};

} // namespace coif
