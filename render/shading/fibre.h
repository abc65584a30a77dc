#pragma once

#include "render/common/shader_types.h"

namespace coif::glsl {

using std::floor;

#include "render/shading/fibre.glsl"
#include "render/shading/layer.glsl"

} // namespace coif::glsl
