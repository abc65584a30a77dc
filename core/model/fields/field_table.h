#pragma once

#include "core/model/fields/environment.h"
#include "core/model/fields/field.h"
#include "core/model/fields/groom_fields.h"

#include <QByteArray>

namespace coif {

/// In the order in which the panel shows them.
std::span<const Field<GroomFields>> groomFields();
std::span<const Field<Environment>> environmentFields();
std::span<const Field<Lamp>> lampFields();
std::span<const Field<Tie>> tieFields();

/// The range of a camera's vertical field of view, in degrees.
inline constexpr Range fovRange{0.1, 170};

/// A cache key for `stages`. It changes exactly when a field that one of them reads changes its value, or
/// whether it is set by hand.
QByteArray growthKey(const GroomFields& fields, GrowthStages stages);
/// A cache key that changes with anything about these ties.
QByteArray tiesKey(std::span<const Tie> ties);

} // namespace coif
