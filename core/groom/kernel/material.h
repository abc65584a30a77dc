#pragma once

#include "core/groom/kernel/glsl.h"

namespace coif::glsl {

#include "core/groom/kernel/material.glsl"

} // namespace coif::glsl

namespace coif {

struct GroomFields;

/// Converts the Colour and Fibre fields to the shaders' material.
glsl::HairMaterial materialOf(const GroomFields& fields);

} // namespace coif
