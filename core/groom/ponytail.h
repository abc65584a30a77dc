#pragma once

#include "core/groom/flow.h"
#include "core/groom/guides.h"
#include "core/groom/roots.h"

namespace coif {

/// Just behind the cranium, or behind the mesh if it has no head.
vec3 defaultTiePosition(const Surface& surface, const Flow& flow);

/// Tied hair: each guide runs over the scalp to the tie, passes through it and hangs in one bundle.
Guides tieGuides(std::span<const Root> roots, const Flow& flow, const Obstacles& obstacles, vec3 tie,
                 int strandSegments, const Progress& progress);

} // namespace coif
