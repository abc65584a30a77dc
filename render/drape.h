#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/kernel/glsl.h"

#include <vector>

namespace coif {

class Gpu;

/// Simulates a groom from rest for `seconds` in still air, without the preload that holds its style up, and
/// returns the guides' motion. It runs on its own device, whether or not the groom has simulation turned on.
std::vector<GuideMotion> drape(const Gpu& gpu, const GrownGroom& groom, double seconds,
                               const Progress& progress);

} // namespace coif
