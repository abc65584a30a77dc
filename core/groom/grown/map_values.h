#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/model/fields/map_table.h"

namespace coif {

/// What a map is where its paint is clear: the masks for density, the field's level of detail, or else 1.
/// Both are for a groom that grew on a mesh, at a place on its Surface.
float valueBelowPaint(const GrownGroom& groom, MapKind kind, uint32_t triangle, vec2 barycentric);

/// The value that is in force.
float mapValue(const GrownGroom& groom, MapKind kind, uint32_t triangle, vec2 barycentric);

} // namespace coif
