#pragma once

#include "core/base/progress.h"
#include "core/model/paint/paint_map.h"

namespace coif {

class Surface;

/// Transfers a map to another mesh: each piece of its paint goes to the closest skin. `place` takes a point
/// of the map's own mesh to the surface's space.
PaintMap transferredPaint(const PaintMap& map, const std::function<vec3(vec3)>& place, const Surface& surface,
                          const Progress& progress);

} // namespace coif
