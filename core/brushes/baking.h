#pragma once

#include "core/groom/kernel/glsl.h"
#include "core/model/scene/sculpt_layer.h"

#include <span>

namespace coif {

struct GroomGeometry;

struct BakedMotion {
    SculptLayer layer;     ///< To go on top of the others. It has no name yet.
    float movedMetres = 0; ///< The furthest that it takes any point.
};

/// A layer that turns the guides as `motion` has them. They keep their lengths, and frozen ones their shape.
BakedMotion bakeMotion(const GroomGeometry& geometry, std::span<const GuideMotion> motion);

} // namespace coif
