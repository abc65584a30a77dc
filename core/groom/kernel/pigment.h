#pragma once

#include "core/base/color.h"

namespace coif {

/// The colour of a mass of hair with this pigment under white light, for swatches and ramps.
Color hairColor(float melanin, float redness);

} // namespace coif
