#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/model/fields/map_id.h"
#include "core/model/paint/paint_map.h"

namespace coif {

/// A map's value where it has no paint: the masks' weight for density, the field's value for a level of
/// detail, 0 for a named map and the dye, and 1 for the other maps. The place is on the groom's Surface.
float valueBelowPaint(const GrownGroom& groom, const MapId& map, uint32_t triangle, vec2 barycentric);

/// The value of a map that the groom has, other than the dye, with its paint applied.
float mapValue(const GrownGroom& groom, const MapId& map, uint32_t triangle, vec2 barycentric);

/// The colour of PaintAndSculpt::dye at a place, in sRGB, and in w its opacity.
vec4 dyeAt(std::span<const PaintMap> dye, uint32_t triangle, vec2 barycentric);

/// Whether the map can be painted on the groom. All need a mesh, and the maps of the table need grown
/// strands.
bool canPaint(const GrownGroom& groom, const MapId& map);

} // namespace coif
