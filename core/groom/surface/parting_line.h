#pragma once

#include "core/groom/surface/surface.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// The line over the skin that joins the places nearest to these points. Empty if it would have no length.
Parting partingThrough(const Surface& surface, std::span<const vec3> points);
/// The same line, in the surface's space.
std::vector<vec3> lineOverSkin(const Surface& surface, std::span<const vec3> points);

} // namespace coif
