#pragma once

#include "core/base/progress.h"
#include "core/groom/curves/strands.h"
#include "core/groom/grown/grown_groom.h"

namespace coif {

/// A groom's strands at rest, in the space that they grow in and the order of its roots.
Strands strandsAsGrown(const GrownGroom& groom, const Progress& progress);

/// Gives strands these factors in a layer, before its weight. The others keep theirs.
void setTrims(SculptLayer& layer, std::vector<StrandTrim> trims);

/// Multiplies the lengths of strands in a layer. A factor of 1 adds nothing.
void addTrims(SculptLayer& layer, std::span<const Root> roots, std::span<const float> factors);

} // namespace coif
