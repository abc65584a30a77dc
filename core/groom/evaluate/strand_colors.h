#pragma once

#include "core/base/color.h"
#include "core/groom/curves/strands.h"
#include "core/groom/grown/grown_groom.h"

#include <optional>

namespace coif {

/// The linear colour that the albedo pass shows at each point of `evaluated`, which holds all of the groom's
/// strands in their order. `meshColor` is the colour of the mesh that the groom grows on, if one is set.
BulkVector<vec3> pointColors(const GrownGroom& groom, const Strands& evaluated,
                             std::optional<Color> meshColor);

} // namespace coif
