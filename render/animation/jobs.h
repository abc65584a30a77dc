#pragma once

#include "render/common/shader_types.h"

namespace coif::glsl {

#include "render/animation/types.glsl"

} // namespace coif::glsl
