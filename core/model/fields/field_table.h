#pragma once

#include "core/model/fields/environment.h"
#include "core/model/fields/field.h"
#include "core/model/fields/groom_fields.h"

#include <QByteArray>

namespace coif {

/// In the order of the panel.
std::span<const Field<GroomFields>> groomFields();
std::span<const Field<Environment>> environmentFields();
std::span<const Field<Lamp>> lampFields();

/// Of a camera's vertical field of view, in degrees.
inline constexpr Range fovRange{0.1, 170};

/// Bytes that differ exactly when a field that any of `stages` reads differs, or whether it was set by hand.
QByteArray growthKey(const GroomFields& fields, GrowthStages stages);

} // namespace coif
