#pragma once

#include "core/fields/groom_fields.h"
#include "render/shading/fibre.h"

namespace coif {

/// How a mass of this hair filters the light that crosses it.
glsl::HairMedium mediumOf(const GroomFields& fields);

} // namespace coif
