#pragma once

#include "render/grooms/gpu_groom.h"

namespace coif {

/// Poses each groom's guides, and writes every drawn point of its strands.
void followGuides(Recorder& recorder, const DrawnHair& hair);

} // namespace coif
