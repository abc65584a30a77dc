#pragma once

#include "core/fields/groom_fields.h"
#include "render/shading/fibre.h"

namespace coif {

/// The Colour and Fibre fields, as the shader wants them.
glsl::HairMaterial materialOf(const GroomFields& fields);

/// How a mass of this hair filters the light that crosses it.
glsl::HairMedium mediumOf(const GroomFields& fields);

} // namespace coif
