#pragma once

#include "core/groom/grown/geometry.h"

namespace coif {

/// For a groom that shows a file's strands: its unsculpted guides, then the centre line of each clump, which
/// is the strand that is rooted at the clump's centre.
std::vector<CurvePoint> restCurvesOfSource(const GroomGeometry& geometry);

} // namespace coif
