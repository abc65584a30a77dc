#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_groom.h"
#include "core/groom/kernel/glsl.h"

#include <vector>

namespace coif {

class Gpu;

/// Where a groom at rest falls in so many seconds of still air, once nothing but its stiffness and what it
/// lies on carries its weight. It runs on a device of its own, whether or not the groom is simulated.
std::vector<GuideMotion> drape(const Gpu& gpu, const GrownGroom& groom, double seconds,
                               const Progress& progress);

} // namespace coif
