#pragma once

#include "core/model/fields/groom_fields.h"

#include <span>

/// Fitting the fields of a fur preset to the skin that it grows on. Fields that were set by hand stay.
namespace coif {

/// The most strands that all the grooms of a coat come to.
inline constexpr int coatBudget = 900'000;

/// Scales a coat's lengths and counts from an animal of a wolf's size to one with `area` square metres of
/// skin.
void scaleCoat(std::span<GroomFields* const> grooms, float area);

/// Widens the fibres of the grooms together, if they would not hide `area` square metres of skin. `counts`
/// has the number of strands that each is to do it with.
void widenToCover(std::span<GroomFields* const> grooms, std::span<const int> counts, float area);

} // namespace coif
