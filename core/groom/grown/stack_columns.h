#pragma once

#include "core/groom/grown/geometry.h"

namespace coif {

/// What the stack must be told of each strand: its clump in each level, and each mask's value at its root.
/// It is worked out from the binding in about a millisecond, and is no part of growth.
struct StackColumns {
    /// The starts of a modifier's columns in `words`.
    struct OfModifier {
        int level = glsl::absent;
        int mask = glsl::absent;
    };

    /// `earlier` may be null. It saves work after a brush stroke, and never changes the result.
    StackColumns(std::shared_ptr<const GroomGeometry> grownGeometry, const std::vector<Modifier>& stack,
                 const StackColumns* earlier);

    std::shared_ptr<const GroomGeometry> geometry;
    uint64_t key;                ///< The stackColumnsKey() of the stack.
    std::vector<uint32_t> words; ///< The kernel's stackWords[].
    std::vector<OfModifier> ofModifiers;
    int sourceSizes = glsl::absent; ///< See StrandShape.
    QStringList warnings;
};

/// Changes whenever a change to the stack would change its columns.
uint64_t stackColumnsKey(std::span<const Modifier> stack);

/// The counts of the clump modifiers that are on, from the top. They are all of the stack that growth reads.
std::vector<int> stackClumpCounts(std::span<const Modifier> stack);

} // namespace coif
