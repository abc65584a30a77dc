#pragma once

#include "render/common/shader_types.h"

namespace coif::glsl {

using std::floor;

#include "render/fibre/fibre.glsl"
#include "render/fibre/layer.glsl"

} // namespace coif::glsl
