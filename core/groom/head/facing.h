#pragma once

#include "core/model/fields/groom_fields.h"
#include "core/model/mesh/mesh.h"

#include <functional>
#include <optional>

namespace coif {

/// The facing that a groom's fields ask for, in degrees from +Z toward +X, from -180 to 180. `found` is
/// called only if the facing is automatic.
float facingDegrees(const GroomFields& fields, const std::function<float()>& found);

namespace head {

/// As findFacing(), for a mesh of which every part counts. A head looks along its plane of symmetry, toward
/// the end that has a nose and a jaw.
std::optional<float> facingOf(const Mesh& mesh);

} // namespace head
} // namespace coif
