#pragma once

#include "core/groom/kernel/glsl.h"
#include "core/model/scene/sculpt_layer.h"

#include <span>

namespace coif {

struct GroomGeometry;

struct BakedMotion {
    SculptLayer layer;     ///< Belongs on top of the groom's layers. It has no name yet.
    float movedMetres = 0; ///< The greatest distance by which the layer moves a point.
};

/// Makes a sculpt layer that bends the guides into their pose in `motion`. Guides keep their lengths, and
/// frozen guides keep their shape.
BakedMotion bakeMotion(const GroomGeometry& geometry, std::span<const GuideMotion> motion);

} // namespace coif
