#pragma once

#include "core/export/hair/hair.h"

#include <functional>

namespace coif {

/// How light hair is at a place for its depth in the mass, where 1 is the mean of what can be seen.
using HairShade = std::function<float(vec3 position, vec3 color)>;

/// With `standsUp`, the hair is fur or an afro, which light enters between its tufts.
HairShade shadeOf(std::span<const Hair> grooms, bool standsUp);

} // namespace coif
