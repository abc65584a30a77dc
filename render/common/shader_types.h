#pragma once

#include "core/groom/kernel/material.h"

namespace coif::glsl {

#include "render/common/slots.glsl"
#include "render/common/types.glsl"

/// The Groom block of groom.glsl.
struct GroomData {
    StrandShape shape;
    ObstacleLayout obstacles;
    GroomDraw draw;
    HairMaterial material;
};

} // namespace coif::glsl
