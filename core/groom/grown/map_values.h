#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/model/fields/map_table.h"

namespace coif {

/// A map's value where it has no paint: the masks' weight for density, the field's value for a level of
/// detail, and 1 for the other maps. Both functions take a groom that grew on a mesh, and a place on its
/// Surface.
float valueBelowPaint(const GrownGroom& groom, MapKind kind, uint32_t triangle, vec2 barycentric);

/// A map's value with its paint applied.
float mapValue(const GrownGroom& groom, MapKind kind, uint32_t triangle, vec2 barycentric);

} // namespace coif
