#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/groom/grown/stack_columns.h"
#include "core/groom/kernel/glsl.h"

namespace coif {

/// A groom's modifiers that take effect, and those that `messiness` adds, as the kernel reads them.
struct PackedStack {
    std::vector<glsl::StackEntry> entries; ///< Sorted by their ModifierKind.
    std::array<int, 4> kindEnds{};
    std::vector<float> curves; ///< The ramps and colours that the entries refer to.

    /// These are as in ModifierEffect, for the whole stack.
    float furthest = 0;
    float curvature = 0;
    float turnsPerMetre = 0;
    float commonTakeUp = 0; ///< Only that of the modifiers that act in full on every strand.
};

/// It is quick, and reads no strand.
PackedStack packStack(const GrownGroom& groom);

/// The kernel's stackCurves[]: the stack's own, then the ringlets' offsets.
std::vector<float> stackCurvesOf(const GrownGroom& groom);

/// The factor that `messiness` puts on all that is untidy. It is 1 at the field's default.
float disorderOf(const GroomFields& fields);

} // namespace coif
