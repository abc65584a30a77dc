#pragma once

#include "core/groom/kernel/glsl.h"

namespace coif::glsl {

#include "core/groom/kernel/material.glsl"

} // namespace coif::glsl

namespace coif {

struct GroomFields;

/// The Colour and Fibre fields, as the shader wants them.
glsl::HairMaterial materialOf(const GroomFields& fields);

} // namespace coif
