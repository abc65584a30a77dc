#pragma once

#include "core/model/fields/groom_fields.h"
#include "render/fibre/fibre.h"

namespace coif {

/// How a mass of this hair filters the light that crosses it.
glsl::HairMedium mediumOf(const GroomFields& fields);

} // namespace coif
