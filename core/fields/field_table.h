#pragma once

#include "core/fields/environment.h"
#include "core/fields/field.h"
#include "core/fields/groom_fields.h"

#include <QByteArray>

namespace coif {

/// In the order of the panel.
std::span<const Field<GroomFields>> groomFields();
std::span<const Field<Environment>> environmentFields();
std::span<const Field<Lamp>> lampFields();

/// Of a camera's vertical field of view, in degrees.
inline constexpr Range fovRange{0.1, 170};

/// Bytes that differ exactly when a field that `stage` reads differs, or whether it was set by hand.
QByteArray stageKey(const GroomFields& fields, Stages stage);

} // namespace coif
