#pragma once

#include "core/groom/flow.h"
#include "core/groom/guides.h"
#include "core/groom/roots.h"

namespace coif {

/// Loose hair: each guide leaves along the normal, turns with the comb, droops, and drapes over the
/// obstacles.
Guides drapeGuides(std::span<const Root> roots, const Flow& flow, const Obstacles& obstacles,
                   int strandSegments, const Progress& progress);

} // namespace coif
