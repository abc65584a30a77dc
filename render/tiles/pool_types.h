#pragma once

#include "render/common/shader_types.h"

namespace coif::glsl {
#include "render/tiles/pool.glsl"
} // namespace coif::glsl
