#pragma once

#include "core/groom/grown_scene.h"
#include "render/overlay/overlay_input.h"

#include <memory>

namespace coif {

/// The scene with all its hair as it is, thinned until the skin shows through, or hidden.
std::shared_ptr<const GrownScene> withHair(std::shared_ptr<const GrownScene> scene, HairDisplay display);

} // namespace coif
